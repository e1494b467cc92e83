"""The studio's first page: begin a lesson, import one, or find your own."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from flask import Blueprint, abort, redirect, request
from werkzeug import Response
from werkzeug.exceptions import RequestEntityTooLarge

from tutorial.authoring.lesson_copies import copy_of, titled_as_copy
from tutorial.authoring.lesson_drafts import FILE, name_of
from tutorial.authoring.lesson_editing.outline import refuse_oversize
from tutorial.authoring.new_lessons import closing_step, fresh_deal
from tutorial.core.game import AnyGame
from tutorial.core.message import Fault, Message, Problem
from tutorial.core.text import read_text
from tutorial.lessons.loader import read_lesson
from tutorial.lessons.path import lessons_on, path_of
from tutorial.lessons.script import SIZE_LIMIT_MB, read_script
from tutorial.lessons.toml_reader import ScriptProblem
from tutorial.store.drafts import SIZE_LIMITS, Draft
from tutorial.web.common.drafts import CLOSED, is_closed_to_this_visitor, own_drafts, usable_drafts
from tutorial.web.common.errors import excerpt
from tutorial.web.common.lessons import find_lesson
from tutorial.web.common.screen import Screen, draw
from tutorial.web.context import context
from tutorial.web.studio.beginning import draft_of, new_text
from tutorial.web.studio.editing import keep_secret
from tutorial.web.studio.from_game import FinishedGame, finished_games
from tutorial.web.studio.sharing import edit_url

blueprint = Blueprint("studio", __name__, url_prefix="/<locale>/studio")
blueprint.after_request(keep_secret)

_LIMIT = SIZE_LIMITS["lesson"]
_TOO_BIG = Message(
    "This file is over the limit of {limit} KB for a lesson in the studio.", limit=_LIMIT // 1024
)


@dataclass(frozen=True)
class OwnLesson:
    draft: Draft
    game_title: Message | None
    edit_url: str
    export_url: str


@dataclass(frozen=True)
class GameStarts:
    game: AnyGame
    picture: str | None  # A static file's name.
    lessons: list[tuple[str, Message]]  # To copy: each one's form value and title.
    drafts: list[tuple[str, str]]  # Likewise.


@dataclass(frozen=True, kw_only=True)
class StudioScreen(Screen):
    template = "studio/start.html"
    closed: Message | None
    own: list[OwnLesson]
    games: list[GameStarts]
    finished: list[FinishedGame]
    faults: list[Fault]  # Of a file that was not imported.
    size_limit: int
    too_big: Message
    url: str
    translate_url: str


@blueprint.get("")
def page(locale: str) -> str:
    return draw(_screen())


@blueprint.post("")
def begin(locale: str) -> Response | tuple[str, int]:
    here = context()
    try:
        form = request.form
    except RequestEntityTooLarge:
        return draw(_screen(Fault("", _TOO_BIG))), 413
    if "copy" in form:
        game_id, _, name = form["copy"].partition("/")
        copy = copy_of(find_lesson(game_id, name), here.locales, here.links.locale)
        draft = draft_of(titled_as_copy(copy, here.locales))
    elif "deal" in form:
        game = here.games.get(form["deal"]) or abort(404)
        steps = [closing_step(here.translator.plain)]
        draft = draft_of(new_text(game, fresh_deal(game, Random()), steps))
    elif "position" in form:
        game = here.games.get(form["position"]) or abort(404)
        layout = game.layout or abort(404)
        draft = draft_of(new_text(game, layout.opening, [closing_step(here.translator.plain)]))
        return redirect(here.links.page("position.page", key=draft.key), 303)
    else:
        text = _uploaded()
        if isinstance(text, Fault):
            return draw(_screen(text)), 413 if text.cause is _TOO_BIG else 422
        draft = draft_of(text)
    return redirect(edit_url(draft), 303)


def _uploaded() -> str | Fault:
    """The file's text, if the editor can open it. An impossible step can be mended there."""
    file = request.files.get("file")
    if not file:
        return Fault("", Message("Choose a file first."))
    name = excerpt(file.filename or "")
    try:
        text = read_text(file.stream, limit=SIZE_LIMIT_MB)  # type: ignore[arg-type]
    except Problem as problem:
        return Fault(name, problem.message)
    if len(text.encode(errors="replace")) > _LIMIT:
        return Fault(name, _TOO_BIG)
    try:
        refuse_oversize(text)
        read_lesson(text, Path(FILE), context().games, None)
    except ScriptProblem as bad:
        if not (bad.step and _is_readable(text)):
            return Fault(name, bad.problem.message, bad.line, bad.step)
    return text


def _is_readable(text: str) -> bool:
    try:
        read_script(text)
    except (ScriptProblem, Problem):
        return False
    return True


def _screen(*faults: Fault) -> StudioScreen:
    here, own, is_closed = context(), own_drafts("lesson"), is_closed_to_this_visitor()
    usable = usable_drafts()
    return StudioScreen(
        closed=CLOSED if is_closed else None,
        own=list(map(_own_lesson, own)),
        games=[_starts(game, usable) for game in here.games.values()],
        finished=[] if is_closed else finished_games(request.args.getlist("saved")),
        faults=list(faults),
        size_limit=_LIMIT,
        too_big=_TOO_BIG,
        url=here.links.page("studio.page"),
        translate_url=here.links.page("translate.choose"),
    )


def _own_lesson(draft: Draft) -> OwnLesson:
    game = context().games.get(draft.game or "")
    return OwnLesson(draft, game.title if game else None, edit_url(draft), edit_url(draft) + FILE)


def _starts(game: AnyGame, own: list[Draft]) -> GameStarts:
    lessons = lessons_on(path_of(context().lesson_index, game))
    picture = next((f"{game.id}/{name}" for name in game.panoramas), None)
    return GameStarts(
        game,
        picture,
        [(f"{game.id}/{lesson.id}", lesson.title) for lesson in lessons],
        [(f"{game.id}/{name_of(it.id)}", it.title) for it in own if it.game == game.id],
    )
