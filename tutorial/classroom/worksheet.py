"""A lesson's tasks as exercises on paper, each with its answer."""

from typing import NamedTuple

from tutorial.core.game import Figure, Spot
from tutorial.core.message import Message
from tutorial.lessons import judge
from tutorial.lessons.lesson import Lesson, Step


class Exercise(NamedTuple):
    step: Step
    ask: tuple[Message, ...]
    answer: tuple[Message, ...]
    wants_move: bool = False

    @property
    def figure(self) -> Figure | None:
        """A figure is printed instead of the table, which a move cannot do without."""
        return None if self.wants_move else self.step.figure

    @property
    def highlighted(self) -> set[Spot]:
        """What the words may point at. Before a move, that would give it away."""
        lights = {} if self.step.move else self.step.lights
        return {spot for spot, light in lights.items() if light != "dead"}


def exercises(lesson: Lesson) -> list[Exercise]:
    """Each question is one, and so is each move in a test, unless its step words its own."""
    found = []
    for step in lesson.steps:
        if "exercise" in step.texts:
            found.append(Exercise(step, _texts(step, "exercise"), _texts(step, "solution")))
        elif step.question:
            found.append(Exercise(step, _task(step), (judge.solution(step.question),)))
        elif step.move and lesson.is_test:
            answer = lesson.game.sparring.instruct(step.move), *_texts(step, "right")
            ask = _texts(step, "prompt") or _task(step)
            found.append(Exercise(step, ask, answer, wants_move=True))
    return found


def _task(step: Step) -> tuple[Message, ...]:
    return _texts(step, "say", "do") or _texts(step, "title")


def _texts(step: Step, *keys: str) -> tuple[Message, ...]:
    return tuple(step.texts[key] for key in keys if key in step.texts)
