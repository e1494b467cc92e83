"""How a game arranges its lessons."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutorial.core.message import Message


@dataclass(frozen=True)
class PathStage:
    """A named stretch of a game's path."""

    title: Message
    lessons: Sequence[str]
    """Their ids, in teaching order. One that is not there is passed over."""
