"""Finds the game that an address names, or answers with the page that says why not."""

import re

from flask import abort

from tutorial.core.game import AnyGame
from tutorial.core.message import Message
from tutorial.play.history import History, UnknownRules
from tutorial.play.replay_cache import replayed
from tutorial.store import games
from tutorial.web.common.errors import Missing, Refused
from tutorial.web.common.screen import Link
from tutorial.web.context import context


def find_game(id: str) -> AnyGame:
    return context().games.get(id) or abort(404)


def find_history(game: str, id: str) -> History:
    stored = games.find_game(context().database, id) if re.fullmatch(r"[\w-]+", id, re.A) else None
    if stored is None or stored.game != game:
        raise Missing(
            Message("There is no game at this address. It may be cut short, or the game very old."),
            _way_on(game),
        )
    found = find_game(game)
    try:
        return replayed(found, stored)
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
