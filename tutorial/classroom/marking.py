"""From attempts to marks, by the same rule as a meeting's results."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from tutorial.classroom.results import attempts_at
from tutorial.lessons.attempt import knows_rule
from tutorial.lessons.lesson import Lesson
from tutorial.store import marks
from tutorial.store.classes import Class
from tutorial.store.database import Database
from tutorial.store.marks import Mark
from tutorial.store.meetings import Meeting
from tutorial.store.register import read_register


def mark_for(
    lesson: Lesson, meeting: int, seat: int, stored: Mapping[str, Sequence[str]], when: datetime
) -> Mark:
    tasks = lesson.marked_tasks
    tried = ((task, attempts_at(lesson, task, stored.get(task.id, ()))) for task in tasks)
    results = {task.id: knows_rule(lesson, attempts) for task, attempts in tried if attempts}
    known = " ".join(id for id, result in results.items() if result)
    # An attempt that broke some other rule says nothing of this one.
    missed = " ".join(id for id, result in results.items() if result is False)
    return Mark(meeting, seat, known, missed, "", "", when, None)


def mark_meeting(database: Database, klass: Class, meeting: Meeting, lesson: Lesson) -> list[Mark]:
    """Those of a meeting that is over can never change, so they are stored."""
    register = read_register(database, meeting.code, meeting.number)
    by_pupil: dict[int, dict[str, list[str]]] = {}
    for step, everybody in register.attempts.items():
        for seat, attempts in everybody.items():
            by_pupil.setdefault(seat, {})[step] = attempts
    made = [
        mark_for(lesson, meeting.number, seat, stored, register.answered.get(seat, meeting.created))
        for seat, stored in by_pupil.items()
    ]
    if meeting.number < klass.meeting:
        marks.keep_marks(database, meeting, made)
    return made
