"""A running class at one moment, as its teacher sees it: who is there, and how far they are."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tutorial.classroom import pace
from tutorial.classroom.names import pupil_name
from tutorial.classroom.presenting import Presentation, Stage
from tutorial.classroom.slides import Slide
from tutorial.classroom.votes import Group
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.store.classes import Class
from tutorial.store.database import Database
from tutorial.store.pupils import Pupil
from tutorial.store.register import Register, read_current

_MOST_URGENT_FIRST = ("stuck", "working", "finished")


class Label(NamedTuple):
    """What a pupil is called on the teacher's screens."""

    name: Message
    number: int | None  # On the class list.

    @staticmethod
    def of(pupil: Pupil) -> "Label":
        return Label(pupil_name(pupil), pupil.number)


class Tile(NamedTuple):
    """A pupil who goes at their own pace."""

    pupil: Label
    state: str  # stuck, working or finished
    step: int
    steps: int
    stuck_at: Message | None  # The step's title.
    mistake: Group | None  # The latest at that step.


class Turnout(NamedTuple):
    is_voting: bool
    joined: int
    by_phone: int
    by_hand: int
    stuck: int

    @property
    def answers(self) -> int:
        return self.by_phone + self.by_hand


@dataclass(frozen=True)
class RunningClass:
    klass: Class
    presentation: Presentation
    register: Register  # With only the answers at the steps where somebody is.

    @staticmethod
    def read(database: Database, klass: Class, lesson: Lesson) -> "RunningClass":
        step = Slide.of(lesson, klass.step).step
        register = read_current(database, klass.code, klass.meeting, step.id)
        return RunningClass(klass, Presentation.of_class(lesson, klass, register), register)

    @cached_property
    def tiles(self) -> list[Tile]:
        """Empty unless the class goes at its own pace."""
        if not self.klass.own_pace:
            return []
        lesson, start = self.presentation.lesson, self.presentation.slide.step
        tiles = (
            Tile(
                Label.of(pupil),
                state,
                step.index + 1,
                len(lesson.steps),
                step.texts.get("title") if state == "stuck" else None,
                Group.of(step, miss) if miss else None,
            )
            for pupil, step, state, miss in pace.grid(lesson, self.register, start.id)
        )
        return sorted(tiles, key=lambda tile: _MOST_URGENT_FIRST.index(tile.state))

    @property
    def turnout(self) -> Turnout:
        shown = self.presentation
        return Turnout(
            is_voting=shown.stage is Stage.LED and shown.slide.has_vote,
            joined=len(self.register.pupils),
            by_phone=shown.votes.total(),
            by_hand=shown.hands.total(),
            stuck=sum(tile.state == "stuck" for tile in self.tiles),
        )
