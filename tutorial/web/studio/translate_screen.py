"""The Translate page's model."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from flask import request

from tutorial.authoring.language_files import LanguageFiles
from tutorial.authoring.lesson_drafts import draft_id_in, name_of
from tutorial.authoring.strings import find_strings
from tutorial.authoring.targets import known_targets, target_code
from tutorial.core.message import Fault, Message, Problem
from tutorial.i18n.codes import mistake_in
from tutorial.i18n.language import Language
from tutorial.i18n.packages import INTERFACE
from tutorial.store.database import DatabaseDown
from tutorial.store.drafts import Draft, find_draft
from tutorial.web.common.content import Content
from tutorial.web.common.drafts import GONE, is_closed_to_this_visitor, own_drafts
from tutorial.web.common.errors import Missing, excerpt
from tutorial.web.common.ownership import may_see_paths
from tutorial.web.common.screen import Screen
from tutorial.web.context import context
from tutorial.web.studio.po_files import UPLOAD_LIMIT_KB
from tutorial.web.studio.sharing import edit_url

FAULTS_SHOWN = 20


@dataclass(frozen=True)
class Download:
    name: str
    url: str
    done: int
    count: int


@dataclass(frozen=True)
class Handout:
    """The files for one language, and what to do with them."""

    language: Language
    first: Sequence[Download]  # The two that give a whole walkthrough.
    others: Sequence[Download]
    folder: Path | None  # Where they go, and
    command: str | None  # what opens the workbench: both for the server's owner alone.


@dataclass(frozen=True)
class OwnDraft:
    draft: Draft
    language: Language
    edit_url: str
    export_url: str


@dataclass(frozen=True, kw_only=True)
class TranslateScreen(Screen):
    template = "studio/translate.html"
    faults: Sequence[Fault]
    is_closed: bool
    lesson: Draft | None  # The draft lesson that is to be translated.
    drafts: Sequence[OwnDraft]
    form_url: str
    import_url: str
    upload_limit: int
    choices: Sequence[tuple[str, str]]  # Each language's code and name.
    mistyped: str
    mistake: Message | None
    handout: Handout | None


def translate_screen(content: Content, typed: str, *, needs_code: bool) -> TranslateScreen:
    """With the files for the language whose code was typed or chosen, if any."""
    links, locales = context().links, content.locales
    code = target_code(typed, locales)
    mistyped = "" if code else excerpt(typed)
    # The server's folders are its owner's business.
    is_owner = may_see_paths()
    lesson, is_closed = lesson_to_translate(), False
    with suppress(DatabaseDown):  # The files can be handed out all the same.
        is_closed = is_closed_to_this_visitor()
    unchosen = Message("Choose a language first.") if needs_code else None
    return TranslateScreen(
        faults=[*map(locales.shortened, locales.faults[:FAULTS_SHOWN])] if is_owner else (),
        is_closed=is_closed,
        lesson=lesson,
        drafts=[
            OwnDraft(
                draft,
                locales.language(draft.language),
                edit_url(draft),
                links.page("translation.export", key=draft.key),
            )
            for draft in own_drafts("translation")
        ],
        form_url=links.page("translate.start"),
        import_url=links.page("translate.start_from_files"),
        upload_limit=UPLOAD_LIMIT_KB,
        choices=known_targets(links.locale),
        mistyped=mistyped,
        mistake=mistake_in_code(mistyped) if mistyped else unchosen,
        handout=_handout(content, code, is_owner) if code else None,
    )


def lesson_to_translate() -> Draft | None:
    id = request.values.get("lesson", "").removeprefix("draft-")
    if not id:
        return None
    lesson = draft_id_in(name_of(id)) and find_draft(context().database, id)
    if not lesson or lesson.kind != "lesson":
        raise Missing(GONE)
    return lesson


def mistake_in_code(typed: str) -> Message:
    unknown = Problem("“{code}” is not a language code such as de or pt-BR.", code=typed)
    return (mistake_in(typed) or unknown).message


def _handout(content: Content, code: str, is_owner: bool) -> Handout:
    links, settings = context().links, context().settings
    downloads = {
        name: Download(name, links.page("translate.download", code=code, name=name), *progress)
        for name, progress in _progress(content, code).items()
    }
    first = [downloads.pop(name) for name in (INTERFACE, next(iter(content.lesson_index.games)))]
    return Handout(
        language=content.locales.language(code),
        first=first,
        others=[*downloads.values()],
        folder=settings.own_locales if is_owner else None,
        command=settings.command("translate", code) if is_owner else None,
    )


def _progress(content: Content, code: str) -> dict[str, tuple[int, int]]:
    """How many of each file's strings are done, and how many it has."""
    found: dict[str, tuple[int, int]] | None = content.recall(key := ("progress", code))
    if found is None:
        files = LanguageFiles(find_strings(content.lesson_index), content.locales, code)
        found = {n: (files.tally(n)["done"], len(all)) for n, all in files.catalogues.items()}
        content.keep(key, found, sys.getsizeof(found))
    return found
