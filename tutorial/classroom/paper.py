"""What goes on the lesson plan and the worksheet."""

from math import ceil
from typing import NamedTuple

from tutorial.core.message import Message
from tutorial.lessons import judge
from tutorial.lessons.lesson import Chapter, Lesson, Step

# Estimates for a class that reads along and votes, not measurements.
JOINING_MINUTES = 3
_STEP_SECONDS, _MOVE_SECONDS, _QUESTION_SECONDS, _EXERCISE_SECONDS = 20, 45, 180, 60


class Exercise(NamedTuple):
    step: Step
    ask: tuple[Message, ...]
    answer: Message


def exercises(lesson: Lesson) -> list[Exercise]:
    """Each question is one, unless its step words an exercise of its own."""
    found = []
    for step in lesson.steps:
        if "exercise" in step.texts:
            found.append(Exercise(step, (step.texts["exercise"],), step.texts["solution"]))
        elif step.question:
            ask = tuple(step.texts[key] for key in ("say", "do") if key in step.texts)
            found.append(Exercise(step, ask, judge.solution(step.question)))
    return found


def chapter_minutes(chapter: Chapter) -> int:
    seconds = (
        _QUESTION_SECONDS if step.question else _MOVE_SECONDS if step.move else _STEP_SECONDS
        for step in chapter.steps
    )
    return ceil(sum(seconds) / 60)


def worksheet_minutes(lesson: Lesson) -> int:
    return ceil(len(exercises(lesson)) * _EXERCISE_SECONDS / 60)


def lesson_minutes(lesson: Lesson) -> int:
    return JOINING_MINUTES + sum(map(chapter_minutes, lesson.chapters)) + worksheet_minutes(lesson)
