"""What a learner's device is told of a lesson, so that it can keep their progress."""

from typing import TypedDict

from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import Page


class Trace(TypedDict):
    """What one page adds."""

    key: str  # The lesson's.
    results: dict[str, bool] | None  # The first attempts so far. None if it is not scored.
    rule: str | None  # The key of the rule that this page's task has settled.
    is_dealt: bool  # Its tasks come from a seed, and so share one rule.
    is_asking: bool  # To go on from here is to skip a question.
    is_shown: bool  # The learner has asked for the answer.


def trace_of(page: Page) -> Trace:
    lesson, step, results = page.lesson, page.step, page.here.results
    return Trace(
        key=_lesson_key(lesson, lesson.level),
        results=results if lesson.is_scored else None,
        rule=rule_key(lesson, lesson.level, step) if step.id in results else None,
        is_dealt=bool(lesson.seed),
        is_asking=page.asking,
        is_shown=page.address.shown and step.is_task,
    )


def rule_key(lesson: Lesson, level: int | None, task: Step) -> str:
    """It is the same in every language, and for every seed."""
    key = _lesson_key(lesson, level)
    return key if lesson.seed else f"{key}/{task.id}"


def required_steps(lesson: Lesson) -> list[Step]:
    """Those that a learner must get past to have finished: its tasks, or with none, every step."""
    steps = lesson.steps[:-1]
    return [step for step in steps if step.is_task] or list(steps)


def _lesson_key(lesson: Lesson, level: int | None) -> str:
    """A drill that mixes its levels counts as the first."""
    key = f"{lesson.game.id}/{lesson.id}"
    return f"{key}/{level or 1}" if lesson.levels else key
