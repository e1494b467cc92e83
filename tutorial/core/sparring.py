"""What a real game needs beyond its rules: a deal, prompts, and perhaps a computer and a review."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from tutorial.core.message import Message
from tutorial.core.table import Seat, Spot, View


@dataclass(frozen=True)
class Option:
    """A choice that is made before a game."""

    question: Message
    answers: Mapping[str, Message]
    """Each answer's label, by its form value. The first is the usual one."""


@dataclass(frozen=True)
class Advice:
    """The coach's move, and a whole sentence that says why."""

    move: Any
    reason: Message
    loss: int = 0
    """From `Reviewer.assess`: how many points the assessed move gives up against this one."""
    exact: bool = False
    """The loss is certain, and is stated without "about"."""
    lesson: str | None = None
    """The id of the game's lesson that teaches the reason's idea. A review links to it."""


class Reviewer(Protocol):
    """What a game needs for warnings, for the review of a round and for its record."""

    blunder: int
    """The loss that deserves a warning at the easiest level."""

    def assess(self, view: View, move: Any) -> Advice:
        """The best move from the mover's view, and what the legal `move` loses against it."""

    def record(self, finished: Any) -> str:
        """The round that ends in this state, as one line."""


class Sparring:
    """As it stands, this lets friends play on one device, always from the empty setup.

    Override `shuffle` for a game with chance. Give `levels` and `advise` for a computer opponent
    and hints. Both work from a view alone, so neither can cheat.
    """

    rules_version: int = 1
    """Stored with each game. Raise it when stored moves would change their meaning."""
    levels: Mapping[str, Message] = {}
    """The computer's levels, the easiest first. With none there is no computer and no hint."""
    options: Mapping[str, Option] = {}
    """What is asked before a game, by its form field."""
    score_name: Message = Message("Points")
    """What a standing's totals count."""
    reviewer: Reviewer | None = None
    """Only for a game of two seats, whose moves have a worth in points."""
    has_secrets: bool = True
    """Whether a view holds anything that is hidden from another seat. If so, friends on one device
    get a hand-over page between their turns."""
    takes_back_one_move: bool = False
    """Whether "Take back" undoes only the last move, and not all that a seat made in a row."""

    def shuffle(self, chance: Random, chosen: Mapping[str, str], /) -> Mapping[str, Any]:
        """A setup for `Game.start`, which can be stored as JSON.

        `chosen` holds one of the answers to each option. All luck must come from `chance`.
        """
        return {}

    def sequel(self, setup: Mapping[str, Any], /) -> Mapping[str, Any] | None:
        """The setup under which a lesson's game is played on. None if no real game begins so."""
        return None

    def round_alone(self, start: Any, seat: Seat, /) -> Mapping[str, Any] | None:
        """The setup of a game of just the round that begins in this state, with `seat` as seat 0.

        The round's moves must be legal in it, and it must hold no secret of another round. With
        one, a turn that is tried again from a review can be played on against the computer.
        """
        return None

    def advise(self, view: View, /) -> Advice:
        """A legal move for the seat to move, whose view this is. The same view gets the same one.

        Called only if there are `levels`. Raises `NotImplementedError` unless it is overridden.
        """
        raise NotImplementedError(f"{type(self).__name__} has levels, and so needs advise()")

    def choose(self, view: View, level: str, /) -> Any:
        """The computer's legal move at one of `levels`. By default it follows the advice."""
        return self.advise(view).move

    def shortcut(self, view: View, /) -> Message | None:
        """The label of a button that follows the advice for as long as this label is offered."""
        return None

    def instruct(self, move: Any, /) -> Message:
        """A sentence that tells a player to make the move. By default it quotes the move's text."""
        return Message("Make this move: {move}.", move=str(move))

    def prompt(self, view: View, held: Sequence[Spot], /) -> Message:
        """A sentence that says what kind of press is wanted, after those that are `held`."""
        return Message("Now choose where it goes.") if held else Message("Make your move.")
