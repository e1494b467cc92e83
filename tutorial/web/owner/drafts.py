"""The section on visitors' drafts, and its buttons."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from flask import Blueprint, redirect, request
from werkzeug import Response

from tutorial.authoring.language_files import WRITING
from tutorial.authoring.lesson_drafts import LessonPublisher
from tutorial.authoring.publishing import Change, Publisher
from tutorial.authoring.translation_publisher import TranslationPublisher
from tutorial.core.message import Message, Problem
from tutorial.i18n.language import Language
from tutorial.i18n.translator import Translator
from tutorial.store import drafts, publications
from tutorial.store.database import DatabaseDown
from tutorial.store.drafts import Draft
from tutorial.web.common.drafts import GONE, share_url
from tutorial.web.common.errors import Missing, Refused
from tutorial.web.common.screen import Link, Screen, draw
from tutorial.web.context import context

blueprint = Blueprint("drafts", __name__, url_prefix="/drafts")

CHANGES_SHOWN = 5  # On the owner's page, for
OFFERS_OPENED = 5  # this many offers, since each must be read. A draft's own page has all.


@dataclass(frozen=True)
class Entry:
    draft: Draft
    language: Language
    share_url: str
    own_url: str  # It shows every change, and takes the buttons.
    changes: list[Change] | None = None
    problem: Message | None = None  # Why it cannot be published.


@dataclass(frozen=True)
class Drafts:
    is_closed: bool
    switch_url: str
    offered: list[Entry]
    published: list[Entry]
    others: list[Entry]
    changes_shown = CHANGES_SHOWN


@dataclass(frozen=True, kw_only=True)
class DraftScreen(Screen):
    template = "owner/draft.html"
    entry: Entry
    owner_url: str


def drafts_section() -> Drafts | None:
    """None while the database is down."""
    database = context().database
    try:
        offered = publications.offered(database)
        return Drafts(
            is_closed=publications.is_studio_closed(database),
            switch_url=context().links.page("owner.drafts.switch"),
            offered=[_entry(it, is_read=n < OFFERS_OPENED) for n, it in enumerate(offered)],
            published=[*map(_entry, publications.published(database))],
            others=[*map(_entry, publications.others(database))],
        )
    except DatabaseDown:
        return None


@blueprint.post("")
def switch(locale: str) -> Response:
    publications.close_studio(context().database, is_closed=request.form["studio"] == "closed")
    return redirect(_section_url(), 303)


@blueprint.get("/<id>")
def page(locale: str, id: str) -> str:
    return draw(DraftScreen(entry=_entry(_draft(id), is_read=True), owner_url=_section_url()))


@blueprint.post("/<id>")
def decide(locale: str, id: str) -> Response:
    database, wanted = context().database, request.form["do"]
    with WRITING, _explained():
        draft = _draft(id)
        receipt = publications.receipt_of(database, draft)
        if wanted == "publish":
            files = drafts.files_of(database, draft)
            _check_it_is_as_seen(id)  # After reading the files, which may be newer than the draft.
            publications.note_published(database, draft, _publisher(draft).publish(files, receipt))
        if wanted in ("withdraw", "delete") and receipt is not None:
            _publisher(draft).withdraw(receipt)
            publications.note_withdrawn(database, draft)
        if wanted == "decline":
            drafts.offer(database, draft, is_offered=False)
        if wanted == "delete":
            drafts.delete_draft(database, draft)
    return redirect(_section_url(), 303)


def _check_it_is_as_seen(id: str) -> None:
    if request.form.get("version") != str(_draft(id).version):
        cause = Message(
            "The draft has been edited since you looked at it, so it was not published."
        )
        look = Link(Message("Look again"), context().links.page(".page", id=id))
        raise Refused(cause, look, status=409)


def _draft(id: str) -> Draft:
    if draft := drafts.find_draft(context().database, id):
        return draft
    raise Missing(GONE, Link(Message("Manage First Turn"), _section_url()))


def _publisher(draft: Draft) -> Publisher:
    here = context()
    content = here.watcher.content()
    if draft.kind == "translation":
        return TranslationPublisher(draft.language, content.locales, here.settings.own_locales)
    index = content.lesson_index
    if draft.game not in index.games:
        raise Problem("This draft is for a game that is no longer installed.")
    say = Translator(content.locales, draft.language, draft.game).plain
    return LessonPublisher(index.games[draft.game], index, here.settings.own_lessons, say)


def _entry(draft: Draft, *, is_read: bool = False) -> Entry:
    here, changes, problem = context(), None, None
    try:
        if is_read:
            files = drafts.files_of(here.database, draft)
            changes = _publisher(draft).changes(
                files, publications.receipt_of(here.database, draft)
            )
    except Problem as error:
        problem = error.message
    own_url = here.links.page("owner.drafts.page", id=draft.id)
    language = here.locales.language(draft.language)
    return Entry(draft, language, share_url(draft), own_url, changes, problem)


def _section_url() -> str:
    return context().links.page("owner.page", _anchor="drafts")


@contextmanager
def _explained() -> Iterator[None]:
    way_back = Link(Message("Manage First Turn"), _section_url())
    try:
        yield
    except Problem as problem:
        raise Refused(problem.message, way_back, status=409) from None
    except OSError as error:
        cause = Message(
            "Nothing can be saved in the data folder. The computer says: {cause}", cause=str(error)
        )
        raise Refused(cause, way_back, status=409) from None
