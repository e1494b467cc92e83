"""The lesson plan: what a teacher does in which minutes."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise, starmap
from math import ceil
from typing import NamedTuple

from tutorial.classroom import votes
from tutorial.classroom.results import rules_tested
from tutorial.classroom.votes import Group
from tutorial.classroom.worksheet import exercises
from tutorial.core.message import Message
from tutorial.lessons.lesson import Chapter, Lesson, Step

# Estimates for a class that reads along and votes, not measurements.
_JOINING_MINUTES = 3
_STEP_SECONDS, _MOVE_SECONDS, _QUESTION_SECONDS, _EXERCISE_SECONDS = 20, 45, 180, 60
_DECISION_ON_PAPER_SECONDS = 120


class Span(NamedTuple):
    """In minutes since the start."""

    start: int
    end: int


class PlannedNote(NamedTuple):
    text: Message | None
    task: int | None = None  # In a test or at a decision: its number on the worksheet,
    title: Message | None = None  # and its title.
    answers: Sequence[Group] = ()  # A decision's right ones,
    why: Message | None = None  # and why they are.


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
        return sum(step.is_put_to_class for step in self.chapter.steps)


class PlannedRule(NamedTuple):
    rule: Message
    tasks: list[int]  # Those that test it, of the ones that the plan names.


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
    named = {task.id: numbers[task.id] for task in lesson.tasks if lesson.is_test or task.decision}
    joining, *spans, worksheet = _spans(lesson)
    return Plan(
        joining=joining,
        chapters=[
            PlannedChapter(span, chapter, list(_notes(lesson, chapter, named)))
            for span, chapter in zip(spans, lesson.chapters, strict=True)
        ],
        worksheet=worksheet if numbers and can_print_worksheet else None,
        rules=[
            PlannedRule(rule, [named[step.id] for step in steps if step.id in named])
            for rule, steps in rules_tested(lesson)
            if steps[0].names_rule
        ],
    )


def minutes_for(lesson: Lesson, *, with_worksheet: bool) -> int:
    """As in its plan, without the work of finding its answers."""
    return _spans(lesson)[-1 if with_worksheet else -2].end


def _spans(lesson: Lesson) -> list[Span]:
    chapters = (map(_seconds, chapter.steps) for chapter in lesson.chapters)
    worksheet = (
        _DECISION_ON_PAPER_SECONDS if exercise.step.decision else _EXERCISE_SECONDS
        for exercise in exercises(lesson)
    )
    minutes = _JOINING_MINUTES, *(ceil(sum(part) / 60) for part in (*chapters, worksheet))
    return list(starmap(Span, pairwise(accumulate(minutes, initial=0))))


def _notes(
    lesson: Lesson, chapter: Chapter, task_numbers: Mapping[str, int]
) -> Iterator[PlannedNote]:
    """A test's all fit on a page. Of a lesson's, each chapter's first and those that ask."""
    earlier = None
    for step in chapter.steps:
        written = step.texts.get("note")
        note, earlier = None if written == earlier else written, written  # Puzzles share theirs.
        if step.id in task_numbers:
            title, answers = step.texts.get("title"), votes.right_answers(lesson, step)
            yield PlannedNote(note, task_numbers[step.id], title, answers, step.texts.get("right"))
        elif note and (lesson.is_test or step.question or step is chapter.steps[0]):
            yield PlannedNote(note)


def _seconds(step: Step) -> int:
    if step.question or step.decision:
        return _QUESTION_SECONDS
    return _MOVE_SECONDS if step.is_put_to_class else _STEP_SECONDS
