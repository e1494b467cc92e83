"""Classes. Each function is one transaction, and each write first locks its class's row."""

import hashlib
import secrets
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from tutorial.store.database import Database, DatabaseDown, now, upsert
from tutorial.store.tables import classes, hands, seats, votes

LIFETIME = timedelta(days=14)
SEAT_LIMIT = 200
_CODE_TRIES = 100

# Every pupil's request runs these, and building a query takes longer than running it.
_RUNNING = select(classes).where(classes.c.expires > bindparam("now"))
_CLASS_BY_CODE = _RUNNING.where(classes.c.code == bindparam("value"))
_CLASS_BY_KEY = _RUNNING.where(classes.c.key_hash == bindparam("value"))
_SEAT = select(seats).where(seats.c.key_hash == bindparam("value"))
_ONE_VOTE = [column == bindparam(column.name) for column in votes.primary_key]
_VOTE, _DELETE_VOTE = select(votes.c.vote).where(*_ONE_VOTE), delete(votes).where(*_ONE_VOTE)


@dataclass(frozen=True)
class Class:
    code: str
    key_hash: str
    created: datetime
    expires: datetime
    game: str
    lesson: str
    locale: str
    asks_number: bool
    step: str
    phase: str
    own_pace: bool = False
    version: int = 0  # Counts what the teacher does.
    activity: int = 0  # Counts what the pupils do.


@dataclass(frozen=True)
class Seat:
    code: str
    seat: int
    key_hash: str
    number: int | None  # In the register.
    # At the pupil's own pace:
    step: str
    reached: str  # Every task before this step has been solved.
    arrived: datetime
    misses: str = ""  # The different wrong tries at this step, one a line.


@dataclass(frozen=True)
class Register:
    seats: list[Seat]
    votes: Mapping[str, Mapping[int, str]]  # By step, then by seat.
    hands: Mapping[str, Counter[str]]  # By step, then by the vote that hands were raised for.

    def count(self, step: str) -> Counter[str]:
        return Counter(self.votes[step].values()) + self.hands[step]


def start_class(database: Database, key: str, **fields: Any) -> Class:
    with database.transaction() as connection:
        _delete_expired(connection)
        unless_taken = upsert(connection, classes).on_conflict_do_nothing(index_elements=["code"])
        for _ in range(_CODE_TRIES):
            # No leading zero, which a person or a spreadsheet would drop.
            code = str(100_000 + secrets.randbelow(900_000))
            started = Class(code, _hash(key), now(), now() + LIFETIME, **fields)
            if connection.execute(unless_taken.values(asdict(started))).rowcount:
                return started
    raise DatabaseDown("Nearly every class code is in use.")


def find_class(database: Database, code: str) -> Class | None:
    return _find(database, _CLASS_BY_CODE, code)


def class_with_key(database: Database, key: str) -> Class | None:
    return _find(database, _CLASS_BY_KEY, _hash(key))


def class_versions(database: Database, codes: list[str]) -> dict[str, int]:
    running = classes.c.code.in_(codes), classes.c.expires > now()
    with database.transaction() as connection:
        rows = connection.execute(select(classes.c.code, classes.c.version).where(*running))
        return {row.code: row.version for row in rows}


def steer(database: Database, code: str, **changes: Any) -> None:
    """Changes the class's `step`, `phase` or `own_pace`. Pupils who are let go set off together."""
    with database.transaction() as connection:
        mine = update(classes).where(classes.c.code == code)
        connection.execute(mine.values(version=classes.c.version + 1, **changes))
        if changes.get("own_pace"):
            step = select(classes.c.step).where(classes.c.code == code).scalar_subquery()
            start = {"step": step, "reached": step, "arrived": now(), "misses": ""}
            connection.execute(update(seats).where(seats.c.code == code).values(start))


def count_hands(database: Database, code: str, step: str, raised: Mapping[str, int]) -> None:
    with database.transaction() as connection:
        if _lock(connection, code):
            connection.execute(delete(hands).where(hands.c.code == code, hands.c.step == step))
            for vote, count in raised.items():
                connection.execute(
                    insert(hands).values(code=code, step=step, vote=vote, raised=count)
                )


def find_seat(database: Database, klass: Class, key: str) -> Seat | None:
    with database.transaction() as connection:
        return _seat(connection, klass, key)


def take_seat(database: Database, klass: Class, key: str, number: int | None) -> Seat | None:
    """The same key gets the same seat. None if the class is full or gone."""
    with database.transaction() as connection:
        if not _lock(connection, klass.code):
            return None
        if known := _seat(connection, klass, key):
            return known
        count = connection.scalar(select(func.count()).where(seats.c.code == klass.code)) or 0
        if count >= SEAT_LIMIT:
            return None
        seat = Seat(
            klass.code, count, _seat_hash(klass, key), number, klass.step, klass.step, now()
        )
        connection.execute(insert(seats).values(asdict(seat)))
    return seat


def cast_vote(database: Database, klass: Class, seat: Seat, vote: str, closed_phase: str) -> bool:
    """Replaces the seat's vote at the class's step. False if the class has moved on meanwhile."""
    still_open = (
        classes.c.step == klass.step,
        classes.c.phase != closed_phase,
        ~classes.c.own_pace,
    )
    with database.transaction() as connection:
        if not _lock(connection, klass.code, *still_open):
            return False
        connection.execute(_DELETE_VOTE, _vote_of(seat, klass.step))
        connection.execute(insert(votes), {**_vote_of(seat, klass.step), "vote": vote})
    return True


def save_progress(database: Database, seat: Seat, tried: tuple[str, str] | None) -> None:
    """`tried` is a step and a vote. At a pupil's own pace, only the first try is kept."""
    with database.transaction() as connection:
        if not _lock(connection, seat.code, classes.c.own_pace):
            return
        connection.execute(
            update(seats).where(seats.c.key_hash == seat.key_hash).values(asdict(seat))
        )
        if tried and not connection.scalar(_VOTE, _vote_of(seat, tried[0])):
            connection.execute(insert(votes), {**_vote_of(seat, tried[0]), "vote": tried[1]})


def own_vote(database: Database, seat: Seat, step: str) -> str | None:
    with database.transaction() as connection:
        vote: str | None = connection.scalar(_VOTE, _vote_of(seat, step))
    return vote


def read_register(database: Database, code: str) -> Register:
    cast: dict[str, dict[int, str]] = defaultdict(dict)
    raised: dict[str, Counter[str]] = defaultdict(Counter)
    with database.transaction() as connection:
        for row in connection.execute(select(votes).where(votes.c.code == code)):
            cast[row.step][row.seat] = row.vote
        for row in connection.execute(select(hands).where(hands.c.code == code)):
            raised[row.step][row.vote] = row.raised
        query = select(seats).where(seats.c.code == code).order_by(seats.c.seat)
        return Register([Seat(**row) for row in connection.execute(query).mappings()], cast, raised)


def delete_class(database: Database, code: str) -> None:
    with database.transaction() as connection:
        connection.execute(delete(classes).where(classes.c.code == code))


def prune_classes(database: Database) -> int:
    with database.transaction() as connection:
        return _delete_expired(connection)


def _delete_expired(connection: Connection) -> int:
    return connection.execute(delete(classes).where(classes.c.expires <= now())).rowcount


def _find(database: Database, query: Executable, value: str) -> Class | None:
    with database.transaction() as connection:
        row = connection.execute(query, {"value": value, "now": now()}).first()
    return Class(**row._asdict()) if row else None


def _lock(connection: Connection, code: str, *conditions: ColumnElement[bool]) -> bool:
    """Whether the class is there and meets the conditions. If so, it stays so until the commit."""
    touch = update(classes).where(classes.c.code == code, *conditions)
    return connection.execute(touch.values(activity=classes.c.activity + 1)).rowcount == 1


def _seat(connection: Connection, klass: Class, key: str) -> Seat | None:
    row = connection.execute(_SEAT, {"value": _seat_hash(klass, key)}).first()
    return Seat(**row._asdict()) if row else None


def _vote_of(seat: Seat, step: str) -> dict[str, str | int]:
    return {"code": seat.code, "step": step, "seat": seat.seat}


def _seat_hash(klass: Class, key: str) -> str:
    """Salted by the class, so that one device's seats in two classes cannot be matched."""
    return _hash(klass.key_hash + key)


def _hash(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
