"""The protocol behind which every game stands."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, TypeAlias, TypeVar

from tutorial.core.message import Formula, Message, Units, Value

Seat: TypeAlias = int
Spot: TypeAlias = str  # A part of the board, named as its viewer sees it: `you.hand.GW`.
Facts: TypeAlias = Mapping[str, Value]
Blanks: TypeAlias = Mapping[str, tuple[str, Value]]  # A placeholder's meaning, and a sample.
OwnPage: TypeAlias = Callable[[Mapping[str, str]], Mapping[str, Any]]  # From a query to values.


@dataclass(frozen=True)
class Refusal:
    """The rule that forbids a move."""

    rule: str
    reason: Message
    fumble: bool = False  # The presses make no move at all, such as a place before its piece.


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
    mine: bool  # The seat's own move, as opposed to another's, or to what came of a move.
    formula: Formula | None = None  # How the target's score now comes about.
    neutral: Message | None = None  # If `story` says "you": the same, to follow the mover's name.
    in_words: Message | None = None  # The formula with its numbers named, for a game's news.
    importance: int = 0  # Above 0, it also heads a game's news, the highest first.


@dataclass(frozen=True)
class Standing:
    """What everybody knows of a game's progress. Scores are by seat."""

    to_move: Seat | None  # None once the game is over.
    round_over: bool  # Nothing that is secret outlasts this moment, so the game pauses here.
    scores: tuple[int, ...]  # In this round.
    totals: tuple[int, ...]  # Of the finished rounds.
    winner: Seat | None  # Once the game is over, unless it is a tie.
    names: tuple[Message, ...] = ()  # Of the seats, in a game that names them.
    out: tuple[Seat, ...] = ()  # Who has been knocked out.


@dataclass(frozen=True)
class Option:
    """A choice that is made before a game. The first answer is the usual one."""

    question: Message
    answers: Mapping[str, Message]


@dataclass(frozen=True)
class Advice:
    move: Any
    reason: Message
    loss: int = 0  # How many points are given up by the move that was assessed.
    exact: bool = False  # The loss is certain, not an estimate.


@dataclass(frozen=True)
class View:
    """All that one seat may know."""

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


class Reviewer(Protocol):
    """What a game needs for warnings, for the review of a round and for its record."""

    blunder: int  # The loss that deserves a warning.

    def assess(self, view: View, move: Any) -> Advice:
        """The best move, and what this one loses against it."""

    def record(self, finished: Any) -> str:
        """The round that ends in this state, as one line."""


class Sparring(Protocol):
    """What a real game needs beyond the rules. Its computer sees only a view.

    "Take back" undoes a turn: all the moves that a seat made in a row. With the optional attribute
    `takes_back_one_move = True`, it undoes only the last of them.
    """

    rules_version: int  # Stored with a game, whose moves may mean something else under other rules.
    levels: Mapping[str, Message]  # The easiest first.
    options: Mapping[str, Option]
    score_name: Message  # What a standing's totals count.
    reviewer: Reviewer | None  # Only for a game of two seats, whose moves have a worth in points.

    def shuffle(self, chance: Random, chosen: Mapping[str, str]) -> Mapping[str, Any]:
        """A setup, for an answer to each option."""

    def sequel(self, setup: Mapping[str, Any]) -> Mapping[str, Any] | None:
        """The setup under which a lesson's game is played on. None if no real game begins so."""

    def choose(self, view: View, level: str) -> Any:
        """The computer's move."""

    def advise(self, view: View) -> Advice: ...

    def shortcut(self, view: View) -> Message | None:
        """The label of a button that follows the advice for as long as this label is offered."""

    def instruct(self, move: Any) -> Message:
        """A sentence that tells a player to make the move."""

    def prompt(self, view: View, held: Sequence[Spot]) -> Message:
        """A sentence that says what kind of press is wanted."""


class Game(Protocol[State, Move]):
    """Rules over immutable states. `str(move)` is the text that `read_move` reads.

    The optional attribute `earlier_rules` maps each older `rules_version` to a whole game that
    plays by it. A stored game is always played by the version that it began with. The optional
    `rule_names` lists every `Refusal.rule`, so that `check` can name one that a lesson misspells.
    """

    id: str
    title: Message
    credit: Message
    calculator: Message  # The name of that page.
    units: Units
    handbook: Handbook
    sparring: Sparring
    pages: Mapping[str, OwnPage]  # `rules` and `calculator`.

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

    def standing(self, state: State, /) -> Standing: ...

    def drill(self, chance: Random, index: int, /) -> Mapping[str, Any]:
        """The keys that make a drill's step into its task number `index`."""

    def preparation(self, start: State, /) -> Any:
        """How to lay a real game out in this opening state, for the game's own template."""

    def figure(self, text: str) -> Figure:
        """Raises `Problem` at text that names no figure."""


AnyGame: TypeAlias = Game[Any, Any]
