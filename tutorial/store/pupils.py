"""The pupils of a class, each known by the key that their browser holds."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import and_, bindparam, delete, func, insert, select, update

from tutorial.store.classes import IS_RUNNING, Class, change_class, find_class, hash_key, lock_class
from tutorial.store.database import Database, now
from tutorial.store.tables import classes, pupils, votes

PUPIL_LIMIT = 200

# Every pupil's request runs one of these, so they are built beforehand.
_THEIRS = votes.c.code == pupils.c.code, votes.c.seat == pupils.c.seat
_CLASS_AND_PUPIL = (
    select(classes, pupils, votes.c.vote)
    .outerjoin_from(classes, pupils, pupils.c.key_hash == bindparam("hash"))
    .outerjoin(votes, and_(*_THEIRS, votes.c.step == classes.c.step))
    .where(IS_RUNNING, classes.c.code == bindparam("code"))
)
_ALL_PUPILS = (
    select(pupils, votes.c.vote)
    .outerjoin(votes, and_(*_THEIRS, votes.c.step == bindparam("step")))
    .where(pupils.c.code == bindparam("code"))
)


@dataclass(frozen=True)
class Pupil:
    code: str  # The class's.
    id: int  # From 0 in each class, in the order of joining.
    key_hash: str
    number: int | None  # In the register.
    # At the pupil's own pace. Both steps are empty until the pupil has been let go.
    step: str
    reached: str  # Every task before this step has been solved.
    arrived: datetime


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
    with database.transaction() as connection:
        rows = connection.execute(_ALL_PUPILS, {"code": klass.code, "step": klass.step}).all()
    everyone = (Attendance(klass, Pupil(*fields), vote) for *fields, vote in rows)
    return {by_hash[a.pupil.key_hash]: a for a in everyone if a.pupil.key_hash in by_hash}


def add_pupil(database: Database, klass: Class, key: str, number: int | None) -> Pupil | None:
    """The same key gets the same pupil. None if the class is full or gone."""
    key_hash = _hash(klass.key_hash, key)
    with database.transaction() as connection:
        if not lock_class(connection, klass.code):
            return None
        if known := connection.execute(select(pupils).where(pupils.c.key_hash == key_hash)).first():
            return Pupil(*known)
        taken = select(func.count(), func.max(pupils.c.seat)).where(pupils.c.code == klass.code)
        count, last = connection.execute(taken).one()
        if count >= PUPIL_LIMIT:
            return None
        pupil = Pupil(klass.code, last + 1 if count else 0, key_hash, number, "", "", now())
        connection.execute(insert(pupils).values(astuple(pupil)))
    return pupil


def renumber_pupil(database: Database, code: str, id: int, number: int) -> None:
    with database.transaction() as connection:
        if lock_class(connection, code):
            one = update(pupils).where(pupils.c.code == code, pupils.c.seat == id)
            connection.execute(one.values(number=number))


def move_pupil(database: Database, pupil: Pupil, moved: Pupil) -> None:
    """Changes nothing if another request has taken the pupil further since they were read."""
    as_read = pupils.c.key_hash == pupil.key_hash, pupils.c.reached == pupil.reached
    place = {"step": moved.step, "reached": moved.reached, "arrived": moved.arrived}
    with database.transaction() as connection:
        if lock_class(connection, pupil.code, at_own_pace=True):
            connection.execute(update(pupils).where(*as_read).values(place))


def remove_pupil(database: Database, code: str, id: int) -> None:
    """With all their answers. The class's version moves on, so that the phone finds out."""
    with database.transaction(announce=code) as connection:
        change_class(connection, code)
        for table in (votes, pupils):
            connection.execute(delete(table).where(table.c.code == code, table.c.seat == id))


def _hash(salt: str, key: str) -> str:
    """The salt is the class's hash, so one device's pupils in two classes cannot be matched."""
    return hash_key(salt + key)


@lru_cache(maxsize=4096)
def _likely_salt(database: Database, code: str) -> str:
    klass = find_class(database, code)
    return klass.key_hash if klass else ""
