"""Finds the game that an address names, or answers with the page that says why not."""

import re

from flask import abort

from tutorial.core.game import AnyGame, Seat
from tutorial.core.message import Message
from tutorial.play.history import History, UnknownRules
from tutorial.play.replay_cache import replayed
from tutorial.store import games, pupils
from tutorial.store.remote import Remote
from tutorial.web.common.errors import Missing, Refused
from tutorial.web.common.player_key import player_key
from tutorial.web.common.pupil_key import attendance_in
from tutorial.web.common.screen import Link
from tutorial.web.context import context


def find_game(id: str) -> AnyGame:
    return context().games.get(id) or abort(404)


def find_history(game: str, id: str) -> History:
    """A game between devices is refused to any that has no seat in it."""
    history = find_for_anybody(game, id)
    if is_outsider(history):
        cause = Message("Only its players can see this game, and this browser has no seat in it.")
        raise Refused(cause, _way_on(game), status=403)
    return history


def is_outsider(history: History) -> bool:
    return history.stored.remote is not None and history.here is None


def find_for_anybody(game: str, id: str) -> History:
    is_possible = re.fullmatch(r"[\w-]+", id, re.A)
    row = games.find_game_for(context().database, id, player_key()) if is_possible else None
    if row is None or row.stored.game != game:
        raise Missing(
            Message(
                "There is no game at this address. It may be cut short, or the game may be"
                " cancelled or very old."
            ),
            _way_on(game),
        )
    found, (stored, seat) = find_game(game), row
    if stored.remote and stored.remote.class_code:
        seat = _pupils_seat(stored.remote.class_code, stored.remote)
    try:
        return replayed(found, stored, seat)
    except UnknownRules:
        if stored.rules_version > found.sparring.rules_version:
            cause = Message(
                "A newer First Turn saved this game. Upgrade this one to go on with it."
            )
        else:
            cause = Message("This game began under older rules, which this server no longer has.")
        raise Refused(cause, _way_on(game), status=409) from None


def _pupils_seat(code: str, remote: Remote) -> Seat:
    """A game between pupils has no invitation and no private link: their cards do for both."""
    attendance, keys = attendance_in(code), [sitter.key for sitter in remote.sitters]
    if attendance is None or attendance.pupil.key_hash not in keys:
        raise Refused(
            Message("Only its players can see this game, and this browser has no seat in it."),
            Link(Message("Join a class"), context().links.page("join.door")),
            status=403,
        )
    pupils.note_presence(context().database, attendance.klass, [attendance.pupil])
    return keys.index(attendance.pupil.key_hash)


def _way_on(game: str) -> Link:
    return Link(Message("Play a game"), context().links.page("play.choose", game=game))
