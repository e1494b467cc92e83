"""Filling a game's seats, before it begins."""

import secrets
from collections.abc import Mapping
from random import SystemRandom

from tutorial.core.game import AnyGame, Seat
from tutorial.play.history import History
from tutorial.play.remote.waiting import carried_on
from tutorial.store.games import StoredGame
from tutorial.store.remote import Remote, Sitter


def new_key() -> str:
    return secrets.token_urlsafe(16)


def invitation(game: AnyGame, chosen: Mapping[str, str], *, has_hints: bool) -> StoredGame:
    """A fresh deal, in which only the host's seat is taken."""
    setup = game.sparring.shuffle(SystemRandom(), chosen)
    seats = len(game.standing(game.start(setup)).totals)
    sitters = (Sitter(new_key()), *[Sitter()] * (seats - 1))
    remote = Remote(sitters=sitters, chosen=chosen, has_hints=has_hints)
    version = game.sparring.rules_version
    return StoredGame(game=game.id, rules_version=version, setup=setup, level=None, remote=remote)


def free_seats(history: History) -> list[Seat]:
    return [seat for seat, sitter in enumerate(history.remote.sitters) if sitter.is_free]


def seat_with_key(history: History, key: str) -> Seat | None:
    for seat, sitter in enumerate(history.remote.sitters):
        if sitter.key and key.isascii() and secrets.compare_digest(sitter.key, key):
            return seat
    return None


def with_person(history: History, seat: Seat, key: str) -> History:
    """The seat must be free. The game begins once none is."""
    return carried_on(history.with_remote(history.remote.with_sitter(seat, key=key)))


def may_arrange(history: History) -> bool:
    return not history.has_begun and history.seat == history.remote.host


def with_computer(history: History, seat: Seat, level: str | None) -> History | None:
    """The host gives the computer a seat; or, with no level, frees that seat again."""
    sitters = dict(enumerate(history.remote.sitters))
    if not may_arrange(history) or seat not in sitters or sitters[seat].key:
        return None
    if level == sitters[seat].level or level not in (None, *history.game.sparring.levels):
        return None
    return carried_on(history.with_remote(history.remote.with_sitter(seat, level=level)))
