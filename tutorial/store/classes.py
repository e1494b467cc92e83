"""A class, as its teacher starts, steers and ends it.

Here and in the modules on its pupils, meetings, answers, marks and rounds, a function that takes
the database is one transaction, and each write first locks its class's row.
"""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Executable, bindparam, delete, select, update

from tutorial.store.database import Database, DatabaseDown, now, upsert
from tutorial.store.row_versions import Version
from tutorial.store.tables import classes, pupils, votes

LIFETIME = timedelta(days=365)  # From its last use.
MEETING_ENDS_AFTER = timedelta(hours=3)  # With no press of the teacher's.
NAME_LIMIT = 60
_CODE_TRIES = 100

# Every pupil's request runs these, and building a query takes longer than running it.
IS_RUNNING = classes.c.expires > bindparam("now", callable_=lambda: now())
_BY_CODE = select(classes).where(IS_RUNNING, classes.c.code == bindparam("value"))
_BY_KEY = select(classes).where(IS_RUNNING, classes.c.key_hash == bindparam("value"))
_LOCK = (
    update(classes)
    .where(classes.c.code == bindparam("value"))
    .values(activity=classes.c.activity + 1)
)
_LOCK_AT_OWN_PACE = _LOCK.where(classes.c.own_pace, classes.c.meeting == bindparam("in_meeting"))
_LOCK_AT_VERSION = _LOCK.where(classes.c.version == bindparam("seen"))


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
    name: str = ""
    meeting: int = 0  # The number of the latest. Everything from `game` to `revealed` is about it.
    round: int | None = None  # The number of the round of games that the class is at, if any.
    led: datetime | None = None  # The teacher's last press. None once they have ended the meeting.

    @property
    def meeting_left(self) -> timedelta:
        """Pupils who go at their own pace may take days over it."""
        if self.own_pace and self.round is None:
            return self.expires - now()
        return self.led + MEETING_ENDS_AFTER - now() if self.led else timedelta()

    @property
    def is_led(self) -> bool:
        """The phones follow the teacher's slides."""
        return self.is_meeting and not self.own_pace and self.round is None

    @property
    def is_meeting(self) -> bool:
        return self.meeting_left > timedelta()

    def has_seen(self, step: str) -> bool:
        return step in self.revealed.split()

    @property
    def teachers_version(self) -> Version:
        return Version(classes.c.version, self.code, self.version)

    @property
    def pupils_version(self) -> Version:
        return Version(classes.c.activity, self.code, self.activity)


def start_class(database: Database, key: str, **fields: Any) -> Class:
    with database.transaction() as connection:
        unless_taken = upsert(connection, classes).on_conflict_do_nothing(index_elements=["code"])
        for _ in range(_CODE_TRIES):
            # No leading zero, which a person or a spreadsheet would drop.
            code = str(100_000 + secrets.randbelow(900_000))
            started = Class(code, hash_key(key), now(), now() + LIFETIME, led=now(), **fields)
            if connection.execute(unless_taken.values(asdict(started))).rowcount:
                return started
    raise DatabaseDown("Nearly every class code is in use.")


def find_class(database: Database, code: str) -> Class | None:
    return _find(database, _BY_CODE, code)


def class_with_key(database: Database, key: str) -> Class | None:
    return _find(database, _BY_KEY, hash_key(key))


def steer(database: Database, code: str, closes_votes: bool = False, **changes: Any) -> None:
    """Changes the class's `step`, `phase`, `own_pace`, `revealed`, `round` or `led`.

    A closed vote is a first attempt."""
    with database.transaction(announce=code) as connection:
        change_class(connection, code, **{"led": now(), **changes})
        if closes_votes:
            close_votes(connection, code)


def let_go(database: Database, code: str, step: str, phase: str, earlier: Collection[str]) -> None:
    """Pupils who got this far alone resume. The others set off from the class's step."""
    behind = pupils.c.reached.in_(["", *earlier])
    with database.transaction(announce=code) as connection:
        change_class(connection, code, own_pace=True, led=now(), step=step, phase=phase)
        close_votes(connection, code)
        everyone = update(pupils).where(pupils.c.code == code)
        connection.execute(everyone.values(arrived=now()))
        connection.execute(everyone.where(behind).values(step=step, reached=step))


def rename_class(database: Database, code: str, name: str) -> None:
    with database.transaction(announce=code) as connection:
        change_class(connection, code, name=name)


def delete_class(database: Database, code: str) -> None:
    with database.transaction(announce=code) as connection:
        connection.execute(delete(classes).where(classes.c.code == code))


def lock_class(connection: Connection, code: str, *, at_own_pace_in: int | None = None) -> bool:
    """Whether the class is there, and at its own pace in that meeting if that is asked. If so, it
    stays so until the commit, and its activity moves on."""
    if at_own_pace_in is None:
        return connection.execute(_LOCK, {"value": code}).rowcount == 1
    asked = {"value": code, "in_meeting": at_own_pace_in}
    return connection.execute(_LOCK_AT_OWN_PACE, asked).rowcount == 1


def lock_if_unchanged(connection: Connection, klass: Class) -> bool:
    """As `lock_class`, if the teacher has done nothing since the class was read."""
    as_read = {"value": klass.code, "seen": klass.version}
    return connection.execute(_LOCK_AT_VERSION, as_read).rowcount == 1


def change_class(connection: Connection, code: str, **changes: Any) -> None:
    """Locks the class and moves its version on, which puts every page of it out of date."""
    mine = update(classes).where(classes.c.code == code)
    connection.execute(
        mine.values(version=classes.c.version + 1, expires=now() + LIFETIME, **changes)
    )


def hash_key(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def _find(database: Database, query: Executable, value: str) -> Class | None:
    with database.transaction() as connection:
        row = connection.execute(query, {"value": value}).first()
    return Class(*row) if row else None


def close_votes(connection: Connection, code: str) -> None:
    latest = select(classes.c.meeting).where(classes.c.code == code).scalar_subquery()
    own = votes.c.code == code, votes.c.meeting == latest
    still_open = update(votes).where(*own, votes.c.attempts == "")
    connection.execute(still_open.values(attempts=votes.c.vote))
