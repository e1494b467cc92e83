"""A task that a game makes up, with its answer worked out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tutorial.core.message import Message
from tutorial.core.table import Facts


@dataclass(frozen=True)
class Mistake:
    """Why a legal move is wrong in a task."""

    reason: Message
    """A whole sentence, said to the learner who made it."""
    cost: int | None = None
    """The points that it loses against a right move."""
    exact: bool = False
    """The cost is certain, and is stated without "about"."""


@dataclass(frozen=True)
class Puzzle:
    setup: Mapping[str, Any]
    """For `Game.start`."""
    facts: Facts
    """They join the view's, for the texts of this step."""
    lines: Sequence[str]
    """Every right answer, written as in a step's `accept`."""
    mistake: Callable[[Sequence[Any]], Mistake]
    """Given the learner's moves, all right but the last, which is legal: what is wrong with it."""
    progress: Callable[[Sequence[Any]], Message] | None = None
    """Given the learner's moves, all right but not yet a whole line: a sentence on what is left."""
