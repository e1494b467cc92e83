"""A stored game is its setup and its moves. This plays them through, and adds to them."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import accumulate
from typing import Any

from tutorial.core.game import AnyGame, Refusal, Seat, Standing, View
from tutorial.core.message import Message
from tutorial.store.games import StoredGame

HUMAN = 0  # Against the computer, which takes every other seat.


@dataclass(frozen=True)
class History:
    game: AnyGame
    stored: StoredGame
    states: tuple[Any, ...]  # Before the first move, and after each.

    @staticmethod
    def of(game: AnyGame, stored: StoredGame) -> "History":
        moves = map(game.read_move, stored.moves)
        states = accumulate(moves, partial(_apply, game), initial=game.start(stored.setup))
        return History(game, stored, tuple(states))

    def after(self, move: Any) -> "History":
        stored = replace(self.stored, moves=(*self.stored.moves, str(move)))
        return History(self.game, stored, (*self.states, _apply(self.game, self.states[-1], move)))

    @cached_property
    def standing(self) -> Standing:
        return self.game.standing(self.states[-1])

    @cached_property
    def movers(self) -> list[Seat | None]:
        """Who is to move in each state."""
        return [self.game.standing(state).to_move for state in self.states]

    @cached_property
    def round_ends(self) -> list[int]:
        """The index of each finished round's last state."""
        return [i for i, state in enumerate(self.states) if self.game.standing(state).round_over]

    @property
    def is_paused(self) -> bool:
        return self.standing.round_over

    @property
    def viewer(self) -> Seat:
        """On one device, whoever is to move holds it."""
        return HUMAN if self.stored.level or self.is_paused else self.standing.to_move or 0

    @cached_property
    def turns(self) -> list[int]:
        """The index of the state in which each turn begins."""
        movers, ends = self.movers, self.round_ends
        return [
            i for i, seat in enumerate(movers) if not i or seat != movers[i - 1] or i - 1 in ends
        ]

    @property
    def turn(self) -> int:
        """Where the present turn began. On one device, an address that names it shows the hand."""
        return self.turns[-1]

    def view(self) -> View:
        return self.game.view(self.states[-1], self.viewer)

    def with_reply(self) -> "History":
        """The computer moves until it is a person's turn. It never starts a round unasked."""
        history, level = self, self.stored.level
        while level and not history.is_paused and (seat := history.standing.to_move):
            view = self.game.view(history.states[-1], seat)
            history = history.after(self.game.sparring.choose(view, level))
        return history

    def shortcut(self) -> Message | None:
        return None if self.is_paused else self.game.sparring.shortcut(self.view())

    def with_shortcut(self) -> "History":
        """Follows the advice while the shortcut is offered; on one device, for every player."""
        history = self
        while history.shortcut():
            history = history.after(self.game.sparring.advise(history.view()).move).with_reply()
        return history

    def taken_back(self) -> "History | None":
        """Back to the start of the person's latest turn, within this round and their own moves."""
        floor = max([self.stored.given, *(end + 1 for end in self.round_ends)])
        starts = [
            index
            for index in (floor, *self.turns)
            if floor <= index < len(self.stored.moves) and self.movers[index] == HUMAN
        ]
        if not starts or not self.stored.level:
            return None
        stored = replace(self.stored, moves=self.stored.moves[: starts[-1]])
        return History(self.game, stored, self.states[: starts[-1] + 1])


def _apply(game: AnyGame, state: Any, move: Any) -> Any:
    outcome = game.apply(state, move)
    if isinstance(outcome, Refusal):
        raise ValueError(f"“{move}” breaks the rule {outcome.rule}")
    return outcome
