"""The mistakes that one pupil has made more than once."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from tutorial.classroom.gradebook import Gradebook
from tutorial.classroom.results import attempts_at
from tutorial.classroom.votes import Group
from tutorial.core.message import Message
from tutorial.lessons.attempt import ILLEGAL, RIGHT, SHOWN, Attempt, knows_rule, settled
from tutorial.lessons.lesson import Lesson, Step
from tutorial.store.answers import own_attempts, own_times
from tutorial.store.database import Database
from tutorial.store.meetings import Meeting
from tutorial.store.pupils import Pupil


class Repeated(NamedTuple):
    rule: Message  # Of the latest task at which it was made,
    words: tuple[Message, ...]  # and what was wrong there.
    days: list[date]  # One for each time.
    is_mended: bool  # They have shown that rule since.


def repeated(
    database: Database, book: Gradebook, pupil: Pupil, own_lesson: Callable[[Meeting], Lesson]
) -> list[Repeated]:
    """The commonest first. It counts once at a task, however often the pupil tried it there."""
    days: dict[object, list[date]] = defaultdict(list)
    latest: dict[object, Repeated] = {}
    showings, times = book.showings(pupil), own_times(database, pupil)
    for column, mark in book.work_of(pupil):
        if column.lesson is None:
            continue
        lesson = own_lesson(column.meeting)
        stored = own_attempts(database, pupil, column.meeting.number)
        for task in lesson.tasks:
            rule, attempts = (
                column.rules[task.id],
                attempts_at(lesson, task, stored.get(task.id, ())),
            )
            for kind, made in {_kind(it, rule): it for it in _wrong(lesson, attempts)}.items():
                last = showings[rule][-1] if showings[rule] else None
                is_mended = last is not None and last.is_known and last.column is not column
                days[kind].append((times[mark.meeting, task.id] or mark.touched).date())
                latest[kind] = Repeated(task.rule, _words(task, made), days[kind], is_mended)
    return sorted((it for it in latest.values() if it.days[1:]), key=lambda it: -len(it.days))


def _wrong(lesson: Lesson, attempts: list[Attempt]) -> list[Attempt]:
    """As in a meeting's results: a first attempt against any rule, and the one that decided."""
    first = [made for made in attempts[:1] if made.kind == ILLEGAL]
    decided = None if knows_rule(lesson, attempts) else settled(lesson, attempts)
    return [*first, *([decided] if decided and decided.kind != RIGHT else [])]


def _words(task: Step, made: Attempt) -> tuple[Message, ...]:
    if task.question and made.guess is not None and not made.mistake:
        numbers = {"guess": made.guess, "answer": task.question.answer}
        return (Message("answered {guess} instead of {answer}", **numbers),)
    return Group.of(task, made).remarks


def _kind(made: Attempt, rule: str) -> object:
    """The same mistake with other cards or numbers is of the same kind."""
    if made.rule:
        return made.rule
    if made.mistake:
        return made.mistake.text
    return rule, made.kind == SHOWN
