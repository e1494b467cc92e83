"""A stored game is its setup and its moves. This plays them through, and adds to them."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import accumulate
from typing import Any

from tutorial.core.game import AnyGame, Refusal, Seat, Standing, View
from tutorial.core.message import Message
from tutorial.play.players import Kind, Player, seat_players
from tutorial.store.games import StoredGame


class UnknownRules(LookupError):
    """A game was stored under a version of its rules that we do not have."""


@dataclass(frozen=True)
class History:
    game: AnyGame  # Under the rules that it began with.
    stored: StoredGame
    states: tuple[Any, ...]  # Before the first move, and after each.

    @staticmethod
    def of(game: AnyGame, stored: StoredGame) -> "History":
        """Raises `UnknownRules`."""
        versions = {**getattr(game, "earlier_rules", {}), game.sparring.rules_version: game}
        if stored.rules_version not in versions:
            raise UnknownRules(stored.rules_version)
        game = versions[stored.rules_version]
        moves = map(game.read_move, stored.moves)
        states = accumulate(moves, partial(_apply, game), initial=game.start(stored.setup))
        return History(game, stored, tuple(states))

    def after(self, move: Any) -> "History":
        stored = replace(self.stored, moves=(*self.stored.moves, str(move)))
        return History(self.game, stored, (*self.states, _apply(self.game, self.states[-1], move)))

    @property
    def now(self) -> int:
        """The index of the present state. Move number `i` leads from state `i` to the next."""
        return len(self.states) - 1

    @cached_property
    def standing(self) -> Standing:
        return self.game.standing(self.states[-1])

    @cached_property
    def standings(self) -> list[Standing]:
        return list(map(self.game.standing, self.states))

    @cached_property
    def movers(self) -> list[Seat | None]:
        """Who is to move in each state."""
        return [standing.to_move for standing in self.standings]

    @cached_property
    def round_ends(self) -> list[int]:
        """The index of each finished round's last state."""
        return [i for i, standing in enumerate(self.standings) if standing.round_over]

    @cached_property
    def turns(self) -> list[int]:
        """The index of the state in which each turn begins."""
        movers, ends = self.movers, self.round_ends
        return [
            i for i, seat in enumerate(movers) if not i or seat != movers[i - 1] or i - 1 in ends
        ]

    @property
    def turn(self) -> int:
        """Where the present turn began."""
        return self.turns[-1]

    @property
    def is_paused(self) -> bool:
        return self.standing.round_over

    @cached_property
    def players(self) -> tuple[Player, ...]:
        return seat_players(len(self.standing.totals), self.stored.level)

    @cached_property
    def people(self) -> list[Seat]:
        """The seats that are played on this device."""
        return [seat for seat, player in enumerate(self.players) if player.kind is Kind.PERSON_HERE]

    @property
    def is_shared(self) -> bool:
        return len(self.people) > 1

    @property
    def viewer(self) -> Seat | None:
        """Whom the device may show the table to. Between friends' rounds it is nobody's."""
        if not self.is_shared:
            return self.people[0]
        return None if self.is_paused else self.standing.to_move

    def view(self, seat: Seat | None = None, index: int = -1) -> View:
        """With no seat it is the mover's; or, once a round is over, the first seat's."""
        if seat is None:
            seat = 0 if self.is_paused else self.standing.to_move or 0
        return self.game.view(self.states[index], seat)

    def with_reply(self) -> "History":
        """Makes the computer's moves and those of a shortcut, until a person has to decide.

        It never starts a round unasked.
        """
        history, sparring = self, self.game.sparring
        hurried = [seat for seat in self.people if self._shortcut_from(seat, self.now) is not None]
        while not history.is_paused and (seat := history.standing.to_move) is not None:
            if self.players[seat].kind is Kind.COMPUTER:
                move = sparring.choose(history.view(seat), self.stored.level or "")
            elif seat in hurried:
                move = sparring.advise(history.view(seat)).move
            else:
                break
            history = history.after(move)
            hurried = [seat for seat in hurried if sparring.shortcut(history.view(seat))]
        return history

    def shortcut(self) -> Message | None:
        return None if self.is_paused else self.game.sparring.shortcut(self.view())

    def with_shortcut(self) -> "History":
        """The mover, and nobody else, follows the advice for as long as the shortcut is offered."""
        if not self.shortcut():
            return self
        stored = replace(self.stored, shortcuts=(*self.stored.shortcuts, self.now))
        return replace(self, stored=stored).with_reply()

    @property
    def round_start(self) -> int:
        """The first state of the round that is going on, or has just ended."""
        return max((end + 1 for end in self.round_ends if end < self.now), default=0)

    def last_look(self, seat: Seat) -> int | None:
        """The latest state of this round in which the seat's person made a choice."""
        for index in reversed(range(self.round_start, self.now)):
            if self.movers[index] == seat:
                pressed = self._shortcut_from(seat, index)
                return index if pressed is None else pressed
        return None

    def taken_back(self) -> "History | None":
        """Before the person's latest turn, if they made it in this round, against the computer."""
        if self.is_shared or self.is_paused:
            return None
        index = self.last_look(self.people[0])
        if index is None or index < self.stored.given:
            return None
        if not getattr(self.game.sparring, "takes_back_one_move", False):
            index = max(self.stored.given, *(start for start in self.turns if start <= index))
        shortcuts = tuple(pressed for pressed in self.stored.shortcuts if pressed < index)
        stored = replace(self.stored, moves=self.stored.moves[:index], shortcuts=shortcuts)
        return History(self.game, stored, self.states[: index + 1])

    def _shortcut_from(self, seat: Seat, index: int) -> int | None:
        """Where the seat took a shortcut that still holds in this state."""
        taken = [i for i in self.stored.shortcuts if i <= index and self.movers[i] == seat]
        if not taken:
            return None
        since = reversed(range(taken[-1], index + 1))
        holds = all(self.game.sparring.shortcut(self.view(seat, i)) for i in since)
        return taken[-1] if holds else None


def _apply(game: AnyGame, state: Any, move: Any) -> Any:
    outcome = game.apply(state, move)
    if isinstance(outcome, Refusal):
        raise ValueError(f"“{move}” breaks the rule {outcome.rule}")
    return outcome
