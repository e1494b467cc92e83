"""Who may open a draft, and how a page that shows one is sent."""

from contextlib import suppress

from flask import request
from werkzeug import Response

from tutorial.authoring.lesson_drafts import FILE, draft_id_in, name_of, read_draft
from tutorial.authoring.new_lessons import is_blank
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.toml_reader import ScriptProblem
from tutorial.store import drafts
from tutorial.store.database import DatabaseDown
from tutorial.store.drafts import Draft
from tutorial.store.publications import is_studio_closed
from tutorial.web.common.draft_prefix import FOLDER
from tutorial.web.common.errors import Missing, Refused
from tutorial.web.common.ownership import has_owners_key
from tutorial.web.common.player_key import player_key
from tutorial.web.context import context, context_so_far

GONE = Message(
    "There is no draft at this address. The link may be cut short, or the draft may have been"
    " deleted."
)
CLOSED = Message(
    "Whoever runs this site has closed the studio, so drafts cannot be opened or changed for now."
)


def is_closed_to_this_visitor() -> bool:
    """An export's own requests carry no cookie, and were allowed when it was ordered."""
    here = context()
    return here.links.has_server and not has_owners_key() and is_studio_closed(here.database)


def shared_draft(id: str, kind: str) -> Draft:
    """For a reader, whose page will say that a visitor wrote it."""
    here = context()
    draft = drafts.find_draft(here.database, id)
    if draft is None or draft.kind != kind:
        raise Missing(GONE)
    if is_closed_to_this_visitor():
        raise Refused(CLOSED, status=403)
    drafts.note_use(here.database, draft)
    here.shows_draft = True
    return draft


def lesson_in(draft: Draft) -> Lesson:
    """Raises `Refused` while one of its steps is impossible."""
    here = context()
    game = here.games.get(draft.game or "")
    if game is None:
        raise Missing(GONE)
    text = drafts.files_of(here.database, draft).get(FILE, "")
    try:
        return read_draft(text, name_of(draft.id), game)
    except ScriptProblem:
        unfinished = Message("This lesson is not ready: its author still has to mend a step.")
        raise Refused(unfinished, status=409) from None


def draft_lesson(game: str, name: str) -> Lesson | None:
    """None if that is no name of a draft."""
    if id := draft_id_in(name):
        draft = shared_draft(id, "lesson")
        return lesson_in(draft) if draft.game == game else None
    return None


def own_drafts(kind: str) -> list[Draft]:
    """Those that this browser has edited. A page that only offers them needs no database."""
    with suppress(DatabaseDown):
        return [it for it in drafts.drafts_of(context().database, player_key()) if it.kind == kind]
    return []


def usable_drafts() -> list[Draft]:
    """This browser's lessons, without those that were begun and left empty."""
    database = context().database
    return [
        draft
        for draft in own_drafts("lesson")
        if draft.version or not is_blank(drafts.files_of(database, draft).get(FILE, ""))
    ]


def translated_home(draft: Draft) -> str:
    return f"{request.script_root}{FOLDER}{draft.id}/{draft.language}/"


def share_url(draft: Draft) -> str:
    """The path of the link for readers."""
    here = context()
    if draft.kind == "translation":
        lesson = draft.lesson and drafts.find_draft(here.database, draft.lesson)
        return translated_home(draft) + (f"{lesson.game}/{name_of(lesson.id)}/" if lesson else "")
    locale = draft.language if draft.language in here.locales.menu else here.links.locale
    return here.links.page("learn.step", locale=locale, game=draft.game, lesson=name_of(draft.id))


def keep_drafts_unlisted(response: Response) -> Response:
    """No search engine lists such a page, and no cache shows it after an edit or a deletion."""
    if (here := context_so_far()) and here.shows_draft:
        response.headers["X-Robots-Tag"] = "noindex, nofollow"
        caching = response.cache_control
        if caching.public or (not caching.no_store and response.mimetype == "text/html"):
            response.headers["Cache-Control"] = "private, no-cache"
    return response
