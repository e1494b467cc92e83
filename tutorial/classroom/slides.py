"""A step as a class sees it. A move or a question is first put to the class, and then revealed."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutorial.classroom import votes
from tutorial.classroom.votes import Group
from tutorial.core.game import Spot
from tutorial.core.message import Message
from tutorial.lessons import judge
from tutorial.lessons.address import Address
from tutorial.lessons.lesson import PANEL, Lesson, Step
from tutorial.lessons.page import Page

OPEN, CHOICES, REVEALED = PHASES = ("open", "choices", "revealed")
ROUTINE = "routine"  # Before those, at a routine move: it is read, and nobody is asked.
LOBBY = "lobby"  # A class's phase before its first step, while the pupils join.


class Slide(NamedTuple):
    """A step in one phase. Each press of the clicker leads from one slide to the next."""

    step: Step
    phase: str = OPEN

    @staticmethod
    def of(lesson: Lesson, step_id: str, phase: str = OPEN) -> "Slide":
        """The nearest slide that the lesson has."""
        step = lesson.by_id.get(step_id, lesson.steps[0])
        return Slide(step, phase) if phase in phases(step) else Slide.first(step)

    @staticmethod
    def first(step: Step) -> "Slide":
        """Where the clicker arrives at the step."""
        return Slide(step, phases(step)[0])

    @property
    def number(self) -> int:
        """Names the step in an address, where an id such as `play-red-2` would give a move away."""
        return self.step.index + 1

    @property
    def has_vote(self) -> bool:
        """Whether the class is asked here, or has just been."""
        return self.step.is_task and self.phase != ROUTINE

    @property
    def is_secret(self) -> bool:
        """Whether the class is still to find the move or the answer."""
        return self.has_vote and self.phase != REVEALED


def phases(step: Step) -> tuple[str, ...]:
    if step.decision or (step.question and step.question.hints):
        return PHASES
    if step.is_routine:
        return ROUTINE, OPEN, REVEALED
    return (OPEN, REVEALED) if step.is_task else (OPEN,)


def needs_lobby(lesson: Lesson) -> bool:
    """A first step that shows nothing on the table can share the screen with the join code."""
    first = lesson.steps[0]
    return bool(first.is_task or first.figure or first.lights.keys() - {PANEL})


@dataclass(frozen=True)
class SlidePage(Page):
    phase: str = OPEN
    groups: tuple[Group, ...] = ()
    has_voted: bool = False  # On a phone that shows the vote which is counted.
    keeps_vote: bool = False  # It is counted still, though the pupil has pressed something since.
    line: tuple[Message, ...] = ()  # That vote in words, if it has several moves.

    @property
    def is_secret(self) -> bool:
        return Slide(self.step, self.phase).is_secret

    @property
    def gives_advice(self) -> bool:
        """A tip or a warning would give a lesson's one move away, so it waits for the reveal."""
        return not (self.step.move and self.is_secret)

    @property
    def instruction(self) -> Message | None:
        """A test's states the task. A lesson's names the move, so it waits for the reveal."""
        if self.lesson.is_test and self.step.move and not self.is_secret:
            return self.lesson.game.sparring.instruct(self.step.move)
        return self.step.texts.get("do") if self.gives_advice or self.lesson.is_test else None

    def lit(self) -> dict[Spot, str]:
        step = self.step
        if self.is_secret:
            return {} if step.move else dict(step.lights)
        moves = step.decision.start.onward if step.decision else filter(None, [step.move])
        pressed = (spot for move in moves for spot in self.lesson.game.presses(move))
        return {**step.lights, **dict.fromkeys(pressed, "press")}


def slide_page(lesson: Lesson, slide: Slide, cast: Counter[str] | None = None) -> SlidePage:
    """The presenter's page. The votes are on it only once the step is revealed."""
    step = slide.step
    page = SlidePage(lesson, step, Address(step.id), phase=slide.phase)
    if slide.phase == ROUTINE:
        return replace(page, step=_without_its_move(step))
    if slide.phase != REVEALED:
        if "prompt" in step.texts:
            page = replace(page, step=replace(step, texts={"say": step.texts["prompt"]}))
        return replace(page, asking=step.question is not None)
    cast = cast or Counter()
    has_advice = step.texts.keys() & {"tip", "warn"} and not lesson.is_test  # One reason will do.
    return replace(
        page,
        step=step.solved if step.question and step.solved else step,
        solution=None if step.move and has_advice else judge.answer_in_words(lesson, step),
        groups=tuple(votes.revealed(lesson, step, cast)),
        badges={} if step.question else votes.on_the_board(step, cast),
    )


def _without_its_move(step: Step) -> Step:
    """The teacher may yet ask for a vote, so the move is named only if there is no more to say."""
    texts = {key: text for key, text in step.texts.items() if key != "do"}
    return replace(step, move=None, texts=texts if "say" in texts else step.texts)
