"""A stored game is its setup and its moves. This plays them through, and adds to them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tutorial.core.game import AnyGame, Refusal, Seat, View
from tutorial.store.games import StoredGame

HUMAN = 0  # Against the computer.


@dataclass(frozen=True)
class History:
    game: AnyGame
    stored: StoredGame
    states: tuple[Any, ...]  # Before the first move, and after each.

    @staticmethod
    def of(game: AnyGame, stored: StoredGame) -> "History":
        history = History(game, replace(stored, moves=()), (game.start(stored.setup),))
        for text in stored.moves:
            history = history.after(game.read_move(text))
        return history

    def after(self, move: Any) -> "History":
        state = self.game.apply(self.states[-1], move)
        if isinstance(state, Refusal):
            raise ValueError(f"“{move}” breaks the rule {state.rule}")
        stored = replace(self.stored, moves=(*self.stored.moves, str(move)))
        return History(self.game, stored, (*self.states, state))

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
        return self.game.standing(self.states[-1]).round_over

    @property
    def viewer(self) -> Seat:
        """On one device, whoever is to move holds it."""
        return HUMAN if self.stored.level or self.is_paused else self.movers[-1] or 0

    @property
    def turn(self) -> int:
        """Where the present turn began. On one device, an address that names it shows the hand."""
        begins = (
            i + 1
            for i in range(len(self.states) - 1)
            if self.movers[i] != self.movers[i + 1] or i in self.round_ends
        )
        return max(begins, default=0)

    def view(self) -> View:
        return self.game.view(self.states[-1], self.viewer)

    def with_reply(self) -> "History":
        """The computer moves until it is a person's turn. It never starts a round unasked."""
        history, level = self, self.stored.level
        while level and not history.is_paused and (seat := history.movers[-1]) not in (HUMAN, None):
            view = self.game.view(history.states[-1], seat or 0)
            history = history.after(self.game.sparring.choose(view, level))
        return history

    def taken_back(self) -> "History | None":
        """Back to the start of the person's latest turn, within this round and their own moves."""
        floor = max([self.stored.given, *(end + 1 for end in self.round_ends)])
        starts = [
            index
            for index in range(floor, len(self.stored.moves))
            if self.movers[index] == HUMAN and (index == floor or self.movers[index - 1] != HUMAN)
        ]
        if not starts or not self.stored.level:
            return None
        stored = replace(self.stored, moves=self.stored.moves[: starts[-1]])
        return History(self.game, stored, self.states[: starts[-1] + 1])
