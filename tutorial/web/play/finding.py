"""Finds the game that an address names, or answers with the page that says why not."""

import re

from flask import abort

from tutorial.core.game import AnyGame
from tutorial.core.message import Message
from tutorial.play.history import History, UnknownRules
from tutorial.play.replay_cache import replayed
from tutorial.store import games
from tutorial.web.common.errors import Missing, Refused
from tutorial.web.common.player_key import player_key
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
            Message("There is no game at this address. It may be cut short, or the game very old."),
            _way_on(game),
        )
    found, stored = find_game(game), row.stored
    try:
        return replayed(found, stored, row.seat)
    except UnknownRules:
        if stored.rules_version > found.sparring.rules_version:
            cause = Message(
                "A newer First Turn saved this game. Upgrade this one to go on with it."
            )
        else:
            cause = Message("This game began under older rules, which this server no longer has.")
        raise Refused(cause, _way_on(game), status=409) from None


def _way_on(game: str) -> Link:
    return Link(Message("Play a game"), context().links.page("play.choose", game=game))
