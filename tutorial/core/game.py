"""The protocol behind which every game stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias, TypeVar

from tutorial.core.message import Formula, Message, Units, Value

Seat: TypeAlias = int
Spot: TypeAlias = str  # A part of the board, named as its viewer sees it: `you.hand.GW`.
Facts: TypeAlias = Mapping[str, Value]
Blanks: TypeAlias = Mapping[str, tuple[str, Value]]  # A placeholder's meaning, and a sample.


@dataclass(frozen=True)
class Refusal:
    """The rule that forbids a move."""

    rule: str
    reason: Message


@dataclass(frozen=True)
class HalfMove:
    """Presses that have begun a move, and the spots that can take it further."""

    held: tuple[Spot, ...]
    onward: tuple[Spot, ...]


@dataclass(frozen=True)
class Event:
    """Something that happened, as one seat saw it: a piece went from `source` to `target`."""

    story: Message
    source: Spot
    target: Spot
    formula: Formula | None = None  # How the target's score now comes about.


@dataclass(frozen=True)
class View:
    """All that one seat may know."""

    to_move: Seat | None
    board: Any  # For the game's own template.
    spots: tuple[Spot, ...]
    controls: tuple[Spot, ...]  # The spots that this seat may try, rightly or wrongly.
    facts: Facts
    log: tuple[Event, ...]


@dataclass(frozen=True)
class Figure:
    """A picture or a worked example that a game draws for a lesson."""

    kind: str
    content: Any  # For the game's own template.
    facts: Facts


@dataclass(frozen=True)
class Handbook:
    """What translators and lesson authors are told about a game, in English."""

    glossary: Mapping[str, str]
    facts: Mapping[str, str]  # What each fact means.
    blanks: Blanks  # For the game's own messages.
    setup: Mapping[str, Any]  # The JSON Schema of each key of a setup.


State = TypeVar("State")
Move = TypeVar("Move")


class Game(Protocol[State, Move]):
    """Rules over immutable states. `str(move)` is the text that `read_move` reads."""

    id: str
    title: Message
    credit: Message
    units: Units
    handbook: Handbook

    def start(self, setup: Mapping[str, Any]) -> State:
        """The opening state. Chance lies in the setup. Raises `Problem` at a bad one."""

    def read_move(self, text: str) -> Move:
        """Raises `Problem` at text that is no move."""

    def apply(self, state: State, move: Move, /) -> State | Refusal:
        """The only judge of legality."""

    def press(self, state: State, spots: Sequence[Spot], /) -> Move | HalfMove | Refusal:
        """What these presses by the seat to move come to. A move that it returns is legal."""

    def presses(self, move: Move) -> tuple[Spot, ...]:
        """The spots to press, in order, to make the move."""

    def allow(self, state: State, pressed: Move | HalfMove, /) -> Message:
        """A sentence that says that the rules allow what was pressed."""

    def view(self, state: State, seat: Seat, /) -> View:
        """The only way from a state to a page."""

    def preparation(self, start: State, /) -> Any:
        """How to lay a real game out in this opening state, for the game's own template."""

    def figure(self, text: str) -> Figure:
        """Raises `Problem` at text that names no figure."""


AnyGame: TypeAlias = Game[Any, Any]
