"""A stored game is its setup and its moves. This plays them through, and adds to them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tutorial.core.game import AnyGame, Refusal, Seat, Standing, View
from tutorial.play.players import Player, seat_players
from tutorial.store.games import StoredGame
from tutorial.store.remote import Remote, Sitter


class UnknownRules(LookupError):
    """A game was stored under a version of its rules that we do not have."""


@dataclass(frozen=True)
class History:
    game: AnyGame  # Under the rules that it began with.
    stored: StoredGame
    states: tuple[Any, ...]  # Before the first move, and after each.
    standings: tuple[Standing, ...]  # Of each state.
    here: Seat | None = None  # In a game between devices: the seat of the one that is asking.

    @staticmethod
    def of(game: AnyGame, stored: StoredGame, known: "History | None" = None) -> "History":
        """Replays the stored moves, but for those at the start that `known` has played already.

        Raises `UnknownRules`.
        """
        versions = {**game.earlier_rules, game.sparring.rules_version: game}
        if stored.rules_version not in versions:
            raise UnknownRules(stored.rules_version)
        game = versions[stored.rules_version]
        if known and known.game is game and known.stored.setup == stored.setup:
            if known.stored.moves == stored.moves:
                return History(game, stored, known.states, known.standings)
            shared = known.until(_shared_length(known.stored.moves, stored.moves))
        else:
            start = game.start(stored.setup)
            shared = History(game, stored, (start,), (game.standing(start),))
        return shared._played_on(stored, map(game.read_move, stored.moves[shared.now :]))

    def after(self, move: Any) -> "History":
        """Raises `ValueError` at an illegal move."""
        return self._played_on(replace(self.stored, moves=(*self.stored.moves, str(move))), [move])

    def until(self, index: int) -> "History":
        """The game as it was when it reached that state."""
        shortcuts = tuple(pressed for pressed in self.stored.shortcuts if pressed < index)
        stored = replace(self.stored, moves=self.stored.moves[:index], shortcuts=shortcuts)
        if stored.remote:
            stood_in = tuple(move for move in stored.remote.stood_in if move < index)
            stored = replace(stored, remote=replace(stored.remote, stood_in=stood_in))
        states, standings = self.states[: index + 1], self.standings[: index + 1]
        return replace(self, stored=stored, states=states, standings=standings)

    def with_remote(self, remote: Remote | None) -> "History":
        return replace(self, stored=replace(self.stored, remote=remote))

    def _played_on(self, stored: StoredGame, moves: Iterable[Any]) -> "History":
        state, states = self.states[-1], []
        for move in moves:
            state = self.game.apply(state, move)
            if isinstance(state, Refusal):
                raise ValueError(f"“{move}” breaks the rule {state.rule}")
            states.append(state)
        standings = self.standings + tuple(map(self.game.standing, states))
        return replace(self, stored=stored, states=(*self.states, *states), standings=standings)

    @property
    def now(self) -> int:
        """The index of the present state. Move number `i` leads from state `i` to the next."""
        return len(self.states) - 1

    @property
    def standing(self) -> Standing:
        return self.standings[-1]

    @cached_property
    def movers(self) -> list[Seat | None]:
        """Who is to move in each state."""
        return [standing.to_move for standing in self.standings]

    @cached_property
    def round_ends(self) -> list[int]:
        """The index of each finished round's last state."""
        return [i for i, standing in enumerate(self.standings) if standing.round_over]

    @property
    def review_ends(self) -> list[int]:
        """The same, and then that of a round which was cut short."""
        is_in_mid_round = not self.standing.round_over and self.now > self.round_start
        return [*self.round_ends, *[self.now] * (self.is_cut_short and is_in_mid_round)]

    def begins_turn(self, index: int) -> bool:
        """A turn is all the moves that a seat makes in a row, within a round."""
        if not index:
            return True
        before = self.standings[index - 1]
        return before.round_over or before.to_move != self.standings[index].to_move

    def turn_start(self, index: int) -> int:
        """Where the turn began that is going on in that state."""
        return next(filter(self.begins_turn, range(index, -1, -1)))

    @property
    def turn(self) -> int:
        """Where the present turn began."""
        return self.turn_start(self.now)

    @property
    def is_paused(self) -> bool:
        """Between rounds, or at the end."""
        return self.standing.round_over or self.is_cut_short

    @property
    def is_over(self) -> bool:
        return self.standing.to_move is None or self.is_cut_short

    @property
    def can_be_shown_whole(self) -> bool:
        """To this device, with its deal. A class's other pairs may still be playing that deal."""
        remote = self.stored.remote
        return self.is_over and (not remote or (self.here is not None and not remote.class_code))

    @property
    def contenders(self) -> list[Seat]:
        """The seats that have neither been knocked out nor resigned."""
        sitters = self.stored.remote.sitters if self.stored.remote else ()
        gone = {*self.standing.out, *(seat for seat, s in enumerate(sitters) if s.has_resigned)}
        return [seat for seat in range(len(self.standing.totals)) if seat not in gone]

    @cached_property
    def is_cut_short(self) -> bool:
        """By a teacher; or by a resignation, unless two seats are left to play on."""
        if self.is_stopped:
            return True
        if not self.stored.remote or not any(s.has_resigned for s in self.remote.sitters):
            return False
        return len(self.contenders) < 2 or not self.game.sparring.levels

    @property
    def is_stopped(self) -> bool:
        return self.stored.remote is not None and self.remote.is_stopped

    @property
    def is_in_class(self) -> bool:
        return self.stored.remote is not None and self.remote.class_code is not None

    @property
    def is_unplayed(self) -> bool:
        """It was stopped before everybody had moved. To sit still must not be a way to win."""
        return self.is_stopped and len(set(self.movers[:-1])) < len(self.standing.totals)

    @property
    def winner(self) -> Seat | None:
        if self.is_unplayed:
            return None
        if self.is_stopped and self.standing.to_move is None:
            return self.standing.winner
        if self.is_stopped:  # The score on the table decides.
            scores = self.standing.scores
            return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None
        if self.is_cut_short:
            return self.contenders[0] if len(self.contenders) == 1 else None
        return self.standing.winner

    @property
    def has_begun(self) -> bool:
        """A game between devices waits until every seat is taken."""
        return not (self.stored.remote and any(s.is_free for s in self.remote.sitters))

    @property
    def has_hints(self) -> bool:
        is_allowed = self.stored.remote is None or self.remote.has_hints
        return is_allowed and bool(self.game.sparring.levels)

    @property
    def remote(self) -> Remote:
        """Only in a game between devices."""
        assert self.stored.remote
        return self.stored.remote

    @property
    def seat(self) -> Seat:
        """Only for a device that has a seat in such a game. So are the next two."""
        assert self.here is not None
        return self.here

    @property
    def sitter(self) -> Sitter:
        return self.remote.sitters[self.seat]

    @property
    def key(self) -> str:
        assert self.sitter.key
        return self.sitter.key

    @cached_property
    def players(self) -> tuple[Player, ...]:
        return seat_players(self.standing, self.stored, self.here)

    @cached_property
    def people(self) -> list[Seat]:
        """The seats that are played on this device."""
        return [seat for seat, player in enumerate(self.players) if player.is_here]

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
        key = seat, range(len(self.states))[index]
        if key not in self._views:
            self._views[key] = self.game.view(self.states[index], seat)
        return self._views[key]

    @cached_property
    def _views(self) -> dict[tuple[Seat, int], View]:
        """A page asks for the same one for its news, its presses and its board."""
        return {}

    @property
    def round_start(self) -> int:
        """The first state of the round that is going on, or has just ended."""
        return max((end + 1 for end in self.round_ends if end < self.now), default=0)

    def last_look(self, seat: Seat) -> int | None:
        """The latest state of this round in which the seat's person made a choice."""
        for index in reversed(range(self.round_start, self.now)):
            if self.movers[index] == seat:
                pressed = self.shortcut_from(seat, index)
                return index if pressed is None else pressed
        return None

    def shortcut_from(self, seat: Seat, index: int) -> int | None:
        """Where the seat took a shortcut that still holds in this state."""
        taken = [i for i in self.stored.shortcuts if i <= index and self.movers[i] == seat]
        if not taken:
            return None
        since = reversed(range(taken[-1], index + 1))
        holds = all(self.game.sparring.shortcut(self.view(seat, i)) for i in since)
        return taken[-1] if holds else None


def _shared_length(one: Sequence[str], other: Sequence[str]) -> int:
    """How many moves the two begin with alike. Mostly one begins with all of the other."""
    length = min(len(one), len(other))
    if one[:length] == other[:length]:
        return length
    return next(index for index in range(length) if one[index] != other[index])
