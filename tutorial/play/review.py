"""A finished round, seen from one seat."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tutorial.core.game import Advice, Event, Reviewer, Seat, View
from tutorial.play.history import History
from tutorial.play.page import GamePage

COSTLY_TURNS = 3


class Slip(NamedTuple):
    move: int  # Its number in the round, from 0.
    turn: int  # The seat's own turn, from 1.
    made: Event
    advice: Advice


@dataclass(frozen=True)
class Review:
    history: History
    reviewer: Reviewer
    round: int  # From 1.
    seat: Seat

    @cached_property
    def span(self) -> range:
        """The round's states."""
        ends = [-1, *self.history.round_ends]
        return range(ends[self.round - 1] + 1, ends[self.round] + 1)

    def view(self, move: int) -> View:
        """The table before that move; or, one past the last move, at the end."""
        return self.history.view(self.seat, self.span[move])

    @cached_property
    def turns(self) -> list[int]:
        """The first move of each turn, and then the end of the round."""
        first, last = self.span[0], self.span[-1]
        return [*(i - first for i in self.history.turns if first <= i < last), last - first]

    def scores(self) -> list[tuple[int, int]]:
        """The seat's and the other's, at the start and after each turn."""
        pairs = (self.history.standings[self.span[i]].scores for i in self.turns)
        return [(pair[self.seat], pair[1 - self.seat]) for pair in pairs]

    def slip(self, move: int) -> Slip | None:
        """What that move gave up, if it was the seat's own choice and gave up anything."""
        index, history = self.span[move], self.history
        if not history.stored.given <= index < self.span[-1] or history.movers[index] != self.seat:
            return None
        made = history.game.read_move(history.stored.moves[index])
        advice = self.reviewer.assess(self.view(move), made)
        turn = sum(history.movers[self.span[i]] == self.seat for i in self.turns[:-1] if i <= move)
        return Slip(move, turn, self.view(move + 1).log[-1], advice) if advice.loss > 0 else None

    def costliest(self) -> list[Slip]:
        slips = sorted(
            filter(None, map(self.slip, range(len(self.span) - 1))), key=lambda s: s.advice.loss
        )
        worst_of_turn = {slip.turn: slip for slip in slips}
        return sorted(worst_of_turn.values(), key=lambda slip: -slip.advice.loss)[:COSTLY_TURNS]

    def page(self, move: int, slip: Slip | None) -> GamePage:
        lights = dict.fromkeys(self.history.game.presses(slip.advice.move), "press") if slip else {}
        return GamePage(view=self.view(move), lights=lights, advice=slip and slip.advice)
