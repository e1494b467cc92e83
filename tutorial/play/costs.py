"""What the coach makes of the moves of one turn."""

from dataclasses import dataclass
from typing import NamedTuple

from tutorial.core.game import Event, Reviewer
from tutorial.play.board import Suggestion
from tutorial.play.history import History


class CostlyMove(NamedTuple):
    state: int  # The index of the one that it was made in.
    made: Event | None  # A game need not keep a log.
    better: Suggestion


@dataclass(frozen=True)
class TurnCost:
    span: range  # The states in which its moves were made.
    costly: tuple[CostlyMove, ...]  # In the order in which they were made.

    @property
    def loss(self) -> int:
        return sum(move.better.loss for move in self.costly)

    @property
    def is_exact(self) -> bool:
        return all(move.better.exact for move in self.costly)

    @property
    def worst(self) -> CostlyMove | None:
        return max(self.costly, key=lambda move: move.better.loss, default=None)


def turn_cost(history: History, reviewer: Reviewer, span: range) -> TurnCost:
    """Each move is judged from what its mover could see."""
    costly = []
    for index in span:
        seat, move = history.movers[index], history.game.read_move(history.stored.moves[index])
        advice = reviewer.assess(history.view(seat, index), move)
        if advice.loss > 0:
            made = next(reversed(history.view(seat, index + 1).log), None)
            costly.append(CostlyMove(index, made, Suggestion.of(history.game, advice)))
    return TurnCost(span, tuple(costly))
