"""A lesson's tasks as exercises on paper, each with its answer."""

from typing import NamedTuple

from tutorial.classroom import lines, votes
from tutorial.classroom.votes import Group
from tutorial.core.game import Figure, Spot
from tutorial.core.message import Message
from tutorial.lessons import judge
from tutorial.lessons.decision import Position
from tutorial.lessons.lesson import LEARNER, Lesson, Step
from tutorial.lessons.moves import news


class Exercise(NamedTuple):
    lesson: Lesson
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

    @property
    def title(self) -> Message | None:
        """A decision's may be part of its question, while a test's may tell its answer."""
        texts = self.step.texts
        is_safe = self.step.decision and not texts.keys() & {"prompt", "exercise"}
        return texts.get("title") if is_safe else None

    @property
    def hidden(self) -> frozenset[Spot]:
        """Spots whose numbers would give the answer away."""
        return self.step.question.hidden if self.step.question else frozenset()

    @property
    def wants_line(self) -> bool:
        return self.wants_move and bool(lines.of_several_moves(self.step))

    @property
    def answers(self) -> list[Group]:
        """A decision's right ones and tempting ones."""
        return votes.expected(self.lesson, self.step) if self.wants_move else []

    @property
    def just_before(self) -> list[Message]:
        """What led to a decision's position, which the table alone may not show."""
        return [event.story for event in self.step.events if self.step.decision]

    @property
    def meanwhile(self) -> list[Message]:
        """What happens between the moves of a script's line, if it is the same in every right one.

        Paper cannot reply to a move. A puzzle's answer is proved from its table, and needs none.
        """
        if not self.step.decision or self.lesson.script.puzzles:
            return []
        first, *others = (_replies(self.lesson, end) for end in self.step.decision.solutions)
        return first if all(other == first for other in others) else []


def exercises(lesson: Lesson) -> list[Exercise]:
    """Each question and decision is one, as is each move in a test, unless a step words its own."""
    found = []
    for step in lesson.steps:
        if "exercise" in step.texts:
            found.append(Exercise(lesson, step, _texts(step, "exercise"), _texts(step, "solution")))
        elif step.question:
            found.append(Exercise(lesson, step, _task(step), (judge.solution(step.question),)))
        elif step.decision:
            ask = _texts(step, "prompt") or _task(step)
            found.append(Exercise(lesson, step, ask, _texts(step, "right"), wants_move=True))
        elif step.move and lesson.is_test:
            answer = lesson.game.sparring.instruct(step.move), *_texts(step, "right")
            ask = _texts(step, "prompt") or _task(step)
            found.append(Exercise(lesson, step, ask, answer, wants_move=True))
    return found


def _replies(lesson: Lesson, end: Position) -> list[Message]:
    """The stories of the moves in brackets, up to the line's last move."""
    game, position = lesson.game, end.before
    told: list[Message] = []
    while position and position.before:
        moved = game.apply(position.before.state, position.line[-1])
        events = news(game.view(position.state, LEARNER), game.view(moved, LEARNER))
        told[:0] = (event.story for event in events)
        position = position.before
    return told


def _task(step: Step) -> tuple[Message, ...]:
    return _texts(step, "say", "do") or _texts(step, "title")


def _texts(step: Step, *keys: str) -> tuple[Message, ...]:
    return tuple(step.texts[key] for key in keys if key in step.texts)
