"""A real game, and a game's own pages."""

import re
from random import SystemRandom
from typing import Any

from flask import Blueprint, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutorial.core.game import AnyGame, HalfMove, Refusal, Spot
from tutorial.core.message import Message
from tutorial.lessons.page import PRESS_LIMIT
from tutorial.play.history import HUMAN, History
from tutorial.play.page import game_page, warning
from tutorial.store import games
from tutorial.store.games import MOVE_LIMIT, StoredGame
from tutorial.web import limits
from tutorial.web.context import services, shelf
from tutorial.web.delivery import keep_private, public
from tutorial.web.errors import Link, Missing, Refused
from tutorial.web.learn import find_lesson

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
        setup, moves = find_lesson(game, form["lesson"]).opening or abort(400)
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
    games.add_game(services().database, History.of(found, stored).with_reply().stored)
    return redirect(url_for(".table", locale=locale, game=game, id=stored.id), 303)


@blueprint.get("/play/<id>")
def table(locale: str, game: str, id: str) -> ResponseReturnValue:
    history = find_history(locale, game, id)
    ready = request.args.get("ready") == str(history.turn)
    if not (history.stored.level or history.is_paused or ready):
        page = render_template("play/hand_over.html", history=history)
    else:
        # Presses that were made on an older table mean nothing on this one.
        current = request.args.get("seen") == str(history.stored.version)
        presses = _presses(history, request.args.getlist("press")) if current else ()
        shown = game_page(history, presses, hint=current and "hint" in request.args)
        page = render_template("play/table.html", history=history, page=shown, human=HUMAN)
    return keep_private(make_response(page))


@blueprint.post("/play/<id>")
def move(locale: str, game: str, id: str) -> ResponseReturnValue:
    history, form = find_history(locale, game, id), request.form
    seen = history.stored.version

    def back(**query: Any) -> ResponseReturnValue:
        ready = request.args.get("ready")
        return redirect(
            url_for(".table", locale=locale, game=game, id=id, ready=ready, **query), 303
        )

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
    if changed:
        games.save_moves(services().database, changed.stored)
    return back()


def find_history(locale: str, game: str, id: str) -> History:
    stored = games.find_game(services().database, id) if re.fullmatch(r"[\w-]+", id, re.A) else None
    if stored is None or stored.game != game:
        raise Missing(
            Message("There is no game at this address. It may be cut short, or the game very old."),
            Link(Message("Play a game"), url_for("play.choose", locale=locale, game=game)),
        )
    if stored.rules_version > _game(game).sparring.rules_version:
        newer = Message("A newer First Turn saved this game. Upgrade this one to go on with it.")
        raise Refused(newer, status=409)
    return History.of(_game(game), stored)


def _game(id: str) -> AnyGame:
    return shelf().games.get(id) or abort(404)


def _presses(history: History, spots: list[str]) -> tuple[Spot, ...]:
    controls = history.view().controls
    return tuple(spot for spot in spots[:PRESS_LIMIT] if spot in controls)
