"""What a game must give (`Rules`), and what it may (`Game`).

Every name in `__all__` is public, as is all of `tutorial.core.message`.
"""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol, TypeAlias, TypeVar

from tutorial.core.course import CourseActivity, CourseLesson, CourseMeeting
from tutorial.core.layout import Layout
from tutorial.core.message import Formula as Formula
from tutorial.core.message import Message, Problem, Units, Value
from tutorial.core.path import PathStage
from tutorial.core.puzzle import Mistake, Puzzle
from tutorial.core.sparring import Advice, Option, Reviewer, Sparring
from tutorial.core.table import Event, Facts, Figure, HalfMove, Refusal, Seat, Spot, Standing, View

__all__ = [
    "Advice",
    "AnyGame",
    "Blanks",
    "CourseActivity",
    "CourseLesson",
    "CourseMeeting",
    "Event",
    "Facts",
    "Figure",
    "Game",
    "HalfMove",
    "Handbook",
    "Layout",
    "Mistake",
    "Move",
    "Option",
    "OwnPage",
    "PathStage",
    "Puzzle",
    "Refusal",
    "Reviewer",
    "Rules",
    "Seat",
    "Sparring",
    "Spot",
    "Standing",
    "State",
    "View",
]

State = TypeVar("State")
Move = TypeVar("Move")

Blanks: TypeAlias = Mapping[str, tuple[str, Value]]
"""Each placeholder's meaning, and a sample of it."""

OwnPage: TypeAlias = Callable[[Mapping[str, str]], Mapping[str, Any]]
"""From an address's query, which may hold anything, to a template's variables. It never raises."""


@dataclass(frozen=True)
class Handbook:
    """What translators and lesson authors are told about a game, in English."""

    glossary: Mapping[str, str] = field(default_factory=dict)
    """What each of the game's terms means."""
    facts: Mapping[str, str] = field(default_factory=dict)
    """What each fact of a view means."""
    blanks: Blanks = field(default_factory=dict)
    """The placeholders of the game's own messages."""
    setup: Mapping[str, Any] = field(default_factory=dict)
    """The JSON Schema of each key of a setup."""


class Rules(Protocol[State, Move]):
    """All that a game must give.

    States and moves are of the game's own types: immutable, and compared by value. Every method
    is a pure function, so a setup and a list of moves always come to the same state.
    """

    id: str
    """Its name in addresses and files: lower-case Latin letters, digits and hyphens."""
    title: Message

    @abstractmethod
    def start(self, setup: Mapping[str, Any], /) -> State:
        """The opening state for a lesson's `[setup]`, or for what `Sparring.shuffle` dealt.

        All of a game's chance lies in its setup. Raises `Problem` at a bad one.
        """

    @abstractmethod
    def read_move(self, text: str, /) -> Move:
        """The move whose `str` is this text, be it legal or not.

        Raises `Problem` at text that is no move.
        """

    @abstractmethod
    def apply(self, state: State, move: Move, /) -> State | Refusal:
        """The state after the move of the seat to move, or the rule that forbids it.

        This is the only judge of legality. It never raises.
        """

    @abstractmethod
    def press(self, state: State, spots: Sequence[Spot], /) -> Move | HalfMove | Refusal:
        """What these presses by the seat to move come to. A move that it returns is legal.

        No presses always give a `HalfMove`. The spots may be any of the view's, in any order and
        number, and it never raises.
        """

    @abstractmethod
    def presses(self, move: Move, /) -> tuple[Spot, ...]:
        """The spots to press, in order, for `press` to give this move."""

    @abstractmethod
    def view(self, state: State, seat: Seat, /) -> View:
        """The only way from a state to a page. It holds nothing that is hidden from the seat."""

    @abstractmethod
    def standing(self, state: State, /) -> Standing:
        """Whose turn it is, and the scores."""


class Game(Rules[State, Move]):
    """The rules, and every extra at its default. Derive a game from this.

    A page or a link appears only when the extra that it needs is there.
    """

    credit: Message | None = None
    """Who made the game, for the home page and printouts."""
    units: Units = ()
    """What a lesson's numbers can count."""
    handbook: Handbook = Handbook()
    sparring: Sparring = Sparring()
    layout: Layout | None = None
    """Lets an author lay out a position in the studio. With none, a lesson begins from a deal."""
    pages: Mapping[str, OwnPage] = {}
    """Its own pages, `rules` and `calculator`. Each is drawn by the template of that name."""
    calculator: Message = Message("Calculator")
    """The name of that page."""
    stages: Sequence[PathStage] = ()
    """Its path, up to the real game. Lessons that it does not name follow in a stage of their own.

    With none, the walkthrough and the quick start come first, and then all that is practice.
    """
    course: Sequence[CourseMeeting] = ()
    """Its meetings, for the teacher's first page. With none, that page only lists its lessons."""
    panoramas: Sequence[str] = ()
    """Wide pictures in its `static/`, for the path and each finish. Stages take them in turn."""
    rule_names: Sequence[str] = ()
    """Every `Refusal.rule`, so that `check` can name one that a lesson misspells."""
    earlier_rules: Mapping[int, "AnyGame"] = {}
    """A whole game for each older `Sparring.rules_version`.

    A stored game is always played by the version that it began with. If that is missing, it gets a
    message and cannot go on.
    """

    def allow(self, state: State, pressed: Move | HalfMove, /) -> Message:
        """A sentence that says that the rules allow what was pressed, though a lesson does not."""
        return Message("The rules allow that.")

    def ask_about(self, fact: str, /) -> Message | None:
        """The studio's ready-made question about a fact. With none, the author has to word it."""
        return None

    def figure(self, text: str, /) -> Figure:
        """What a step's `figure` names. Raises `Problem` at text that names none."""
        raise Problem("This game has nothing for “{key}”. Take that key out.", key="figure")

    def drill(self, chance: Random, index: int, /) -> Mapping[str, Any]:
        """The keys that make a drill's first step into its task number `index`, from 0.

        Those under `ask` are added to the question's. Raises `Problem` if the game has no drills.
        """
        raise Problem("This game has nothing for “{key}”. Take that key out.", key="drill")

    def graded_drill(self, chance: Random, level: int, index: int, /) -> Mapping[str, Any]:
        """As `drill`, for a script with `levels`, at a level from 1. By default all are alike."""
        return self.drill(chance, index)

    def puzzle(self, chance: Random, level: int, index: int, /) -> Puzzle:
        """Puzzle number `index` of a set, from 0, at a level from 1. All luck comes from `chance`.

        Raises `Problem` if the game has no puzzles, or none at that level.
        """
        raise Problem("This game has nothing for “{key}”. Take that key out.", key="puzzles")

    def preparation(self, start: State, /) -> Any:
        """What `paper.html` needs, to show how to lay out this opening state on a real table."""
        return start


AnyGame: TypeAlias = Game[Any, Any]
