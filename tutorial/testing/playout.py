"""A whole game, played at random through the protocol alone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from tutorial.core.game import AnyGame, HalfMove, Refusal, Spot
from tutorial.store.games import MOVE_LIMIT

_ADVISED = 0.3  # Without some advice, little would ever happen in a game such as a war.


@dataclass(frozen=True)
class Playout:
    game: AnyGame
    setup: Mapping[str, Any]
    moves: tuple[Any, ...]
    states: tuple[Any, ...]  # Before the first move, and after each.

    def moments(self, count: int) -> Iterator[Any]:
        """Up to `count` states for each kind of move that was made, and then the last state."""
        kinds: dict[str, list[Any]] = {}
        for state, move in zip(self.states, self.moves, strict=False):
            kinds.setdefault(str(move).split()[0], []).append(state)
        chance = Random(0)
        for states in kinds.values():
            yield from chance.sample(states, min(count, len(states)))
        yield self.states[-1]


def play_out(game: AnyGame, seed: int) -> Playout:
    """The same game for the same seed. Successive seeds take each answer to each option in turn.

    Raises `AssertionError` if the game gets stuck, offers an illegal move or does not end.
    """
    chance, sparring = Random(seed), game.sparring
    chosen = {name: [*o.answers][seed % len(o.answers)] for name, o in sparring.options.items()}
    setup = sparring.shuffle(chance, chosen)
    states, moves = [game.start(setup)], list[Any]()
    while (standing := game.standing(state := states[-1])).to_move is not None:
        assert len(moves) < MOVE_LIMIT, f"the game has not ended after {MOVE_LIMIT} moves"
        if sparring.levels and not standing.round_over and chance.random() < _ADVISED:
            move = sparring.advise(game.view(state, standing.to_move)).move
        else:
            move = _random_move(game, state, chance)
        after = game.apply(state, move)
        assert not isinstance(after, Refusal), f"“{move}” was offered, but is refused: {after}"
        moves.append(move)
        states.append(after)
    return Playout(game, setup, tuple(moves), tuple(states))


def _random_move(game: AnyGame, state: Any, chance: Random) -> Any:
    outcome, presses = game.press(state, ()), tuple[Spot, ...]()
    while isinstance(outcome, HalfMove):
        assert outcome.onward, f"the game is not over, but no spot leads on from {outcome.held}"
        presses = (*outcome.held, chance.choice(outcome.onward))
        outcome = game.press(state, presses)
    assert not isinstance(outcome, Refusal), f"{presses} was offered, but is refused: {outcome}"
    return outcome


def offered_moves(game: AnyGame, state: Any, held: tuple[Spot, ...] = ()) -> list[Any]:
    """What comes of every way to press the spots that the game offers."""
    outcome = game.press(state, held)
    assert not (held and isinstance(outcome, Refusal)), f"`onward` led to {held}, which is refused"
    if not isinstance(outcome, HalfMove):
        return [outcome]
    return [move for spot in outcome.onward for move in offered_moves(game, state, (*held, spot))]
