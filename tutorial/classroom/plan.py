"""The lesson plan: what a teacher does in which minutes."""

from collections.abc import Iterator, Mapping
from itertools import accumulate, pairwise, starmap
from math import ceil
from typing import NamedTuple

from tutorial.classroom.results import rules_tested
from tutorial.classroom.worksheet import exercises
from tutorial.core.message import Message
from tutorial.lessons.lesson import Chapter, Lesson

# Estimates for a class that reads along and votes, not measurements.
_JOINING_MINUTES = 3
_STEP_SECONDS, _MOVE_SECONDS, _QUESTION_SECONDS, _EXERCISE_SECONDS = 20, 45, 180, 60


class Span(NamedTuple):
    """In minutes since the start."""

    start: int
    end: int


class PlannedNote(NamedTuple):
    text: Message | None
    task: int | None = None  # In a test: its number on the worksheet,
    title: Message | None = None  # and its title.


class PlannedChapter(NamedTuple):
    span: Span
    chapter: Chapter
    notes: list[PlannedNote]

    @property
    def numbers(self) -> tuple[int, int]:
        """Of its first step and its last."""
        return self.chapter.steps[0].index + 1, self.chapter.steps[-1].index + 1

    @property
    def decisions(self) -> int:
        return sum(step.is_task for step in self.chapter.steps)


class PlannedRule(NamedTuple):
    rule: Message
    tasks: list[int]  # In a test: the numbers of those that test it.


class Plan(NamedTuple):
    joining: Span
    chapters: list[PlannedChapter]
    worksheet: Span | None
    rules: list[PlannedRule]

    @property
    def minutes(self) -> int:
        return (self.worksheet or self.chapters[-1].span).end


def plan_of(lesson: Lesson, *, can_print_worksheet: bool) -> Plan:
    """Joining, the chapters and then the worksheet, if there is one, one after another."""
    numbers = {exercise.step.id: number for number, exercise in enumerate(exercises(lesson), 1)}
    task_numbers = {task.id: numbers[task.id] for task in lesson.tasks if lesson.is_test}
    minutes = (
        _JOINING_MINUTES,
        *map(_chapter_minutes, lesson.chapters),
        ceil(len(numbers) * _EXERCISE_SECONDS / 60),
    )
    joining, *spans, worksheet = starmap(Span, pairwise(accumulate(minutes, initial=0)))
    return Plan(
        joining=joining,
        chapters=[
            PlannedChapter(span, chapter, list(_notes(lesson, chapter, task_numbers)))
            for span, chapter in zip(spans, lesson.chapters, strict=True)
        ],
        worksheet=worksheet if numbers and can_print_worksheet else None,
        rules=[
            PlannedRule(rule, [task_numbers[step.id] for step in steps if lesson.is_test])
            for rule, steps in rules_tested(lesson)
        ],
    )


def _notes(
    lesson: Lesson, chapter: Chapter, task_numbers: Mapping[str, int]
) -> Iterator[PlannedNote]:
    """A test's all fit on a page. Of a lesson's, only the questions' and the chapter's first."""
    for step in chapter.steps:
        note = step.texts.get("note")
        if step.id in task_numbers:
            yield PlannedNote(note, task_numbers[step.id], step.texts.get("title"))
        elif note and (lesson.is_test or step.question or step is chapter.steps[0]):
            yield PlannedNote(note)


def _chapter_minutes(chapter: Chapter) -> int:
    seconds = (
        _QUESTION_SECONDS if step.question else _MOVE_SECONDS if step.move else _STEP_SECONDS
        for step in chapter.steps
    )
    return ceil(sum(seconds) / 60)
