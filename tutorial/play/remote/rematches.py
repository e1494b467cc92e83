"""The game that follows a finished one, between the same people."""

from dataclasses import replace
from typing import NamedTuple

from tutorial.core.game import AnyGame, Seat
from tutorial.play.history import History
from tutorial.play.remote.seating import invitation, with_person
from tutorial.store import games
from tutorial.store.database import Database
from tutorial.store.remote import Sitter


class Rematch(NamedTuple):
    id: str
    is_joined: bool  # Otherwise a friend offers it.


def find(database: Database, finished: History, device_key: str) -> Rematch | None:
    """None also if it has begun without this player.

    A person keeps their key in it, unless they came in by its invitation."""
    id = finished.remote.rematch
    found = games.find_game_for(database, id, device_key) if id else None
    if not (found and found.stored.remote):
        return None
    sitters = found.stored.remote.sitters
    is_joined = found.seat is not None or any(sitter.key == finished.key for sitter in sitters)
    has_room = any(sitter.is_free for sitter in sitters)
    return Rematch(found.stored.id, is_joined) if is_joined or has_room else None


def dealt(game: AnyGame, finished: History) -> History:
    """A fresh deal with the same choices. The computer has its seats, and the friends' are free."""
    before, host = finished.remote, next_seat(finished)
    new = History.of(game, invitation(game, before.chosen, has_hints=before.has_hints))
    moved = before.sitters[-1], *before.sitters[:-1]
    sitters = tuple(Sitter() if each.key else Sitter(level=each.level) for each in moved)
    remote = replace(new.remote, sitters=sitters, host=host, follows=finished.stored.id)
    return with_person(new.with_remote(remote), host, finished.key)


def next_seat(finished: History) -> Seat:
    """Everybody moves one seat along, so that the same player does not always begin."""
    return (finished.seat + 1) % len(finished.players)


def withdraw(database: Database, cancelled: History) -> None:
    """Takes the offer off the friends' pages. If that loses a race, they are drawn anew anyway."""
    id = cancelled.remote.follows
    before = games.find_game(database, id) if id else None
    if before and before.remote and before.remote.rematch == cancelled.stored.id:
        games.save_game(database, replace(before, remote=replace(before.remote, rematch=None)))
