"""Taking a seat, carrying it, and all that a player does to a game besides moving.

Only a POST gives a seat, so a program that previews a link takes nothing.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutorial.core.game import Seat
from tutorial.core.message import Message
from tutorial.play.history import History
from tutorial.play.remote import consent, rematches, seating, waiting
from tutorial.store import games
from tutorial.store.games import Device
from tutorial.web.common import limits
from tutorial.web.common.caching import keep_private
from tutorial.web.common.errors import Missing, Refused
from tutorial.web.common.player_key import give_player_key, player_key
from tutorial.web.common.screen import draw
from tutorial.web.context import context
from tutorial.web.play.addresses import Addresses
from tutorial.web.play.finding import find_for_anybody, find_game, find_history
from tutorial.web.play.remote.screens import carry_screen, seat_screen

blueprint = Blueprint("remote", __name__)
blueprint.after_request(keep_private)

_GAME = "/<locale>/<game>/play/<id>"


def _number(name: str) -> int:
    return request.form.get(name, -1, int)


_ACTIONS: Mapping[str, Callable[[History], History | None]] = {
    "computer": lambda it: seating.with_computer(it, _number("seat"), request.form.get("level")),
    "go-on": lambda it: waiting.ready_for_round(it, _number("rounds")),
    "stand-in": lambda it: waiting.with_stand_in(it, _number("seat"), request.form["level"]),
    "return": waiting.returned,
    "resign": waiting.resigned,
    "ask": lambda it: consent.asked(it, _number("moves")),
    "allow": lambda it: consent.answered(it, _number("request"), allows=True),
    "refuse": lambda it: consent.answered(it, _number("request"), allows=False),
}


@blueprint.get("/invite/<id>")
def invitation(id: str) -> Response:
    """It names no language, so each friend gets their own."""
    stored = games.find_game(context().database, id)
    if stored is None or stored.remote is None:
        raise Missing(Message("This invitation was cancelled, or its address is cut short."))
    return redirect(context().links.page("play.table", game=stored.game, id=id))


@blueprint.post(f"{_GAME}/join")
def join(locale: str, game: str, id: str) -> Response:
    key = seating.new_key()
    history, has_sat_down = _sit_down(game, id, key)
    if has_sat_down and not player_key():  # If it keeps no cookies, this link still has the seat.
        return redirect(Addresses(history).private(key), 303)
    return _to_table(history)


@blueprint.route(f"{_GAME}/seat/<key>", methods=["GET", "POST"])
def carry(locale: str, game: str, id: str, key: str) -> ResponseReturnValue:
    history = _remote(find_for_anybody(game, id))
    seat = seating.seat_with_key(history, key)
    if seat is None or history.is_in_class:
        raise Missing(Message("The address may be mistyped or cut short."))
    if history.here not in (None, seat):
        cause = Message("This browser already has another seat in this game.")
        raise Refused(cause, Addresses(history).way_back(), status=409)
    if history.here is None:
        device = Device(give_player_key(), seat)
        if request.method != "POST":
            return draw(carry_screen(history, seat, key))
        games.add_device(context().database, history.stored, device)
    return _to_table(history)


@blueprint.get(f"{_GAME}/seat")
def seat(locale: str, game: str, id: str) -> str:
    return draw(seat_screen(_remote(find_history(game, id))))


@blueprint.post(f"{_GAME}/seat")
def act(locale: str, game: str, id: str) -> Response:
    """If a friend's change lands first, the action is tried again on top of it."""
    action = _ACTIONS.get(request.form["do"]) or abort(400)
    while True:
        history = _remote(find_history(game, id))
        changed = action(history)
        if changed is None or games.save_game(context().database, changed.stored):
            return _to_table(history)


@blueprint.post(f"{_GAME}/cancel")
def cancel(locale: str, game: str, id: str) -> Response:
    history = _remote(find_history(game, id))
    if seating.may_arrange(history) and games.delete_game(context().database, history.stored):
        rematches.withdraw(context().database, history)
        return redirect(context().links.page("play.choose", game=game), 303)
    return _to_table(history)


@blueprint.post(f"{_GAME}/rematch")
def rematch(locale: str, game: str, id: str) -> Response:
    """The first to press deals the new game, and the others' presses lead to that one."""
    database = context().database
    while True:
        finished = _remote(find_history(game, id))
        if not finished.is_over or finished.is_in_class:
            return _to_table(finished)
        seat = rematches.next_seat(finished)
        if offered := rematches.find(database, finished, player_key()):
            return _to_table(_sit_down(game, offered.id, finished.key, seat)[0])
        limits.count_a_new("game")
        new = rematches.dealt(find_game(game), finished)
        games.add_game(database, new.stored, Device(give_player_key(), seat))
        linked = finished.with_remote(replace(finished.remote, rematch=new.stored.id))
        if games.save_game(database, linked.stored):
            return _to_table(new)
        games.delete_game(database, new.stored)


def _sit_down(game: str, id: str, key: str, wanted: Seat | None = None) -> tuple[History, bool]:
    """In the seat with that key, or else in a free one. False if this device got none just now."""
    database, device_key = context().database, give_player_key()
    while True:
        history = _remote(find_for_anybody(game, id))
        free, own = seating.free_seats(history), seating.seat_with_key(history, key)
        if own is not None:
            games.add_device(database, history.stored, Device(device_key, own))
        if own is not None or history.here is not None or not free:
            return history, False
        seat = wanted if wanted is not None and wanted in free else free[0]
        seated = seating.with_person(history, seat, key)
        if games.save_game(database, seated.stored, Device(device_key, seat)):
            return seated, True


def _remote(history: History) -> History:
    """A game on one device has none of these pages."""
    return history if history.stored.remote else abort(404)


def _to_table(history: History) -> Response:
    return redirect(Addresses(history).table(), 303)
