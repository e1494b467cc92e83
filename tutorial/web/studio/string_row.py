"""The model of a row in the workbench: the form for one string."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from flask import request

from tutorial.authoring.grammar import Choice, kind_of
from tutorial.authoring.language_files import Status
from tutorial.authoring.placeholders import explain_syntax
from tutorial.authoring.source_string import Section, SourceString
from tutorial.authoring.translation_drafts import DraftFiles
from tutorial.authoring.workbench import StringEdit
from tutorial.core.message import SOURCE_LANGUAGE, Message, Passage, Plural
from tutorial.i18n.blanks import BLANK, braced
from tutorial.i18n.catalogue import split_forms
from tutorial.i18n.language import Language
from tutorial.web.context import context
from tutorial.web.studio.desk import Desk
from tutorial.web.studio.typed_text import FORM_LIMIT, as_fields, field_name, form_name

_STATUS_NAMES: Mapping[Status, Message] = {
    "done": Message("Done"),
    "missing": Message("Missing"),
    "outdated": Message("Outdated"),
    "broken": Message("Broken"),
}
_LETTERS_IN_A_LINE = 36


@dataclass(frozen=True)
class Field:
    text: str
    saved: str
    label: Message | None  # Which counts it is for, if it is a plural form.


@dataclass(frozen=True)
class Cell:
    """The fields of one form of a name. Any other string has only the plain one."""

    form: str
    field_name: str
    fields: Sequence[Field]


@dataclass(frozen=True)
class Offer:
    """The translation of a like string."""

    source: str
    shown: str
    fields: str  # What its button sends.


@dataclass(frozen=True)
class RowNotice:
    """What stands under the fields."""

    kind: Literal["warn", "tip", "borrowed", "samples"]
    text: Message | None = None
    earlier_source: str | None = None
    samples: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class StringRow:
    id: str
    save_url: str
    preview_url: str
    status: Status
    status_name: Message
    flags: Sequence[str]  # Each is a `data-` attribute, for the scripts.
    hidden: Mapping[str, str]  # The fields of a `Submission`, but for its texts.
    source_language: str
    source_texts: Sequence[str]  # One, or the singular and the plural.
    second_language: Language | None
    second_texts: Sequence[str]
    site_texts: Sequence[str]  # The wording that a draft has changed.
    language: Language
    is_name: bool
    cells: Sequence[Cell]
    lines: int  # The height of a field.
    feedback: RowNotice
    choices: Mapping[str, Sequence[Choice]]  # By placeholder.
    offers: Sequence[Offer]
    role: Message | None
    notes: Sequence[str]  # In English.
    are_notes_folded: bool
    remark: str


def string_row(desk: Desk, section: Section, string: SourceString, edit: StringEdit) -> StringRow:
    """`string` is the edited string in its place in that section."""
    workbench, second, links = desk.workbench, desk.second, context().links
    files, message, saved, sent = workbench.files, string.message, edit.saved, edit.submission
    syntax = set(explain_syntax(message))
    is_as_it_is = message.language == files.code and not any(saved.texts)
    in_second = second and files.locales.find(second.code, message, string.game)
    on_site = files.on_site(string) if isinstance(files, DraftFiles) else None
    flags = {
        "typed": sent is not None,
        "unsaved": edit.unsaved,
        "conflict": edit.conflict,
        "blocked": edit.blocked,
        "unchecked": saved.status == "outdated" or bool(saved.was),
    }
    return StringRow(
        id=string.id,
        save_url=links.page(".save", name=section.id),
        preview_url=desk.preview_url(string),
        status=saved.status,
        status_name=Message("As it is") if is_as_it_is else _STATUS_NAMES[saved.status],
        flags=[name for name, is_set in flags.items() if is_set],
        hidden={
            "id": string.id,
            "section": section.id,
            "slot": string.slot,
            "version": sent.version if sent else saved.version,
            "original": sent.original if sent else message.text,
            "warned": edit.token if edit.conflict else "",
        },
        source_language=message.language,
        source_texts=[message.text, *([message.plural] if isinstance(message, Plural) else [])],
        second_language=second,
        second_texts=[_readable(text, string) for text in in_second.as_written()]
        if in_second
        else (),
        site_texts=on_site if on_site and on_site != edit.texts else (),
        language=workbench.language,
        is_name=string.is_name,
        cells=_cells(desk, edit),
        lines=1 + len(message.text) // _LETTERS_IN_A_LINE,
        feedback=_feedback(desk, edit),
        choices=desk.grammar.choices(string),
        offers=_offers(desk, edit),
        role=None if string.is_name else string.role,
        notes=[line for line in files.strings.notes.on(string).lines if line not in syntax],
        are_notes_folded=links.locale != SOURCE_LANGUAGE,
        remark=saved.remark,
    )


def columns(desk: Desk, name: SourceString) -> list[str]:
    """The forms of its kind: those in use, and then those that are still empty on this page."""
    is_adding = request.args.get("kind") == kind_of(name.message)
    added = map(form_name, request.args.getlist("form")) if is_adding else ()
    forms = dict.fromkeys(("", *desk.grammar.forms(name.game, name.message), *added))
    return [*forms][: FORM_LIMIT + 1]


def _cells(desk: Desk, edit: StringEdit) -> list[Cell]:
    string = edit.string
    typed, saved = (
        [split_forms(text) if string.is_name else {"": text} for text in texts]
        for texts in (edit.texts, edit.saved.texts)
    )
    labels = [*map(_plural_label, desk.workbench.plural_examples(string))]
    usual = columns(desk, string) if string.is_name else [""]
    return [
        Cell(
            form,
            field_name(form),
            [
                Field(texts.get(form, ""), (stored or {}).get(form, ""), label)
                for texts, stored, label in zip_longest(typed, saved, labels)
                if texts is not None
            ],
        )
        for form in dict.fromkeys([*usual, *(form for forms in (*saved, *typed) for form in forms)])
    ]


def _offers(desk: Desk, edit: StringEdit) -> list[Offer]:
    string = edit.string
    if edit.saved.status != "missing":
        return []
    return [
        Offer(source, _readable(texts[-1], string), as_fields(texts, is_name=string.is_name))
        for source, texts in desk.suggestions.to(string.message)
    ]


def _readable(text: str, string: SourceString) -> str:
    """Its main form, with placeholders that ask for no form of a name."""
    plain = split_forms(text)[""] if string.is_name else text
    kept = 2 if isinstance(string.message, Passage) else 1  # There, a number may bring its noun.
    return BLANK.sub(lambda blank: braced(":".join(blank[1].split(":")[:kept])), plain)


def _plural_label(counts: Sequence[int]) -> Message:
    if not counts:
        return Message("For fractions or millions, which no game counts. You may leave it empty.")
    return Message("For {numbers}", numbers=", ".join(map(str, counts)) + "…" * (len(counts) == 3))


def _feedback(desk: Desk, edit: StringEdit) -> RowNotice:
    saved, message = edit.saved, edit.string.message
    if edit.problem:
        shows_theirs = edit.conflict and (not edit.earlier_source or any(saved.texts))
        theirs = [text or "—" for text in saved.texts] if shows_theirs else []
        return RowNotice("warn", edit.problem, edit.earlier_source, theirs)
    if edit.texts == saved.texts:
        if saved.status == "outdated":
            look = Message("This needs another look. Save it once it is right.")
            return RowNotice("tip", look, saved.was)
        if saved.was:
            reworded = Message(
                "The source was reworded, and your translation is still in use. Save it once you"
                " have checked it."
            )
            return RowNotice("tip", reworded, saved.was)
        if saved.borrowed:
            meanwhile = Message("While this is empty, pages show a translation from another file:")
            return RowNotice("borrowed", meanwhile, samples=saved.borrowed.as_written())
    has_samples = message.values and any(edit.texts)
    return RowNotice("samples", samples=desk.grammar.samples(edit.string) if has_samples else ())
