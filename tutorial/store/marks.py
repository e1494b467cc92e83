"""How each pupil did at a meeting or a piece of homework, so that a gradebook judges nothing anew.

The attempts stay the truth, and a mark is only ever worked out from them.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, exists, select, update

from tutorial.store.answers import attempts_of, write_attempt
from tutorial.store.classes import lock_class
from tutorial.store.database import Database, upsert
from tutorial.store.meetings import Meeting
from tutorial.store.pupils import Pupil
from tutorial.store.tables import marks, meetings, pupils


class Mark(NamedTuple):
    meeting: int
    seat: int  # The pupil's id.
    known: str  # The tasks that count as right, with spaces between their ids.
    missed: str  # The others that were tried.
    # In homework, as in `Pupil`:
    step: str
    reached: str
    touched: datetime
    finished: datetime | None


_MARKS = select(*(marks.c[name] for name in Mark._fields))


def marks_of(
    database: Database, code: str, *, meeting: int | None = None, seat: int | None = None
) -> list[Mark]:
    with database.transaction() as connection:
        return _read(connection, code, meeting=meeting, seat=seat)


def keep_marks(database: Database, meeting: Meeting, made: Iterable[Mark]) -> None:
    """For a meeting that is over. A pupil who has been removed meanwhile gets none."""
    code = meeting.code
    with database.transaction() as connection:
        if lock_class(connection, code):
            here = set(connection.scalars(select(pupils.c.seat).where(pupils.c.code == code)))
            if rows := [{**mark._asdict(), "code": code} for mark in made if mark.seat in here]:
                connection.execute(upsert(connection, marks).on_conflict_do_nothing(), rows)
            one = update(meetings).where(
                meetings.c.code == code, meetings.c.number == meeting.number
            )
            connection.execute(one.values(is_marked=True))


def work_on_homework(
    database: Database,
    homework: Meeting,
    pupil: Pupil,
    attempt: tuple[str, str] | None,
    marking: Callable[[Mark | None, Mapping[str, Sequence[str]]], Mark],
) -> None:
    """Adds an attempt, given as its step and its text, and stores the mark that comes of it.

    `marking` gets the earlier mark and all the attempts. Nothing is written for homework that has
    been withdrawn, or for a pupil who has been removed."""
    code, number = homework.code, homework.number
    is_set = exists().where(meetings.c.code == code, meetings.c.number == number)
    is_pupil = exists().where(pupils.c.key_hash == pupil.key_hash)
    with database.transaction() as connection:
        if not (lock_class(connection, code) and connection.scalar(select(is_set & is_pupil))):
            return
        if attempt:
            write_attempt(connection, pupil, number, *attempt)
        earlier = next(iter(_read(connection, code, meeting=number, seat=pupil.id)), None)
        row = {**marking(earlier, attempts_of(connection, pupil, number))._asdict(), "code": code}
        keys = ["code", "meeting", "seat"]
        writing = upsert(connection, marks).on_conflict_do_update(index_elements=keys, set_=row)
        connection.execute(writing.values(row))


def _read(connection: Connection, code: str, **only: int | None) -> list[Mark]:
    which = (marks.c[name] == value for name, value in only.items() if value is not None)
    return list(map(Mark._make, connection.execute(_MARKS.where(marks.c.code == code, *which))))
