"""A task with a choice: a tree of the right moves, and a reply to each wrong one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Any, TypeAlias

from tutorial.core.game import AnyGame, HalfMove, Mistake, Refusal, Spot
from tutorial.core.message import Message, Passage
from tutorial.core.table import PRESS_LIMIT

Line: TypeAlias = tuple[Any, ...]
"""Moves that the learner presses one after another, without those that are made for them."""


@dataclass(frozen=True, eq=False)
class Position:
    """Where some right moves have led."""

    line: Line
    presses: tuple[Spot, ...]  # Those of the whole line.
    state: Any
    made: tuple[Any, ...] = ()  # The moves that were made for the learner after its last.
    before: "Position | None" = None
    onward: dict[Any, "Position"] = field(default_factory=dict)  # By each right move from here.

    @property
    def is_solved(self) -> bool:
        return not self.onward

    def tree(self) -> Iterator["Position"]:
        """This position and all that follow it, in the order of the script."""
        yield self
        for following in self.onward.values():
            yield from following.tree()


@dataclass(frozen=True, eq=False)
class Decision:
    game: AnyGame
    start: Position
    among: tuple[str, ...]
    replies: tuple[Passage, ...]  # The script's, to tempting moves.
    mistake: Callable[[Position, Any], Mistake | None]
    """For a legal move that is not right there. None if it has no reply of its own."""
    progress: Callable[[Line], Message] | None = None  # As a puzzle's.

    @property
    def solutions(self) -> list[Position]:
        """The end of each right line. The lesson goes on from the first."""
        return [position for position in self.start.tree() if position.is_solved]

    def follow(self, presses: Sequence[Spot]) -> tuple[Position, tuple[Spot, ...]]:
        """The position after the right moves that the presses begin with, and the presses left."""
        position, begun = self.start, 0
        for count in range(1, len(presses) + 1):
            if position.is_solved:
                return position, ()
            if count - begun > PRESS_LIMIT:
                break
            if following := _after(self, position, tuple(presses[begun:count])):
                position, begun = following, count
        return position, tuple(presses[begun:])

    def asks_about(self, position: Position, move: Any) -> bool:
        """A move that the task does not ask about is neither right nor wrong."""
        is_limited = self.among and position is self.start
        return not is_limited or any(matches(move, pattern) for pattern in self.among)

    def wrong_moves(self, position: Position) -> list[Any]:
        legal = legal_moves(self.game, position.state)
        return [m for m in legal if m not in position.onward and self.asks_about(position, m)]


@lru_cache(maxsize=1024)  # Every address in a line repeats the presses that came before.
def _after(decision: Decision, position: Position, presses: tuple[Spot, ...]) -> Position | None:
    pressed = decision.game.press(position.state, presses)
    return None if isinstance(pressed, HalfMove | Refusal) else position.onward.get(pressed)


def matches(move: Any, pattern: str) -> bool:
    return fnmatchcase(str(move).lower(), pattern.lower())


def legal_moves(game: AnyGame, state: Any) -> Iterator[Any]:
    """Each once, found by trying the presses that lead on."""
    queue: list[tuple[Spot, ...]] = [()]
    seen: set[object] = set()
    for presses in queue:
        outcome = game.press(state, presses)
        if isinstance(outcome, Refusal) or outcome in seen:
            continue
        seen.add(outcome)
        if isinstance(outcome, HalfMove):
            queue += [(*outcome.held, spot) for spot in outcome.onward]
        else:
            yield outcome
