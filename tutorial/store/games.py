"""Games in progress. A change names the version that it saw, so two can never both land."""

import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import insert, select, update

from tutorial.store.database import Database, now
from tutorial.store.tables import games

LIFETIME = timedelta(days=90)  # From its last move.
MOVE_LIMIT = 10_000


@dataclass(frozen=True, kw_only=True)
class StoredGame:
    id: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    game: str
    rules_version: int
    setup: Mapping[str, Any]
    level: str | None  # The computer's; None against a friend.
    moves: tuple[str, ...] = ()
    given: int = 0  # How many of the moves came from a lesson, or from the game that was retried.
    shortcuts: tuple[int, ...] = ()  # How many moves had been made at each press of the shortcut.
    version: int = 0
    touched: datetime = field(default_factory=now)


def add_game(database: Database, game: StoredGame) -> None:
    with database.transaction() as connection:
        connection.execute(insert(games).values(asdict(game)))


def find_game(database: Database, id: str) -> StoredGame | None:
    with database.transaction() as connection:
        row = connection.execute(select(games).where(games.c.id == id)).first()
    if row is None:
        return None
    stored = StoredGame(**row._asdict())
    return replace(stored, moves=tuple(stored.moves), shortcuts=tuple(stored.shortcuts))


def save_moves(database: Database, game: StoredGame) -> bool:
    """False, and nothing is saved, if the game has changed since it was read."""
    unchanged = update(games).where(games.c.id == game.id, games.c.version == game.version)
    with database.transaction() as connection:
        saving = unchanged.values(
            moves=game.moves, shortcuts=game.shortcuts, version=game.version + 1, touched=now()
        )
        return connection.execute(saving).rowcount == 1
