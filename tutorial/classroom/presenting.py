"""What the projector shows at a slide, and where the teacher can go from it."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from tutorial.classroom import alternatives, lines, slides, votes
from tutorial.classroom.slides import CHOICES, LOBBY, OPEN, REVEALED, ROUTINE, Slide, SlidePage
from tutorial.classroom.votes import Group
from tutorial.core.message import Message
from tutorial.lessons.attempt import OTHER
from tutorial.lessons.decision import Decision
from tutorial.lessons.lesson import Lesson, Step
from tutorial.store.classes import Class
from tutorial.store.register import Register

_GROUPS_BESIDE_TEXT = 3  # More of them need the whole panel.


class Stage(Enum):
    JOINING = "joining"
    LED = "led"
    OWN_PACE = "own-pace"


class Onward(NamedTuple):
    """Where the clicker leads."""

    slide: Slide
    label: Message


class Choice(NamedTuple):
    """What hands can be raised for. With neither a number nor moves, it is any other answer."""

    hands: int
    number: int | None = None
    moves: tuple[Message, ...] = ()


class Panel(NamedTuple):
    """Which of a slide's words stand beside the table. From the back row, not all of them fit."""

    explains: bool
    advises: bool
    task: Message | None
    gives_reason: bool
    choices: list[Choice]
    groups: tuple[Group, ...]
    has_log: bool
    layout: str  # table; or a wider panel: for votes, for lines, or too crowded for a heading.


@dataclass(frozen=True)
class Presentation:
    """A lesson at one slide. Slides with no class are a class that is led and has no phones."""

    lesson: Lesson
    slide: Slide
    hands: Counter[str]  # At this step, like the votes.
    votes: Counter[str] = field(default_factory=Counter)
    has_phones: bool = False
    stage: Stage = Stage.LED

    @staticmethod
    def of_class(lesson: Lesson, klass: Class, register: Register) -> "Presentation":
        slide = Slide.of(lesson, klass.step, klass.phase)
        together = Stage.JOINING if klass.phase == LOBBY else Stage.LED
        return Presentation(
            lesson,
            slide,
            hands=register.hands[slide.step.id],
            votes=Counter(register.votes[slide.step.id].values()),
            has_phones=bool(register.pupils),
            stage=Stage.OWN_PACE if klass.own_pace else together,
        )

    @cached_property
    def page(self) -> SlidePage:
        return slides.slide_page(self.lesson, self.slide, self.votes + self.hands)

    @property
    def back(self) -> Slide | None:
        step, phase = self.slide
        if self.stage is not Stage.LED:
            return None
        if phase in (CHOICES, REVEALED):
            return Slide(step)
        if phase == OPEN and step.is_routine:
            return Slide(step, ROUTINE)
        before = self.lesson.steps[step.index - 1]
        last = ROUTINE if before.is_routine else slides.phases(before)[-1]
        return Slide(before, last) if step.index else None

    @property
    def onward(self) -> Onward | None:
        """None at the class's own pace: a chance press must not stop everybody's work."""
        step = self.slide.step
        if self.stage is not Stage.LED:
            return Onward(self.slide, Message("Begin")) if self.stage is Stage.JOINING else None
        if self._to_choices and not self.has_phones:
            return Onward(self._to_choices, Message("Choices"))
        if self.slide.is_secret:
            return Onward(Slide(step, REVEALED), Message("Show the answer"))
        if step is self.lesson.steps[-1]:
            return None
        return Onward(Slide.first(self.lesson.steps[step.index + 1]), Message("Next"))

    @property
    def optional_choices(self) -> Slide | None:
        """With phones, the clicker passes over the show of hands, which has a button instead."""
        return self._to_choices if self.has_phones and self.stage is Stage.LED else None

    @property
    def optional_vote(self) -> Slide | None:
        """The clicker passes over the vote on a routine move, which has a button instead."""
        step, phase = self.slide
        return Slide(step) if phase == ROUTINE and self.stage is Stage.LED else None

    @property
    def invites_pupils(self) -> bool:
        """Whether the join code is up without being asked for."""
        shares_screen = self.slide.step.index == 0 and not slides.needs_lobby(self.lesson)
        return self.stage is Stage.JOINING or (self.stage is Stage.LED and shares_screen)

    @property
    def ends_test(self) -> bool:
        return self.lesson.is_test and self.slide.step is self.lesson.steps[-1]

    @property
    def lists_rules(self) -> bool:
        """Whether the rules that were scored take the table's place."""
        step = self.slide.step
        return self.lesson.is_scored and step is self.lesson.steps[-1] and step.figure is None

    @property
    def panel(self) -> Panel:
        page, step = self.page, self.page.step
        if step.decision:
            return self._decision_panel(step.decision)
        is_move, is_reading = step.move is not None, not (step.is_task or self.ends_test)
        is_open_move = is_move and page.is_secret
        is_wide = self.stage is Stage.LED and is_move and len(page.groups) > _GROUPS_BESIDE_TEXT
        has_room = is_move and self.lesson.is_test and not is_wide
        return Panel(
            explains=page.is_secret or is_reading or has_room,
            advises=page.gives_advice and not page.groups,
            task=page.instruction or (Message("What is your move?") if is_open_move else None),
            gives_reason=not is_wide,
            choices=self._choices,
            groups=page.groups if is_move else (),
            has_log=is_reading or is_open_move,
            layout="votes" if is_wide else "table",
        )

    def _decision_panel(self, decision: Decision) -> Panel:
        """The story, then the choices, and then the answers: each needs the whole panel."""
        page, phase = self.page, self.slide.phase
        task = page.instruction or Message("What is your move?")
        if phase == CHOICES and not alternatives.are_whole_lines(decision):
            task = Message("How would you begin?")
        wide = "lines" if phase == CHOICES and lines.length(decision) == 1 else "crowded"
        return Panel(
            explains=phase == OPEN,
            advises=phase == OPEN,
            task=task if page.is_secret else None,
            gives_reason=True,
            choices=self._choices,
            groups=page.groups,
            has_log=phase == OPEN,
            layout=wide if self.stage is Stage.LED and phase != OPEN else "table",
        )

    @property
    def _choices(self) -> list[Choice]:
        step, phase = self.slide
        named = votes.choices(step) if phase == CHOICES else []
        return [_choice(step, vote, self.hands[vote]) for vote in named]

    @property
    def _to_choices(self) -> Slide | None:
        step, phase = self.slide
        return Slide(step, CHOICES) if phase == OPEN and CHOICES in slides.phases(step) else None


def _choice(step: Step, vote: str, hands: int) -> Choice:
    if vote == OTHER:
        return Choice(hands)
    if step.decision:
        return Choice(hands, moves=lines.in_words(step.decision, vote))
    return Choice(hands, number=int(vote))
