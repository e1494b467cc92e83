"""The pupils of a class, each known by the keys that their browsers hold."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    and_,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from tutorial.store.classes import (
    IS_RUNNING,
    LIFETIME,
    Class,
    change_class,
    find_class,
    hash_key,
    lock_class,
)
from tutorial.store.database import Database, now
from tutorial.store.tables import attended, classes, marks, pairings, pupil_devices, pupils, votes

PUPIL_LIMIT = 200
REMOVED = -2  # In a pairing, in place of the id, which a newcomer may get.
NO_MEETING = -1
SEEN_AGAIN_AFTER = timedelta(minutes=10)  # More often would make each poll a write.

# Every pupil's request runs one of these, so they are built beforehand.
_THEIRS = votes.c.code == pupils.c.code, votes.c.seat == pupils.c.seat
_OF_DEVICE = and_(pupils.c.code == pupil_devices.c.code, pupils.c.seat == pupil_devices.c.seat)
_CLASS_AND_PUPIL = (
    select(classes, pupils, votes.c.vote)
    .outerjoin_from(classes, pupil_devices, pupil_devices.c.key_hash == bindparam("hash"))
    .outerjoin(pupils, _OF_DEVICE)
    .outerjoin(
        votes, and_(*_THEIRS, votes.c.meeting == classes.c.meeting, votes.c.step == classes.c.step)
    )
    .where(IS_RUNNING, classes.c.code == bindparam("code"))
)
_AT_STEP = votes.c.meeting == bindparam("meeting"), votes.c.step == bindparam("step")
_ALL_DEVICES = (
    select(pupil_devices.c.key_hash, pupils, votes.c.vote)
    .join_from(pupil_devices, pupils, _OF_DEVICE)
    .outerjoin(votes, and_(*_THEIRS, *_AT_STEP))
    .where(pupil_devices.c.code == bindparam("code"))
)


def _new_card() -> str:
    """Digits are on every keyboard, and the first is never a zero."""
    return str(10**8 + secrets.randbelow(9 * 10**8))


@dataclass(frozen=True)
class Pupil:
    code: str  # The class's.
    id: int  # From 0 in each class, in the order of joining.
    key_hash: str  # Tells them from any other pupil who has had that id.
    number: int | None  # In the register.
    # At the pupil's own pace. Both steps are empty until the pupil has been let go.
    step: str
    reached: str  # Every task before this step has been solved.
    arrived: datetime
    card: str = field(default_factory=_new_card)  # Its number gives a browser their seat.
    seen: datetime | None = None  # When they last had the class's page open,
    meeting: int = 0  # and the latest meeting that they came to, or `NO_MEETING`.


class Attendance(NamedTuple):
    """A pupil in a class, with their vote at the step where the class is."""

    klass: Class
    pupil: Pupil
    vote: str | None


def find_attendance(database: Database, code: str, key: str) -> Attendance | None:
    """In one query. None if the class has ended, or the key is no pupil's in it."""
    salt = _likely_salt(database, code)
    with database.transaction() as connection:
        row = connection.execute(_CLASS_AND_PUPIL, {"code": code, "hash": _hash(salt, key)}).first()
    if row is None:
        return None
    klass, pupil = Class(*row[: len(classes.c)]), Pupil(*row[len(classes.c) : -1])
    if klass.key_hash != salt:  # A new class has the code.
        _likely_salt.cache_clear()
        return find_attendance(database, code, key)
    return Attendance(klass, pupil, row.vote) if pupil.key_hash else None


def find_attendances(
    database: Database, klass: Class, keys: Iterable[str]
) -> dict[str, Attendance]:
    """By key, in one query. A key that is no pupil's is left out."""
    by_hash = {_hash(klass.key_hash, key): key for key in keys}
    place = {"code": klass.code, "meeting": klass.meeting, "step": klass.step}
    with database.transaction() as connection:
        rows = connection.execute(_ALL_DEVICES, place).all()
    return {
        by_hash[device]: Attendance(klass, Pupil(*fields), vote)
        for device, *fields, vote in rows
        if device in by_hash
    }


def pupils_of(database: Database, code: str) -> list[Pupil]:
    """By their numbers in the register, and then in the order of joining."""
    with database.transaction() as connection:
        rows = connection.execute(select(pupils).where(pupils.c.code == code))
        return sorted((Pupil(*row) for row in rows), key=lambda it: (it.number or 0, it.id))


def add_pupil(database: Database, klass: Class, key: str, number: int | None) -> Pupil | None:
    """The same key gets the same pupil. None if the class is full or gone."""
    device = pupil_devices.c.key_hash == _hash(klass.key_hash, key)
    with database.transaction() as connection:
        if not lock_class(connection, klass.code):
            return None
        if known := connection.execute(select(pupils).where(_OF_DEVICE, device)).first():
            return Pupil(*known)
        taken = select(func.count(), func.max(pupils.c.seat)).where(pupils.c.code == klass.code)
        count, last = connection.execute(taken).one()
        if count >= PUPIL_LIMIT:
            return None
        id, who = last + 1 if count else 0, secrets.token_hex(32)
        meeting = klass.meeting if klass.is_meeting else NO_MEETING
        pupil = Pupil(klass.code, id, who, number, "", "", now(), seen=now(), meeting=meeting)
        connection.execute(insert(pupils).values(astuple(pupil)))
        _give_seat(connection, klass, key, pupil)
    return pupil


def pupil_with_card(database: Database, code: str, card: str) -> Pupil | None:
    query = select(pupils).where(pupils.c.code == code, pupils.c.card == card)
    with database.transaction() as connection:
        row = connection.execute(query).first() if card else None
    return Pupil(*row) if row else None


def give_seat(database: Database, klass: Class, key: str, pupil: Pupil) -> None:
    """From now on that browser is this pupil's, if their card is still the one that was read."""
    same = select(pupils).where(pupils.c.key_hash == pupil.key_hash, pupils.c.card == pupil.card)
    with database.transaction() as connection:
        if lock_class(connection, klass.code) and connection.execute(same).first():
            _vacate(connection, klass, key)
            _give_seat(connection, klass, key, pupil)


def leave_seat(database: Database, klass: Class, key: str) -> None:
    """The pupil stays in the class, but this browser is no longer theirs."""
    with database.transaction() as connection:
        if lock_class(connection, klass.code):
            _vacate(connection, klass, key)


def replace_card(database: Database, code: str, id: int) -> None:
    """The old one stops working, and every browser loses the seat."""
    with database.transaction(announce=code) as connection:
        change_class(connection, code)
        one = update(pupils).where(pupils.c.code == code, pupils.c.seat == id)
        connection.execute(one.values(card=_new_card()))
        theirs = pupil_devices.c.code == code, pupil_devices.c.seat == id
        connection.execute(delete(pupil_devices).where(*theirs))


def note_presence(database: Database, klass: Class, here: Sequence[Pupil]) -> None:
    """It is a use of the class too, so its year begins again."""
    lately, is_meeting = now() - SEEN_AGAIN_AFTER, klass.is_meeting
    come = {pupil.id for pupil in here if is_meeting and pupil.meeting < klass.meeting}
    ids = [pupil.id for pupil in here if pupil.id in come or not pupil.seen or pupil.seen < lately]
    if not ids:
        return
    with database.transaction() as connection:
        if not lock_class(connection, klass.code):  # Which also tells the presenter.
            return
        connection.execute(
            update(classes).filter_by(code=klass.code).values(expires=now() + LIFETIME)
        )
        those = pupils.c.code == klass.code, pupils.c.seat.in_(ids)
        connection.execute(update(pupils).where(*those).values(seen=now()))
        if come:
            _move_on_to(connection, klass.meeting, *those, pupils.c.meeting < klass.meeting)


def renumber_pupil(database: Database, code: str, id: int, number: int) -> None:
    with database.transaction() as connection:
        if lock_class(connection, code):
            one = update(pupils).where(pupils.c.code == code, pupils.c.seat == id)
            connection.execute(one.values(number=number))


def move_pupil(database: Database, klass: Class, pupil: Pupil, moved: Pupil) -> None:
    """Changes nothing if another request has taken the pupil further since they were read."""
    as_read = pupils.c.key_hash == pupil.key_hash, pupils.c.reached == pupil.reached
    place = {"step": moved.step, "reached": moved.reached, "arrived": moved.arrived}
    with database.transaction() as connection:
        if lock_class(connection, pupil.code, at_own_pace_in=klass.meeting):
            connection.execute(update(pupils).where(*as_read).values(place))


def remove_pupil(database: Database, code: str, id: int) -> None:
    """With all their answers. The class's version moves on, so that the phone finds out."""
    with database.transaction(announce=code) as connection:
        change_class(connection, code)
        for table in (votes, marks, attended, pupil_devices, pupils):
            connection.execute(delete(table).where(table.c.code == code, table.c.seat == id))
        for side in (pairings.c.first, pairings.c.second):
            theirs = update(pairings).where(pairings.c.code == code, side == id)
            connection.execute(theirs.values({side: REMOVED}))


def _move_on_to(connection: Connection, meeting: int, *who: ColumnElement[bool]) -> None:
    before = select(pupils.c.code, pupils.c.meeting, pupils.c.seat).where(*who)
    connection.execute(insert(attended).from_select(attended.c.keys(), before))
    connection.execute(update(pupils).where(*who).values(meeting=meeting))


def _vacate(connection: Connection, klass: Class, key: str) -> None:
    """Whoever had this browser is not here, until they open the class on another."""
    device = pupil_devices.c.key_hash == _hash(klass.key_hash, key)
    theirs = select(pupil_devices.c.seat).where(device)
    absent = update(pupils).where(pupils.c.code == klass.code, pupils.c.seat.in_(theirs))
    connection.execute(absent.values(seen=None))
    connection.execute(delete(pupil_devices).where(device))


def _give_seat(connection: Connection, klass: Class, key: str, pupil: Pupil) -> None:
    row = {"key_hash": _hash(klass.key_hash, key), "code": klass.code, "seat": pupil.id}
    connection.execute(insert(pupil_devices).values(row))


def _hash(salt: str, key: str) -> str:
    """The salt is the class's hash, so one device's pupils in two classes cannot be matched."""
    return hash_key(salt + key)


@lru_cache(maxsize=4096)
def _likely_salt(database: Database, code: str) -> str:
    klass = find_class(database, code)
    return klass.key_hash if klass else ""
