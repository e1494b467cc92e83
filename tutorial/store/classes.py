"""Classes. Each function is one transaction, and each write first locks its class's row."""

import hashlib
import secrets
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Row,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from tutorial.store.database import Database, DatabaseDown, now, upsert
from tutorial.store.tables import classes, hands, scripts, seats, votes

LIFETIME = timedelta(days=14)
SEAT_LIMIT = 200
ATTEMPT_LIMIT = 20  # Different ones, by one pupil at one task.
_CODE_TRIES = 100

# Every pupil's request runs these, and building a query takes longer than running it.
_RUNNING = select(classes).where(classes.c.expires > bindparam("now"))
_CLASS_BY_CODE = _RUNNING.where(classes.c.code == bindparam("value"))
_CLASS_BY_KEY = _RUNNING.where(classes.c.key_hash == bindparam("value"))
_SEAT = select(seats).where(seats.c.key_hash == bindparam("value"))
_ONE_VOTE = [column == bindparam(column.name) for column in votes.primary_key]
_VOTE, _ATTEMPTS = (select(column).where(*_ONE_VOTE) for column in (votes.c.vote, votes.c.attempts))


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
    revealed: str = ""  # The steps whose answers the teacher has shown, with spaces between.

    def has_seen(self, step: str) -> bool:
        return step in self.revealed.split()


@dataclass(frozen=True)
class Seat:
    code: str
    seat: int
    key_hash: str
    number: int | None  # In the register.
    # At the pupil's own pace. Both steps are empty until the pupil has been let go.
    step: str
    reached: str  # Every task before this step has been solved.
    arrived: datetime


class StoredScript(NamedTuple):
    catalogue: str
    source: str


@dataclass(frozen=True)
class Register:
    seats: list[Seat]
    votes: Mapping[str, Mapping[int, str]]  # By step, then by seat.
    attempts: Mapping[str, Mapping[int, list[str]]]  # Likewise, the earliest first.
    hands: Mapping[str, Counter[str]]  # By step, then by the vote that hands were raised for.
    after_reveal: set[tuple[str, int]]  # Each step and seat whose first attempt came after that.

    def count(self, step: str) -> Counter[str]:
        return Counter(self.votes[step].values()) + self.hands[step]

    @property
    def shared_numbers(self) -> list[int]:
        counts = Counter(seat.number for seat in self.seats)
        return sorted(number for number, count in counts.items() if number and count > 1)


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


def keep_script(database: Database, code: str, script: StoredScript) -> None:
    """The first one that a class is given stays."""
    with database.transaction() as connection:
        if _lock(connection, code):
            unless_kept = upsert(connection, scripts).on_conflict_do_nothing()
            connection.execute(unless_kept.values(code=code, **script._asdict()))


def find_script(database: Database, code: str) -> StoredScript | None:
    query = select(scripts.c.catalogue, scripts.c.source).where(scripts.c.code == code)
    with database.transaction() as connection:
        row = connection.execute(query).first()
    return StoredScript(*row) if row else None


def steer(database: Database, code: str, closes_votes: bool = False, **changes: Any) -> None:
    """Changes the class's `step`, `phase`, `own_pace` or `revealed`.

    A closed vote is a first attempt."""
    with database.transaction() as connection:
        _steer(connection, code, **changes)
        if closes_votes:
            _close_votes(connection, code)


def let_go(database: Database, code: str, step: str, phase: str, earlier: Collection[str]) -> None:
    """Pupils who got this far alone resume. The others set off from the class's step."""
    behind = seats.c.reached.in_(["", *earlier])
    with database.transaction() as connection:
        _steer(connection, code, own_pace=True, step=step, phase=phase)
        _close_votes(connection, code)
        everyone = update(seats).where(seats.c.code == code)
        connection.execute(everyone.values(arrived=now()))
        connection.execute(everyone.where(behind).values(step=step, reached=step))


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
        taken = select(func.count(), func.max(seats.c.seat)).where(seats.c.code == klass.code)
        count, last = connection.execute(taken).one()
        if count >= SEAT_LIMIT:
            return None
        place = last + 1 if count else 0
        seat = Seat(klass.code, place, _seat_hash(klass, key), number, "", "", now())
        connection.execute(insert(seats).values(asdict(seat)))
    return seat


def renumber_seat(database: Database, code: str, seat: int, number: int) -> None:
    with database.transaction() as connection:
        if _lock(connection, code):
            one = update(seats).where(seats.c.code == code, seats.c.seat == seat)
            connection.execute(one.values(number=number))


def remove_seat(database: Database, code: str, seat: int) -> None:
    """With all its answers. The class's version moves on, so that the phone finds out."""
    with database.transaction() as connection:
        _steer(connection, code)
        for table in (votes, seats):
            connection.execute(delete(table).where(table.c.code == code, table.c.seat == seat))


def cast_vote(database: Database, klass: Class, seat: Seat, vote: str, closed_phase: str) -> bool:
    """Replaces the seat's vote at the class's step. False if the class has moved on meanwhile."""
    still_open = (
        classes.c.step == klass.step,
        classes.c.phase != closed_phase,
        ~classes.c.own_pace,
    )
    with database.transaction() as connection:
        if not (_lock(connection, klass.code, *still_open) and _is_seated(connection, seat)):
            return False
        first = {"vote": vote, "after_reveal": klass.has_seen(klass.step)}
        _write_vote(connection, seat, klass.step, first, vote=vote)
    return True


def add_attempt(
    database: Database, seat: Seat, step: str, text: str, after_reveal: bool = False
) -> bool:
    """At the pupil's own pace. False if the class has been called back meanwhile."""
    with database.transaction() as connection:
        if not (_lock(connection, seat.code, classes.c.own_pace) and _is_seated(connection, seat)):
            return False
        earlier = connection.scalar(_ATTEMPTS, _vote_of(seat, step)) or ""
        attempts = list(dict.fromkeys([*earlier.splitlines(), text]))[:ATTEMPT_LIMIT]
        first = {"vote": text, "after_reveal": after_reveal}
        _write_vote(connection, seat, step, first, attempts="\n".join(attempts))
    return True


def move_seat(database: Database, seat: Seat, moved: Seat) -> None:
    """Changes nothing if another request has taken the seat further since it was read."""
    as_read = seats.c.key_hash == seat.key_hash, seats.c.reached == seat.reached
    place = {"step": moved.step, "reached": moved.reached, "arrived": moved.arrived}
    with database.transaction() as connection:
        if _lock(connection, seat.code, classes.c.own_pace):
            connection.execute(update(seats).where(*as_read).values(place))


def own_attempts(database: Database, seat: Seat) -> dict[str, list[str]]:
    """By step, the earliest first."""
    query = select(votes).where(votes.c.code == seat.code, votes.c.seat == seat.seat)
    with database.transaction() as connection:
        return {row.step: _attempts(row) for row in connection.execute(query)}


def own_vote(database: Database, seat: Seat, step: str) -> str | None:
    with database.transaction() as connection:
        vote: str | None = connection.scalar(_VOTE, _vote_of(seat, step))
    return vote


def read_register(database: Database, code: str) -> Register:
    cast: dict[str, dict[int, str]] = defaultdict(dict)
    made: dict[str, dict[int, list[str]]] = defaultdict(dict)
    raised: dict[str, Counter[str]] = defaultdict(Counter)
    with database.transaction() as connection:
        rows = connection.execute(select(votes).where(votes.c.code == code)).all()
        for row in rows:
            cast[row.step][row.seat], made[row.step][row.seat] = row.vote, _attempts(row)
        for row in connection.execute(select(hands).where(hands.c.code == code)):
            raised[row.step][row.vote] = row.raised
        query = select(seats).where(seats.c.code == code).order_by(seats.c.seat)
        seated = [Seat(**row) for row in connection.execute(query).mappings()]
    late = {(row.step, row.seat) for row in rows if row.after_reveal}
    return Register(seated, cast, made, raised, late)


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


def _steer(connection: Connection, code: str, **changes: Any) -> None:
    mine = update(classes).where(classes.c.code == code)
    connection.execute(mine.values(version=classes.c.version + 1, **changes))


def _close_votes(connection: Connection, code: str) -> None:
    still_open = update(votes).where(votes.c.code == code, votes.c.attempts == "")
    connection.execute(still_open.values(attempts=votes.c.vote))


def _write_vote(
    connection: Connection, seat: Seat, step: str, first: Mapping[str, object], **changes: str
) -> None:
    """`first` is written only if the seat has no row for the step yet."""
    new = upsert(connection, votes).values({**_vote_of(seat, step), **first, **changes})
    connection.execute(new.on_conflict_do_update(index_elements=votes.primary_key, set_=changes))


def _attempts(row: Row[Any]) -> list[str]:
    return list(row.attempts.splitlines() or [row.vote])


def _is_seated(connection: Connection, seat: Seat) -> bool:
    """The teacher may have removed the seat since it was read."""
    return connection.execute(_SEAT, {"value": seat.key_hash}).first() is not None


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
