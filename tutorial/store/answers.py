"""What pupils answer: votes with the class, attempts at their own pace, and shows of hands."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, DateTime, Select, bindparam, delete, insert, select, text

from tutorial.store.classes import Class, lock_class, lock_if_unchanged
from tutorial.store.database import Database, now
from tutorial.store.pupils import Pupil
from tutorial.store.tables import Text, hands, votes

ATTEMPT_LIMIT = 20  # Different ones, by one pupil at one task.

# Both databases take this upsert as it is. It writes nothing for a pupil who has been removed.
_UPSERT = """
    INSERT INTO votes (code, seat, meeting, step, vote, attempts, after_reveal, touched)
    SELECT code, seat, :meeting, :step, :vote, :attempts, :after_reveal, :now
    FROM seats WHERE key_hash = :key_hash
    ON CONFLICT (code, meeting, step, seat) DO UPDATE SET {0} = excluded.{0}, touched = :now
"""
_TEXTS = [bindparam(name, type_=Text) for name in ("step", "vote", "attempts")]
_NOW = bindparam("now", type_=DateTime, callable_=lambda: now())
_WRITE_VOTE = text(_UPSERT.format("vote")).bindparams(*_TEXTS, _NOW)
_WRITE_ATTEMPTS = text(_UPSERT.format("attempts")).bindparams(*_TEXTS, _NOW)


def cast_vote(database: Database, klass: Class, pupil: Pupil, vote: str) -> bool:
    """Replaces the pupil's vote at the class's step, and returns once that is on the disk.

    False, with nothing written, if the teacher has done anything since the class was read."""
    row = dict[str, object](step=klass.step, vote=vote, attempts="", key_hash=pupil.key_hash)
    with database.transaction() as connection:
        if not lock_if_unchanged(connection, klass):
            return False
        row |= {"meeting": klass.meeting, "after_reveal": klass.has_seen(klass.step)}
        return connection.execute(_WRITE_VOTE, row).rowcount == 1


def add_attempt(database: Database, klass: Class, pupil: Pupil, step: str, attempt: str) -> bool:
    """At the pupil's own pace. False if the class has been called back, or the pupil removed."""
    with database.transaction() as connection:
        if not lock_class(connection, pupil.code, at_own_pace_in=klass.meeting):
            return False
        return write_attempt(connection, pupil, klass.meeting, step, attempt, klass.has_seen(step))


def write_attempt(
    connection: Connection, pupil: Pupil, meeting: int, step: str, attempt: str, late: bool = False
) -> bool:
    """`late` if the class has been shown the answer."""
    mine = _own(pupil).where(votes.c.meeting == meeting, votes.c.step == step)
    earlier = connection.execute(mine).first()
    attempts = list(dict.fromkeys([*(earlier.attempts.splitlines() if earlier else ()), attempt]))
    row = {"meeting": meeting, "step": step, "vote": attempt, "key_hash": pupil.key_hash}
    row |= {"attempts": "\n".join(attempts[:ATTEMPT_LIMIT]), "after_reveal": late}
    return connection.execute(_WRITE_ATTEMPTS, row).rowcount == 1


def own_attempts(database: Database, pupil: Pupil, meeting: int) -> dict[str, list[str]]:
    """By step, the earliest first."""
    with database.transaction() as connection:
        return attempts_of(connection, pupil, meeting)


def own_times(database: Database, pupil: Pupil) -> dict[tuple[int, str], datetime | None]:
    """Of the last attempt, by the meeting and the step."""
    with database.transaction() as connection:
        return {(row.meeting, row.step): row.touched for row in connection.execute(_own(pupil))}


def attempts_of(connection: Connection, pupil: Pupil, meeting: int) -> dict[str, list[str]]:
    rows = connection.execute(_own(pupil).where(votes.c.meeting == meeting))
    return {row.step: in_order(row.attempts, row.vote) for row in rows}


def count_hands(database: Database, klass: Class, step: str, raised: Mapping[str, int]) -> None:
    """Replaces the show of hands at that step."""
    place = {"code": klass.code, "meeting": klass.meeting, "step": step}
    with database.transaction() as connection:
        if lock_class(connection, klass.code):
            connection.execute(delete(hands).filter_by(**place))
            for vote, count in raised.items():
                connection.execute(insert(hands).values(**place, vote=vote, raised=count))


def in_order(attempts: str, vote: str) -> list[str]:
    """A row's attempts, the earliest first. A vote that is still open stands for the first."""
    return attempts.splitlines() or [vote]


def _own(pupil: Pupil) -> Select[Any]:
    return select(votes).where(votes.c.code == pupil.code, votes.c.seat == pupil.id)
