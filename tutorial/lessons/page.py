"""What a lesson shows at an address, in no language and with no URL."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property

from tutorial.core.game import Event, Spot, View
from tutorial.lessons.address import Address
from tutorial.lessons.answers import read_number
from tutorial.lessons.attempt import MISSES_BEFORE_HELP, RIGHT, SHOWN, Attempt, attempt, decisive
from tutorial.lessons.board import Board
from tutorial.lessons.decision import Position
from tutorial.lessons.lesson import Chapter, Lesson, Step


@dataclass(frozen=True)
class Page(Board):
    lesson: Lesson
    step: Step
    address: Address
    asking: bool = False
    position: Position | None = None  # How far a decision has come.

    @property
    def view(self) -> View:
        return self.step.view

    @cached_property
    def attempt(self) -> Attempt | None:
        """What the learner did to get this page."""
        address, step = self.address, self.lesson.steps[self.step.index]
        text = (
            str(read_number(address.answer or "")) if step.question else " ".join(address.presses)
        )
        return attempt(self.lesson, step, SHOWN if address.shown else text)

    @cached_property
    def here(self) -> Address:
        """This step afresh, remembering what a scored lesson has to remember of this page."""
        lesson, step = self.lesson, self.step
        if not lesson.is_scored:
            return Address(step.id)
        misses, results = self.address.misses, self.address.results
        if made := self.attempt:
            if (found := decisive(lesson, made, misses)) and (lesson.is_test or not step.move):
                results.setdefault(step.id, bool(found.keeps_rule))
            misses += MISSES_BEFORE_HELP if made.kind == SHOWN else made.kind != RIGHT
        helps_by_itself = lesson.is_test and not step.decision
        misses = min(misses, MISSES_BEFORE_HELP) if helps_by_itself else 0
        afresh = Address(step.id, misses=misses, is_alone=self.address.is_alone)
        return afresh.with_results(lesson, results)

    def at(self, step: str) -> Address:
        return replace(self.here, step=step, misses=0, is_alone=False)

    @property
    def back(self) -> Address | None:
        return self.at(self.lesson.steps[self.step.index - 1].id) if self.step.index else None

    @property
    def onward(self) -> Address | None:
        """Where Next leads. A step that waits for a move or an answer has no Next."""
        if self.target or self.asking or self.is_last:
            return None
        return self.at(self.lesson.steps[self.step.index + 1].id)

    @property
    def is_unaided(self) -> bool:
        if self.step.decision:
            return not self.address.shown
        return self.lesson.is_test and self.here.misses < MISSES_BEFORE_HELP

    @property
    def reveal(self) -> Address | None:
        """The way to be shown: at any time in a test or a decision, and otherwise after a miss."""
        is_stuck = self.asking and (self.verdict or self.lesson.is_test)
        if not (is_stuck or (self.target and self.is_unaided)):
            return None
        return replace(
            self.here, presses=self.position.presses if self.position else (), shown=True
        )

    @property
    def is_awaiting(self) -> bool:
        """Whether the only way on is a spot on the table."""
        return bool(self.target and not (self.step.skip_to or self.reveal))

    def answered(self, text: object) -> Address:
        return replace(self.here, answer=str(text))

    @property
    def is_last(self) -> bool:
        return self.step.index == len(self.lesson.steps) - 1

    @property
    def chapter(self) -> Chapter:
        return [c for c in self.lesson.chapters if c.steps[0].index <= self.step.index][-1]

    @property
    def events(self) -> list[Event]:
        return [replace(e, formula=None) if self.hides(e.target) else e for e in self.step.events]

    def hides(self, spot: Spot) -> bool:
        return self.asking and self.step.question is not None and spot in self.step.question.hidden

    def stays_after(self, spot: Spot) -> bool:
        return bool(self.links[spot].step == self.step.id)

    @property
    def appearance(self) -> Hashable:
        """Equal for two pages whose boards look the same, links aside."""
        step = self.lesson.version, self.step.id, self.view is self.lesson.by_id[self.step.id].view
        marks = tuple(self.lit().items()), tuple(self.badges.items())
        line = self.position.line if self.position else ()
        return (
            step,
            line,
            self.step.figure is None,
            marks,
            self.asking,
            self.held,
            self.target,
            self.buttons,
        )

    def lit(self) -> dict[Spot, str]:
        if self.target is None or (self.step.decision and self.is_unaided):
            return dict(self.step.lights)
        return {} if self.is_unaided else {**self.step.lights, self.target: "press"}
