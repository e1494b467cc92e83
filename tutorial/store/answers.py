"""What pupils answer: votes with the class, attempts at their own pace, and shows of hands."""

from collections.abc import Mapping

from sqlalchemy import Connection, bindparam, delete, insert, select, text

from tutorial.store.classes import Class, lock_class, lock_if_unchanged
from tutorial.store.database import Database
from tutorial.store.pupils import Pupil
from tutorial.store.tables import Text, hands, votes

ATTEMPT_LIMIT = 20  # Different ones, by one pupil at one task.

# Both databases take this upsert as it is. It writes nothing for a pupil who has been removed.
_UPSERT = """
    INSERT INTO votes (code, seat, step, vote, attempts, after_reveal)
    SELECT code, seat, :step, :vote, :attempts, :after_reveal FROM seats WHERE key_hash = :key_hash
    ON CONFLICT (code, step, seat) DO UPDATE SET {0} = excluded.{0}
"""
_TEXTS = [bindparam(name, type_=Text) for name in ("step", "vote", "attempts")]
_WRITE_VOTE = text(_UPSERT.format("vote")).bindparams(*_TEXTS)
_WRITE_ATTEMPTS = text(_UPSERT.format("attempts")).bindparams(*_TEXTS)


def cast_vote(database: Database, klass: Class, pupil: Pupil, vote: str) -> bool:
    """Replaces the pupil's vote at the class's step, and returns once that is on the disk.

    False, with nothing written, if the teacher has done anything since the class was read."""
    row = {"step": klass.step, "vote": vote, "attempts": "", "key_hash": pupil.key_hash}
    with database.transaction() as connection:
        if not lock_if_unchanged(connection, klass):
            return False
        is_late = klass.has_seen(klass.step)
        return connection.execute(_WRITE_VOTE, {**row, "after_reveal": is_late}).rowcount == 1


def add_attempt(
    database: Database, pupil: Pupil, step: str, attempt: str, after_reveal: bool = False
) -> bool:
    """At the pupil's own pace. False if the class has been called back, or the pupil removed."""
    row = {"step": step, "vote": attempt, "after_reveal": after_reveal, "key_hash": pupil.key_hash}
    with database.transaction() as connection:
        if not lock_class(connection, pupil.code, at_own_pace=True):
            return False
        attempts = list(dict.fromkeys([*_recorded(connection, pupil, step), attempt]))
        lines = "\n".join(attempts[:ATTEMPT_LIMIT])
        return connection.execute(_WRITE_ATTEMPTS, {**row, "attempts": lines}).rowcount == 1


def own_attempts(database: Database, pupil: Pupil) -> dict[str, list[str]]:
    """By step, the earliest first."""
    query = select(votes).where(votes.c.code == pupil.code, votes.c.seat == pupil.id)
    with database.transaction() as connection:
        return {row.step: in_order(row.attempts, row.vote) for row in connection.execute(query)}


def count_hands(database: Database, code: str, step: str, raised: Mapping[str, int]) -> None:
    """Replaces the show of hands at that step."""
    with database.transaction() as connection:
        if lock_class(connection, code):
            connection.execute(delete(hands).where(hands.c.code == code, hands.c.step == step))
            for vote, count in raised.items():
                connection.execute(
                    insert(hands).values(code=code, step=step, vote=vote, raised=count)
                )


def in_order(attempts: str, vote: str) -> list[str]:
    """A row's attempts, the earliest first. A vote that is still open stands for the first."""
    return attempts.splitlines() or [vote]


def _recorded(connection: Connection, pupil: Pupil, step: str) -> list[str]:
    mine = votes.c.code == pupil.code, votes.c.seat == pupil.id, votes.c.step == step
    return (connection.scalar(select(votes.c.attempts).where(*mine)) or "").splitlines()
