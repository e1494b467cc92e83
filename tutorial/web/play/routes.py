"""A real game, and a game's own pages."""

import re
from random import SystemRandom
from typing import Any

from flask import Blueprint, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutorial.core.game import AnyGame, HalfMove, Refusal, Seat, Spot
from tutorial.core.message import Message
from tutorial.lessons.page import PRESS_LIMIT
from tutorial.play.history import History, UnknownRules
from tutorial.play.news import news
from tutorial.play.page import game_page, replay_page, warning
from tutorial.store import games
from tutorial.store.games import MOVE_LIMIT, StoredGame
from tutorial.web.common import limits
from tutorial.web.common.caching import keep_private, public
from tutorial.web.common.errors import Missing, Refused
from tutorial.web.common.lessons import find_lesson
from tutorial.web.common.screen import Link
from tutorial.web.context import context
from tutorial.web.play import cover

blueprint = Blueprint("play", __name__, url_prefix="/<locale>/<game>")

FRIEND = "friend"


@blueprint.get("/rules", defaults={"name": "rules"})
@blueprint.get("/calculator", defaults={"name": "calculator"})
@public
def own_page(locale: str, game: str, name: str) -> str:
    found = _game(game)
    return render_template(f"{game}/{name}.html", game=found, **found.pages[name](request.args))


@blueprint.get("/play")
@public
def choose(locale: str, game: str) -> str:
    return render_template("play/new.html", game=_game(game), friend=FRIEND)


@blueprint.post("/play")
def start(locale: str, game: str) -> ResponseReturnValue:
    found, form = _game(game), request.form
    sparring = found.sparring
    level = form.get("against", next(iter(sparring.levels)))
    offered = {name: option.answers for name, option in sparring.options.items()}
    chosen = {name: form.get(name, next(iter(answers))) for name, answers in offered.items()}
    if level not in (*sparring.levels, FRIEND) or any(chosen[n] not in offered[n] for n in chosen):
        abort(400)
    if "lesson" in form:
        lesson = find_lesson(game, form["lesson"])
        sparring = lesson.game.sparring  # Its moves were made under its own rules.
        setup, moves = lesson.opening or abort(400)
    else:
        setup, moves = sparring.shuffle(SystemRandom(), chosen), ()
    limits.count_a_new("game")
    stored = StoredGame(
        game=game,
        rules_version=sparring.rules_version,
        setup=setup,
        level=None if level == FRIEND else level,
        moves=moves,
        given=len(moves),
    )
    games.add_game(context().database, History.of(found, stored).with_reply().stored)
    return redirect(url_for(".table", locale=locale, game=game, id=stored.id), 303)


@blueprint.get("/play/<id>")
def table(locale: str, game: str, id: str) -> ResponseReturnValue:
    history = find_history(locale, game, id)
    viewer = history.viewer
    if not history.is_shared or viewer is None:
        return keep_private(make_response(_table(history, viewer, {})))
    if not cover.is_lifted(history.turn):
        lifted = cover.lifting(history.turn)
        page = render_template("play/hand_over.html", history=history, viewer=viewer, lifted=lifted)
        return keep_private(make_response(page))
    return cover.show_once(history.turn, lambda lifted: _table(history, viewer, lifted))


def _table(history: History, viewer: Seat | None, lifted: cover.Query) -> str:
    """`lifted` is the query that keeps the cover off for the viewer's next page."""
    query = request.args
    values = {"history": history, "viewer": viewer, "lifted": lifted}
    # Presses that were made on an older table mean nothing on this one.
    current = query.get("seen") == str(history.stored.version)
    reports = news(history, viewer) if current and "replay" in query else ()
    if 0 < (number := query.get("replay", 0, int)) <= len(reports):
        page = replay_page(history, reports[number - 1], viewer=viewer)
        return render_template(
            "play/replay.html", page=page, number=number, count=len(reports), **values
        )
    presses = _presses(history, query.getlist("press")) if current else ()
    page = game_page(history, presses, hint=current and "hint" in query, viewer=viewer)
    return render_template("play/table.html", page=page, **values)


@blueprint.post("/play/<id>")
def move(locale: str, game: str, id: str) -> ResponseReturnValue:
    history, form = find_history(locale, game, id), request.form
    seen, turn = history.stored.version, request.args.get("ready", type=int)

    def back(**query: Any) -> ResponseReturnValue:
        query |= {} if turn is None else cover.lifting(turn)
        return redirect(url_for(".table", locale=locale, game=game, id=id, **query), 303)

    if form.get("seen") != str(seen):  # A double click, or a stale tab.
        return back()
    if "undo" in form:
        changed = history.taken_back()
    elif "shortcut" in form:
        changed = history.with_shortcut()
    else:
        presses = _presses(history, form.getlist("press"))
        outcome = history.game.press(history.states[-1], presses)
        if isinstance(outcome, HalfMove | Refusal) or (
            "sure" not in form and warning(history, outcome)
        ):
            return back(seen=seen, press=presses, hint=form.get("hint"))
        if len(history.stored.moves) >= MOVE_LIMIT:
            raise Refused(
                Message("This game has reached the limit of {limit} moves.", limit=MOVE_LIMIT)
            )
        changed = history.after(outcome).with_reply()
    saved = changed and games.save_moves(context().database, changed.stored)
    if changed and saved and turn == history.turn and changed.viewer == history.viewer:
        turn = changed.turn  # The others took the shortcut, so the device stays where it is.
    return back()


@blueprint.get("/play/<id>/rules")
def rules(locale: str, game: str, id: str) -> ResponseReturnValue:
    """The public rules page cannot know the way back, nor which rules this game began with."""
    history = find_history(locale, game, id)
    values = history.game.pages["rules"](request.args)
    page = render_template("play/rules.html", history=history, game=history.game, **values)
    return keep_private(make_response(page))


@blueprint.get("/forget.css")
def forget(locale: str, game: str) -> ResponseReturnValue:
    return cover.forget_page()


def find_history(locale: str, game: str, id: str) -> History:
    stored = games.find_game(context().database, id) if re.fullmatch(r"[\w-]+", id, re.A) else None
    new_game = Link(Message("Play a game"), url_for("play.choose", locale=locale, game=game))
    if stored is None or stored.game != game:
        raise Missing(
            Message("There is no game at this address. It may be cut short, or the game very old."),
            new_game,
        )
    try:
        return History.of(_game(game), stored)
    except UnknownRules:
        if stored.rules_version > _game(game).sparring.rules_version:
            cause = Message(
                "A newer First Turn saved this game. Upgrade this one to go on with it."
            )
        else:
            cause = Message("This game began under older rules, which this server no longer has.")
        raise Refused(cause, new_game, status=409) from None


def _game(id: str) -> AnyGame:
    return context().games.get(id) or abort(404)


def _presses(history: History, spots: list[str]) -> tuple[Spot, ...]:
    controls = history.view().controls
    return tuple(spot for spot in spots[:PRESS_LIMIT] if spot in controls)
