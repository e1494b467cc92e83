"""A class's meetings and its homework. Each keeps its lesson's text as it was then.

A number is the class's version at the time, so none is ever used twice.
"""

from dataclasses import asdict, dataclass, replace
from datetime import date, datetime
from typing import Any

from sqlalchemy import Connection, Row, delete, exists, insert, select, update

from tutorial.store.classes import Class, change_class, close_votes, lock_if_unchanged
from tutorial.store.database import Database, now, upsert
from tutorial.store.tables import hands, marks, meetings, pupils, votes

MEETING_LIMIT = 200  # With the homework.


@dataclass(frozen=True, kw_only=True)
class Meeting:
    """With a `due` date it is homework, which each pupil does alone."""

    code: str
    number: int = 0
    created: datetime
    due: date | None = None
    game: str
    lesson: str
    catalogue: str | None  # None, like the source, if an earlier version began it.
    source: str | None
    seed: int = 1
    level: int | None = None
    is_marked: bool = False  # It is over, and its marks are stored.


def keep_meeting(database: Database, meeting: Meeting) -> None:
    """Stores a class's first meeting. If it is there already, it keeps any text that it has."""
    with database.transaction() as connection:
        script = {"catalogue": meeting.catalogue, "source": meeting.source}
        keeping = upsert(connection, meetings).on_conflict_do_update(
            index_elements=["code", "number"], set_=script, where=meetings.c.source.is_(None)
        )
        connection.execute(keeping.values(_row(meeting)))


def begin_meeting(
    database: Database, klass: Class, meeting: Meeting, *, drops_unused: bool, **place: str
) -> bool:
    """Ends the present one, and puts the class at `step` and `phase` of the new one.

    With `drops_unused`, the present one is deleted if it has no answers. False, with nothing
    written, if the teacher has done anything since the class was read."""
    with database.transaction(announce=klass.code) as connection:
        if not lock_if_unchanged(connection, klass):
            return False
        close_votes(connection, klass.code)
        if drops_unused and not _has_answers(connection, klass):
            _delete(connection, klass.code, klass.meeting)
        number = _add(connection, klass, meeting)
        lesson = {"game": meeting.game, "lesson": meeting.lesson, "meeting": number}
        afresh = {"own_pace": False, "revealed": "", "round": None, "led": now()}
        change_class(connection, klass.code, **afresh, **lesson, **place)
        everyone = update(pupils).where(pupils.c.code == klass.code)
        connection.execute(everyone.values(step="", reached=""))
    return True


def add_homework(database: Database, klass: Class, homework: Meeting) -> bool:
    """False, with nothing written, if the teacher has done anything since the class was read."""
    with database.transaction(announce=klass.code) as connection:
        if not lock_if_unchanged(connection, klass):
            return False
        _add(connection, klass, homework)
        change_class(connection, klass.code)
    return True


def delete_homework(database: Database, homework: Meeting) -> None:
    with database.transaction(announce=homework.code) as connection:
        change_class(connection, homework.code)
        _delete(connection, homework.code, homework.number)


def find_meeting(database: Database, code: str, number: int) -> Meeting | None:
    query = select(meetings).where(meetings.c.code == code, meetings.c.number == number)
    with database.transaction() as connection:
        row = connection.execute(query).first() if 0 <= number < 2**31 else None
    return _read(row) if row else None


def meetings_of(database: Database, code: str, *, only_homework: bool = False) -> list[Meeting]:
    """The earliest first."""
    query = select(meetings).where(meetings.c.code == code).order_by(meetings.c.number)
    with database.transaction() as connection:
        rows = connection.execute(
            query.where(meetings.c.due.is_not(None)) if only_homework else query
        )
        return list(map(_read, rows))


def _add(connection: Connection, klass: Class, meeting: Meeting) -> int:
    number = klass.version + 1
    connection.execute(insert(meetings).values(_row(replace(meeting, number=number))))
    return number


def _has_answers(connection: Connection, klass: Class) -> bool:
    own = (
        exists().where(t.c.code == klass.code, t.c.meeting == klass.meeting) for t in (votes, hands)
    )
    return any(connection.execute(select(*own)).one())


def _delete(connection: Connection, code: str, number: int) -> None:
    connection.execute(delete(meetings).where(meetings.c.code == code, meetings.c.number == number))
    for table in (votes, marks):
        connection.execute(delete(table).where(table.c.code == code, table.c.meeting == number))


def _row(meeting: Meeting) -> dict[str, Any]:
    return {**asdict(meeting), "seed": str(meeting.seed)}


def _read(row: Row[Any]) -> Meeting:
    return Meeting(**{**row._asdict(), "seed": int(row.seed)})
