"""What a game tells everything else about its table. All of these values are immutable."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from tutorial.core.message import Formula, Message, Value

PRESS_LIMIT = 16
"""The most presses that are read for one move."""

Seat: TypeAlias = int
"""A player's place at the table, from 0. A lesson's learner has seat 0."""

Spot: TypeAlias = str
"""A part of the board, named as its viewer sees it. Dots lead from whole to part: `you.hand.GW`."""

Facts: TypeAlias = Mapping[str, Value]
"""The numbers and words that a lesson may quote, check and ask for, by name."""


@dataclass(frozen=True)
class Refusal:
    """The rule that forbids a move. It is returned, never raised."""

    rule: str
    """The rule's code name, by which a lesson's `breaks` and a class's results know it."""
    reason: Message
    """A whole sentence, said to the player who tried the move."""
    fumble: bool = False
    """The presses make no move at all, such as a piece alone, or a place before its piece. That is
    no attempt."""
    move: Any = field(default=None, compare=False)
    """The move that was tried, if the presses name one. A class's results quote it."""


@dataclass(frozen=True)
class HalfMove:
    """Presses that have begun a move, or no presses yet."""

    held: tuple[Spot, ...]
    """The presses that still count. Pressing just these gives the same half-move."""
    onward: tuple[Spot, ...]
    """Each spot that leads on towards a legal move. None does once the game is over."""


@dataclass(frozen=True)
class Event:
    """Something that happened, as one seat saw it: a piece went from `source` to `target`."""

    story: Message
    """A whole sentence, which may say "you"."""
    source: Spot
    target: Spot
    mine: bool
    """It was the seat's own move, as opposed to another's, or to what came of a move."""
    formula: Formula | None = None
    """How the target's score now comes about."""
    neutral: Message | None = None
    """If `story` says "you": the same without it, to follow the mover's name."""
    in_words: Message | None = None
    """The formula with its numbers named, which a game's news shows instead."""
    importance: int = 0
    """Above 0, the story also heads a game's news, the highest first."""


@dataclass(frozen=True)
class Standing:
    """What everybody knows of a game's progress."""

    to_move: Seat | None
    """None once the game is over."""
    round_over: bool
    """Nothing secret outlasts this moment, so the game pauses here. True once the game is over."""
    scores: tuple[int, ...]
    """In this round, one for each seat."""
    totals: tuple[int, ...]
    """Of the finished rounds, one for each seat."""
    winner: Seat | None
    """None until the game is over, and after a tie."""
    names: tuple[Message, ...] = ()
    """One for each seat, in a game that names them."""
    out: tuple[Seat, ...] = ()
    """Who has been knocked out."""


@dataclass(frozen=True)
class View:
    """All that one seat may know. Pages and the computer get this, and never a state."""

    board: Any
    """Whatever the game's own `board.html` draws."""
    spots: tuple[Spot, ...]
    """Every spot that is drawn, and so all that a lesson can point at."""
    controls: tuple[Spot, ...]
    """The spots that this seat may try, rightly or wrongly."""
    facts: Facts = field(default_factory=dict)
    log: Sequence[Event] = ()
    """Oldest first. What a move adds to its end is what players are told of that move."""


@dataclass(frozen=True)
class Figure:
    """A picture or a worked example that a game draws for a lesson."""

    kind: str
    content: Any
    """Whatever the game's own `board.html` draws."""
    facts: Facts
    """They join the view's, for that step."""
