"""The model of a row in the workbench: the form for one string."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from tutorial.authoring.language_files import Status
from tutorial.authoring.notes import Note
from tutorial.authoring.source_string import Section, SourceString
from tutorial.authoring.workbench import StringEdit, Workbench
from tutorial.core.message import Message, Plural
from tutorial.i18n.language import Language
from tutorial.web.context import context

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
    language: Language
    fields: Sequence[Field]
    lines: int  # The height of a field.
    feedback: RowNotice
    note: Note
    remark: str


def string_row(
    workbench: Workbench,
    section: Section,
    string: SourceString,
    edit: StringEdit,
    second: Language | None,
) -> StringRow:
    """`string` is the edited string in its place in that section."""
    files, message, saved, sent = workbench.files, string.message, edit.saved, edit.submission
    is_as_it_is = message.language == files.code and not any(saved.texts)
    in_second = second and files.locales.find(second.code, message, string.game)
    flags = {
        "typed": sent is not None,
        "unsaved": edit.unsaved,
        "conflict": edit.conflict,
        "blocked": edit.blocked,
        "unchecked": saved.status == "outdated" or bool(saved.was),
    }
    return StringRow(
        id=string.id,
        save_url=context().links.page("workbench.save", name=section.id),
        preview_url=preview_url(workbench, string),
        status=saved.status,
        status_name=Message("As it is") if is_as_it_is else _STATUS_NAMES[saved.status],
        flags=[name for name, is_set in flags.items() if is_set],
        hidden={
            "id": string.id,
            "slot": string.slot,
            "version": sent.version if sent else saved.version,
            "original": sent.original if sent else message.text,
            "warned": edit.token if edit.conflict else "",
        },
        source_language=message.language,
        source_texts=[message.text, *([message.plural] if isinstance(message, Plural) else [])],
        second_language=second,
        second_texts=in_second.as_written() if in_second else (),
        language=workbench.language,
        fields=_fields(edit, workbench.plural_examples(string)),
        lines=1 + len(message.text) // _LETTERS_IN_A_LINE,
        feedback=_feedback(workbench, edit),
        note=files.strings.notes.on(string),
        remark=saved.remark,
    )


def preview_url(workbench: Workbench, string: SourceString) -> str:
    """The page that shows the string, in the language of the translation."""
    home = context().links.page("site.home", locale=workbench.files.code)
    return home + (workbench.files.strings.notes.on(string).address or "")


def _fields(edit: StringEdit, examples: Sequence[Sequence[int]]) -> list[Field]:
    forms = zip_longest(edit.texts, edit.saved.texts, map(_plural_label, examples))
    return [Field(text, saved or "", label) for text, saved, label in forms if text is not None]


def _plural_label(counts: Sequence[int]) -> Message:
    if not counts:
        return Message("For fractions or millions, which no game counts. You may leave it empty.")
    return Message("For {numbers}", numbers=", ".join(map(str, counts)) + "…" * (len(counts) == 3))


def _feedback(workbench: Workbench, edit: StringEdit) -> RowNotice:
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
    has_samples = (message.values or message.context) and any(edit.texts)
    return RowNotice("samples", samples=workbench.samples(edit.string) if has_samples else ())
