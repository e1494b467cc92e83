"""How a game suggests that it be taught to a class, over several meetings."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutorial.core.message import Message


@dataclass(frozen=True)
class CourseLesson:
    """One of the game's lessons. It takes the minutes of its printed plan, less the worksheet."""

    id: str
    """A lesson that is not there is passed over."""
    level: int | None = None
    """Of a drill or puzzles."""


@dataclass(frozen=True)
class CourseActivity:
    """A part of a meeting that is no lesson."""

    title: Message
    minutes: int
    advice: Message
    """What the teacher does or asks."""
    is_play: bool = False
    """Whether the pupils play each other."""


@dataclass(frozen=True)
class CourseMeeting:
    """One school period."""

    title: Message
    aim: Message
    """What the pupils can do afterwards."""
    parts: Sequence[CourseLesson | CourseActivity]
    """Its running order."""
    homework: CourseLesson | None = None
