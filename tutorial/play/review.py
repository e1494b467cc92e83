"""A finished round, seen from one seat."""

import threading
from bisect import bisect_right
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from cachetools import LRUCache, cached

from tutorial.core.game import Event, Reviewer, Seat, View
from tutorial.play.costs import CostlyMove, TurnCost, turn_cost
from tutorial.play.history import History

COSTLY_TURNS = 3
KEPT_REVIEWS = 200


class ReviewedTurn(NamedTuple):
    number: int  # Among the seat's own, from 1.
    cost: TurnCost


@dataclass(frozen=True)
class RoundReview:
    history: History
    reviewer: Reviewer
    round: int  # From 1.
    seat: Seat

    @cached_property
    def span(self) -> range:
        """The round's states."""
        ends = [-1, *self.history.review_ends]
        return range(ends[self.round - 1] + 1, ends[self.round] + 1)

    @property
    def moves(self) -> int:
        return len(self.span) - 1

    def told(self, move: int) -> Event | None:
        """What the seat's log ends with after that move. A game need not keep a log."""
        return next(reversed(self.view(move + 1).log), None)

    def view(self, move: int) -> View:
        """The table before that move; or, one past the last move, at the end."""
        return self.history.view(self.seat, self.span[move])

    @cached_property
    def _turn_bounds(self) -> list[int]:
        """The state in which each turn begins, and then the round's last."""
        return [*filter(self.history.begins_turn, self.span[:-1]), self.span[-1]]

    def scores(self) -> list[tuple[int, int]]:
        """The seat's and the other's, at the start and after each turn."""
        pairs = (self.history.standings[index].scores for index in self._turn_bounds)
        return [(pair[self.seat], pair[1 - self.seat]) for pair in pairs]

    def turn_of(self, move: int) -> ReviewedTurn | None:
        """The turn that the move belongs to, if it was the seat's own choice."""
        index, turns = self.span.start + move, self.turns()
        at = bisect_right(turns, index, key=lambda turn: turn.cost.span.start)
        return turns[at - 1] if at and index in turns[at - 1].cost.span else None

    def cost_of(self, move: int) -> CostlyMove | None:
        """What that move gave up, if it was the seat's own choice and gave up anything."""
        costly = turn.cost.costly if (turn := self.turn_of(move)) else ()
        return next((each for each in costly if each.state == self.span.start + move), None)

    def costliest(self) -> list[ReviewedTurn]:
        """The worst first."""
        costly = (turn for turn in self.turns() if turn.cost.loss)
        return sorted(costly, key=lambda turn: -turn.cost.loss)[:COSTLY_TURNS]

    def costly_after(self, turn: ReviewedTurn) -> ReviewedTurn | None:
        """The one that follows it among the costliest."""
        return next((b for a, b in pairwise(self.costliest()) if a.number == turn.number), None)

    def _key(self) -> Hashable:
        """A finished round never changes, unless the database is put back from a backup."""
        stored = self.history.stored
        return stored.id, self.seat, hash(stored.moves[: self.span[-1]])

    # With a condition, a reload waits for the first request instead of working beside it.
    @cached(LRUCache(KEPT_REVIEWS), key=_key, condition=threading.Condition())
    def turns(self) -> tuple[ReviewedTurn, ...]:
        """The seat's, without the moves that were made for it. They are judged once."""
        history = self.history
        stood_in = set(history.remote.stood_in if history.stored.remote else ())
        own = (pair for pair in pairwise(self._turn_bounds) if history.movers[pair[0]] == self.seat)
        chosen = (range(max(start, history.stored.given), stop) for start, stop in own)
        return tuple(
            ReviewedTurn(number, turn_cost(history, self.reviewer, span))
            for number, span in enumerate(chosen, 1)
            if span and stood_in.isdisjoint(span)
        )
