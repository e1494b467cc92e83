"""A class over its term: each pupil at each meeting and piece of homework, and at each rule."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from tutorial.classroom.homework import is_late
from tutorial.classroom.marking import mark_meeting
from tutorial.classroom.results import PASS_MARK
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson, Step
from tutorial.store import marks, meetings, pupils
from tutorial.store.classes import Class
from tutorial.store.database import Database
from tutorial.store.marks import Mark
from tutorial.store.meetings import Meeting
from tutorial.store.pupils import Pupil


@dataclass(frozen=True)
class Column:
    meeting: Meeting
    lesson: Lesson | None  # None if it can no longer be read, as when its game has been removed.
    marks: Mapping[int, Mark]  # By the pupil's id.

    @cached_property
    def tasks(self) -> int:
        """Of a meeting, only those that somebody answered: the class may not have got further."""
        if self.meeting.due and self.lesson:
            return len(self.lesson.marked_tasks)
        return len({id for m in self.marks.values() for id in f"{m.known} {m.missed}".split()})

    @cached_property
    def rules(self) -> dict[str, str]:
        """Each task's. The same words are the same rule, in whichever lesson of the game."""
        tasks = self.lesson.tasks if self.lesson else ()
        own = f"{self.meeting.game} {self.meeting.lesson}"  # A title or "Step 3" is no shared rule.
        return {
            task.id: f"{self.meeting.game if 'rule' in task.texts else own} {task.rule!r}"
            for task in tasks
        }

    def cell(self, pupil: Pupil) -> "Cell | None":
        """None if they did nothing there."""
        mark, due = self.marks.get(pupil.id), self.meeting.due
        if mark is None:
            return None
        state = ""
        if due:
            state = "begun" if not mark.finished else "late" if is_late(due, mark.finished) else ""
        return Cell(len(mark.known.split()), self.tasks, state)


class Cell(NamedTuple):
    right: int
    tasks: int
    state: str  # Of homework: "begun" or "late". Otherwise it is empty.

    @property
    def is_good(self) -> bool:
        return self.right >= PASS_MARK * self.tasks


class Showing(NamedTuple):
    """How one pupil did at one rule, in one meeting or piece of homework."""

    column: Column
    day: date
    followed: int
    answers: int

    @property
    def is_known(self) -> bool:
        return self.followed >= PASS_MARK * self.answers


class ClassRule(NamedTuple):
    """One that too few pupils have."""

    lesson: Lesson  # In which it was last asked,
    task: Step  # and where.
    lacking: list[Pupil]
    asked: int  # How many pupils have ever answered it.


@dataclass(frozen=True)
class Gradebook:
    pupils: list[Pupil]
    columns: list[Column]  # The earliest first.

    @staticmethod
    def read(
        database: Database,
        klass: Class,
        lesson_of: Callable[[Meeting], Lesson | None],
        only: Pupil | None = None,
    ) -> "Gradebook":
        """For homework, any pupil's deal of the lesson will do."""
        held = meetings.meetings_of(database, klass.code)
        stored: dict[int, dict[int, Mark]] = defaultdict(dict)
        for mark in marks.marks_of(database, klass.code):
            stored[mark.meeting][mark.seat] = mark
        columns = []
        for meeting in held:
            lesson, found = lesson_of(meeting), stored[meeting.number]
            if lesson and not (meeting.due or meeting.is_marked):
                found = {m.seat: m for m in mark_meeting(database, klass, meeting, lesson)}
            columns.append(Column(meeting, lesson, found))
        return Gradebook([only] if only else pupils.pupils_of(database, klass.code), columns)

    def showings(self, pupil: Pupil) -> dict[str, list[Showing]]:
        """By rule, the earliest first. The last says whether the pupil has it now."""
        found: dict[str, list[Showing]] = defaultdict(list)
        for column, mark in self.work_of(pupil):
            for rule, (followed, answers) in _by_rule(column, mark).items():
                found[rule].append(Showing(column, mark.touched.date(), followed, answers))
        return found

    @cached_property
    def has_now(self) -> dict[int, dict[str, bool]]:
        """By the pupil's id and then by rule: the last of `showings`, without the others."""
        return {pupil.id: self._has_now(pupil) for pupil in self.pupils}

    @cached_property
    def tasks(self) -> dict[str, tuple[Lesson, Step]]:
        """For each rule, the latest task that asked for it."""
        return {
            rule: (column.lesson, column.lesson.by_id[id])
            for column in self.columns
            if column.lesson
            for id, rule in column.rules.items()
        }

    def name_of(self, rule: str) -> Message:
        return self.tasks[rule][1].rule

    def to_teach(self) -> list[ClassRule]:
        """The rules that fewer pupils have than a class should, those that most lack first."""
        asked: Counter[str] = Counter()
        lacking: dict[str, list[Pupil]] = defaultdict(list)
        for pupil in self.pupils:
            asked.update(self.has_now[pupil.id].keys())
            for rule, is_known in self.has_now[pupil.id].items():
                if not is_known:
                    lacking[rule].append(pupil)
        found = (ClassRule(*self.tasks[rule], who, asked[rule]) for rule, who in lacking.items())
        shaky = (it for it in found if it.asked - len(it.lacking) < PASS_MARK * it.asked)
        return sorted(shaky, key=lambda rule: -len(rule.lacking))

    def _has_now(self, pupil: Pupil) -> dict[str, bool]:
        found: dict[str, bool] = {}
        for column, mark in self.work_of(pupil):
            for rule, (followed, answers) in _by_rule(column, mark).items():
                found[rule] = followed >= PASS_MARK * answers
        return found

    def work_of(self, pupil: Pupil) -> Iterator[tuple[Column, Mark]]:
        """In the order in which it was done, since homework may be done after the next meeting."""
        done = ((c, mark) for c in self.columns if (mark := c.marks.get(pupil.id)))
        return iter(sorted(done, key=lambda pair: pair[1].touched))


def _by_rule(column: Column, mark: Mark) -> dict[str, tuple[int, int]]:
    """How many of the pupil's answers followed each rule, and how many there were."""
    counts: dict[str, tuple[int, int]] = {}
    for tasks, point in ((mark.known, 1), (mark.missed, 0)):
        for rule in filter(None, map(column.rules.get, tasks.split())):
            followed, answers = counts.get(rule, (0, 0))
            counts[rule] = followed + point, answers + 1
    return counts
