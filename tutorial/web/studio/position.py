"""The page on which an author lays out a position. Its whole state is in its address."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from flask import Blueprint, render_template, request
from markupsafe import Markup

from tutorial.authoring.lesson_drafts import FILE
from tutorial.core.game import AnyGame, Layout
from tutorial.core.message import Message, Problem
from tutorial.lessons.script import read_script
from tutorial.lessons.toml_reader import ScriptProblem
from tutorial.play.board import GameBoard
from tutorial.store import drafts
from tutorial.store.drafts import Draft
from tutorial.web.common.board import draw_board
from tutorial.web.common.errors import Missing, Refused
from tutorial.web.common.screen import Link, Screen, draw
from tutorial.web.context import context
from tutorial.web.studio.editing import edited_draft, keep_secret
from tutorial.web.studio.sharing import edit_url

blueprint = Blueprint("position", __name__, url_prefix="/<locale>/studio/lessons/<key>")
blueprint.after_request(keep_secret)

_Setup = Mapping[str, Any]
_TABLE_LIMIT = 100  # With lists, in one setup. So none is nested too deep to be read.


@dataclass(frozen=True, kw_only=True)
class PositionScreen(Screen):
    template = "studio/position.html"
    game: AnyGame
    board: Markup
    controls: Markup
    problem: Message | None
    url: str
    fields: dict[str, str]  # That the next press starts from.
    undo_url: str  # To the last position that was possible.
    afresh_url: str
    edit_url: str
    result: dict[str, object]  # For the editor.


@blueprint.get("/position")
def page(locale: str, key: str) -> str:
    here, draft = context(), edited_draft(key, "lesson")
    game = here.games.get(draft.game or "")
    if game is None or game.layout is None:
        raise Missing(Message("A position cannot be laid out in this game."), _way_back(draft))
    here.speak_of(game.id)
    layout, form, step = game.layout, request.args.to_dict(), request.args.get("step", "")
    before = _read(form.get("setup"))
    if before is None:
        before = _written(draft, step)
    setup = layout.change(before, form)
    possible, start = _first_possible(game, setup, before, _read(form.get("possible")))
    problem, view = _problem(game, layout, setup), layout.view(start)
    fields = {"step": step, "setup": _json(setup)}

    def url(shown: _Setup) -> str:
        return here.links.page("position.page", key=key, step=step or None, setup=_json(shown))

    controls = render_template(f"{game.id}/layout.html", controls=layout.controls(setup, form))
    return draw(
        PositionScreen(
            game=game,
            board=draw_board(game, GameBoard(view=view, buttons=view.controls)),
            controls=Markup(controls),
            problem=problem,
            url=here.links.page("position.page", key=key),
            fields=fields | ({"possible": _json(possible)} if problem else {}),
            undo_url=url(possible),
            afresh_url=url(layout.opening),
            edit_url=edit_url(draft),
            result={"do": "setup", **fields, "version": draft.version},
        )
    )


def _written(draft: Draft, step: str) -> _Setup:
    """The setup that the step goes on from; with no step, the lesson's own."""
    try:
        script = read_script(drafts.files_of(context().database, draft)[FILE])
    except (ScriptProblem, Problem):
        return {}
    ids = [each.id for each in script.step]
    if step and step not in ids:
        raise Missing(Message("The lesson no longer has that step."), _way_back(draft))
    earlier = script.step[: ids.index(step) + 1] if step else []
    return next((it.setup for it in reversed(earlier) if it.setup is not None), script.setup)


def _read(text: str | None) -> _Setup | None:
    if text is None:
        return None
    with suppress(ValueError):
        if text.count("[") + text.count("{") <= _TABLE_LIMIT and isinstance(
            setup := json.loads(text), dict
        ):
            return setup
    raise Refused(Message("The address may be mistyped or cut short."), status=400)


def _json(setup: _Setup) -> str:
    return json.dumps(setup, separators=(",", ":"), default=str)


def _problem(game: AnyGame, layout: Layout, setup: _Setup) -> Message | None:
    try:
        game.start(setup)
    except Problem as problem:
        return layout.explain(setup, problem)
    return None


def _first_possible(game: AnyGame, *setups: _Setup | None) -> tuple[_Setup, Any]:
    """With its opening state. The board stays as it was while a position is impossible."""
    for setup in setups:
        with suppress(Problem):
            if setup is not None:
                return setup, game.start(setup)
    assert game.layout
    return game.layout.opening, game.start(game.layout.opening)


def _way_back(draft: Draft) -> Link:
    return Link(Message("Back to the lesson"), edit_url(draft))
