"""A finished round, seen from one seat."""

import threading
from bisect import bisect
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cachetools import LRUCache, cached

from tutorial.core.game import Event, Reviewer, Seat, View
from tutorial.play.board import Suggestion
from tutorial.play.history import History

COSTLY_TURNS = 3
KEPT_REVIEWS = 1000


class CostlyMove(NamedTuple):
    number: int  # In the round, from 0.
    turn: int  # The seat's own turn, from 1.
    made: Event | None
    better: Suggestion


@dataclass(frozen=True)
class RoundReview:
    history: History
    reviewer: Reviewer
    round: int  # From 1.
    seat: Seat

    @cached_property
    def span(self) -> range:
        """The round's states."""
        ends = [-1, *self.history.round_ends]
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
    def _turns(self) -> list[int]:
        """The state in which each turn begins."""
        return list(filter(self.history.begins_turn, self.span[:-1]))

    @cached_property
    def _own_turns(self) -> list[int]:
        return [index for index in self._turns if self.history.movers[index] == self.seat]

    def scores(self) -> list[tuple[int, int]]:
        """The seat's and the other's, at the start and after each turn."""
        pairs = (self.history.standings[index].scores for index in (*self._turns, self.span[-1]))
        return [(pair[self.seat], pair[1 - self.seat]) for pair in pairs]

    def cost_of(self, move: int) -> CostlyMove | None:
        """What that move gave up, if it was the seat's own choice and gave up anything."""
        index, history = self.span[move], self.history
        if not history.stored.given <= index < self.span[-1] or history.movers[index] != self.seat:
            return None
        made = history.game.read_move(history.stored.moves[index])
        advice = self.reviewer.assess(self.view(move), made)
        if advice.loss <= 0:
            return None
        better = Suggestion.of(history.game, advice)
        return CostlyMove(move, bisect(self._own_turns, index), self.told(move), better)

    def _key(self) -> Hashable:
        """A finished round never changes, unless the database is put back from a backup."""
        stored = self.history.stored
        return stored.id, self.seat, hash(stored.moves[: self.span[-1]])

    # With a condition, a reload waits for the first request instead of working beside it.
    @cached(LRUCache(KEPT_REVIEWS), key=_key, condition=threading.Condition())
    def costliest(self) -> tuple[CostlyMove, ...]:
        """The worst move of each of the worst turns, the worst first. It is worked out once."""
        costly = filter(None, map(self.cost_of, range(self.moves)))
        worst_of_turn = {each.turn: each for each in sorted(costly, key=lambda c: c.better.loss)}
        return tuple(sorted(worst_of_turn.values(), key=lambda c: -c.better.loss)[:COSTLY_TURNS])
