"""Games in progress. A change names the version that it saw, so two can never both land."""

import secrets
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection, and_, bindparam, delete, insert, null, select, update

from tutorial.core.game import Seat
from tutorial.store.classes import hash_key
from tutorial.store.database import Database, now, upsert
from tutorial.store.remote import Remote
from tutorial.store.row_versions import Version
from tutorial.store.tables import game_devices, games

LIFETIME = timedelta(days=90)  # From its last move.
MOVE_LIMIT = 10_000

_OF_DEVICE = and_(game_devices.c.game_id == games.c.id, game_devices.c.key_hash == bindparam("key"))
_WITH_SEAT = select(games, game_devices.c.seat)
_BY_ID = _WITH_SEAT.outerjoin(game_devices, _OF_DEVICE).where(games.c.id == bindparam("id"))
_UNCHANGED = and_(games.c.id == bindparam("read_id"), games.c.version == bindparam("read_version"))
_SAVE = update(games).where(_UNCHANGED)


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
    remote: Remote | None = None  # None in a game on one device.
    version: int = 0
    touched: datetime = field(default_factory=now)

    @property
    def row_version(self) -> Version:
        return Version(games.c.version, self.id, self.version, is_sole=True)


class Found(NamedTuple):
    stored: StoredGame
    seat: Seat | None  # The one that the asking device has, in a game between devices.


class Device(NamedTuple):
    """A browser that is to have a seat. Only its key's hash is stored."""

    key: str
    seat: Seat


def add_game(database: Database, game: StoredGame, device: Device | None = None) -> None:
    with database.transaction() as connection:
        connection.execute(insert(games).values(asdict(game)))
        if device:
            _add_device(connection, game, device)


def find_game(database: Database, id: str) -> StoredGame | None:
    found = find_game_for(database, id, "")
    return found.stored if found else None


def find_game_for(database: Database, id: str, device_key: str) -> Found | None:
    with database.transaction() as connection:
        row = connection.execute(_BY_ID, {"id": id, "key": hash_key(device_key)}).first()
    return _read(row._asdict()) if row else None


def find_games(database: Database, ids: Collection[str]) -> dict[str, StoredGame]:
    query = select(games, null().label("seat")).where(games.c.id.in_(ids))
    with database.transaction() as connection:
        return {row.id: _read(row._asdict()).stored for row in connection.execute(query)}


def games_of(database: Database, device_key: str, game: str, most: int) -> list[Found]:
    """Those in which the device has a seat, the latest first."""
    own = _WITH_SEAT.join(game_devices, _OF_DEVICE).where(games.c.game == game)
    latest = own.order_by(games.c.touched.desc()).limit(most)
    with database.transaction() as connection:
        rows = connection.execute(latest, {"key": hash_key(device_key)}).all()
    return [_read(row._asdict()) for row in rows]


def save_game(
    database: Database, game: StoredGame, device: Device | None = None
) -> StoredGame | None:
    """The game as saved. None, and nothing is saved, if the game has changed since it was read."""
    saved = replace(game, version=game.version + 1, touched=now())
    changes = {name: getattr(saved, name) for name in ("moves", "shortcuts", "version", "touched")}
    changes["remote"] = game.remote and asdict(game.remote)
    with database.transaction(announce=game.id if game.remote else None) as connection:
        is_saved = connection.execute(_SAVE, {**_as_read(game), **changes}).rowcount == 1
        if is_saved and device:
            _add_device(connection, game, device)
    return saved if is_saved else None


def delete_game(database: Database, game: StoredGame) -> bool:
    """False, and it stays, if the game has changed since it was read."""
    with database.transaction(announce=game.id) as connection:
        return connection.execute(delete(games).where(_UNCHANGED), _as_read(game)).rowcount == 1


def add_device(database: Database, game: StoredGame, device: Device) -> None:
    """A device that has a seat in the game keeps that one."""
    with database.transaction() as connection:
        _add_device(connection, game, device)


def _add_device(connection: Connection, game: StoredGame, device: Device) -> None:
    row = {"key_hash": hash_key(device.key), "game_id": game.id, "seat": device.seat}
    connection.execute(upsert(connection, game_devices).values(row).on_conflict_do_nothing())


def _as_read(game: StoredGame) -> dict[str, Any]:
    return {"read_id": game.id, "read_version": game.version}


def _read(row: dict[str, Any]) -> Found:
    seat, remote = row.pop("seat"), row.pop("remote")
    stored = StoredGame(**row, remote=remote and Remote.from_json(remote))
    return Found(
        replace(stored, moves=tuple(stored.moves), shortcuts=tuple(stored.shortcuts)), seat
    )
