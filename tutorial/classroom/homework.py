"""Homework: a lesson that each pupil goes through alone, as a class does at its own pace."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from zlib import crc32

from tutorial.classroom import pace
from tutorial.classroom.marking import mark_for
from tutorial.lessons.attempt import Attempt
from tutorial.lessons.lesson import Lesson, Step
from tutorial.store import marks, meetings
from tutorial.store.classes import Class
from tutorial.store.database import Database, now
from tutorial.store.marks import Mark
from tutorial.store.meetings import Meeting
from tutorial.store.pupils import Pupil

USUAL_TIME = timedelta(days=7)
LISTED_FOR = timedelta(days=14)  # After its date, during a meeting. A pupil's own page has it all.
_LAST_TIME_ZONE = timedelta(hours=12)


def set_homework(database: Database, klass: Class, work: Meeting, due: date) -> bool:
    """Asked twice for the same text, it sets it once.

    False if the teacher has done anything else meanwhile."""
    earlier = meetings.meetings_of(database, klass.code, only_homework=True)
    asked = work.game, work.lesson, work.source, work.level, due
    if any((it.game, it.lesson, it.source, it.level, it.due) == asked for it in earlier):
        return True
    return meetings.add_homework(database, klass, replace(work, due=due))


def own_seed(homework: Meeting, pupil: Pupil) -> int:
    return crc32(f"{homework.seed} {pupil.id}".encode()) + 1


def is_late(due: date, moment: datetime) -> bool:
    """Only once that day is over everywhere, since no pupil's time zone is known."""
    return moment > datetime.combine(due + timedelta(days=1), time()) + _LAST_TIME_ZONE


def placed(lesson: Lesson, pupil: Pupil, mark: Mark | None) -> Pupil:
    """The pupil, at their place in the homework and not in the meeting."""
    first = lesson.steps[0].id
    step, reached = (mark.step, mark.reached) if mark else (first, first)
    return pace.placed(lesson, replace(pupil, step=step, reached=reached), first)


def work(
    database: Database,
    homework: Meeting,
    lesson: Lesson,
    pupil: Pupil,
    step: Step,
    made: Attempt | None = None,
) -> None:
    """The pupil has come to that step, and perhaps made an attempt there."""

    def marking(earlier: Mark | None, attempts: Mapping[str, Sequence[str]]) -> Mark:
        moved = pace.after_visit(lesson, placed(lesson, pupil, earlier), step)
        moved = pace.after_attempt(lesson, moved, step, made) if made else moved
        # Reading it again later does not make it newer than the next meeting.
        touched = earlier.touched if earlier and not made else now()
        finished = (earlier and earlier.finished) or (now() if _is_done(lesson, moved) else None)
        mark = mark_for(lesson, homework.number, pupil.id, attempts, touched)
        return mark._replace(step=moved.step, reached=moved.reached, finished=finished)

    attempt = (step.id, made.text) if made else None
    marks.work_on_homework(database, homework, pupil, attempt, marking)


def _is_done(lesson: Lesson, pupil: Pupil) -> bool:
    """Past the last task; or, in a lesson with none, at the last page."""
    if lesson.tasks:
        return pace.has_passed(lesson, pupil, lesson.tasks[-1])
    return pupil.reached == lesson.steps[-1].id
