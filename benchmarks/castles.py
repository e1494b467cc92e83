"""The Castles computer's strength, and the game's balance: `python -m benchmarks.castles`."""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import median

from tutorial.core.game import HalfMove
from tutorial.games.castles import coach, names
from tutorial.games.castles.game import Castles
from tutorial.games.castles.moves import Move
from tutorial.games.castles.state import War
from tutorial.games.castles.view import sight

GAME = Castles()
Player = Callable[[War, Random], Move]


def at_random(war: War, chance: Random) -> Move:
    """Presses any spot that takes the turn further."""
    outcome = GAME.press(war, ())
    while isinstance(outcome, HalfMove):
        outcome = GAME.press(war, (*outcome.held, chance.choice(outcome.onward)))
    assert isinstance(outcome, Move)
    return outcome


def computer(level: str, war: War, chance: Random) -> Move:
    move: Move = coach.advise(sight(war, war.mover), level).move
    return move


def play(seed: int, players: Sequence[Player]) -> tuple[War, War]:
    """The first state and the last. Factions, the first player and upgrades go by the seed."""
    chance = Random(seed)
    chosen = {"players": str(len(players)), "faction": chance.choice([*names.FACTIONS])}
    war = start = GAME.start(GAME.sparring.shuffle(chance, chosen))
    while war.queue:
        outcome = GAME.apply(war, players[war.mover](war, chance))
        assert isinstance(outcome, War), outcome
        war = outcome
    return start, war


def strength(one: Player, other: Player, seeds: range) -> Counter[str]:
    """The results of `one`, who changes seats from game to game."""
    results: Counter[str] = Counter()
    for seed in seeds:
        _, end = play(seed, (other, one) if seed % 2 else (one, other))
        winner = GAME.standing(end).winner
        results["drawn" if winner is None else "won" if winner == seed % 2 else "lost"] += 1
    return results


def balance(player: Player, seats: int, seeds: range) -> str:
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    rounds, drawn = [], 0
    for seed in seeds:
        start, end = play(seed, [player] * seats)
        rounds.append(end.round)
        winner = GAME.standing(end).winner
        drawn += winner is None
        for seat, side in enumerate(end.sides if winner is not None else ()):
            roles = side.faction, side.edge, "first" if seat == start.first else "later"
            played.update(roles)
            won.update(roles if seat == winner else ())
    shares = ", ".join(f"{role} {won[role] / played[role]:.1%}" for role in sorted(played))
    games = len(seeds)
    return (
        f"{drawn / games:.1%} drawn, {sum(r > 1 for r in rounds) / games:.1%} outlast round 1,"
        f" median {median(rounds):.0f} rounds\n  of decided games: {shares}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    players = {level: partial(computer, level) for level in coach.LEVELS}
    for level, player in players.items():
        print(f"{level} against random:", dict(strength(player, at_random, seeds)), flush=True)
        print(f"{level} against itself:", balance(player, 2, seeds), flush=True)
    easy, hard = coach.LEVELS
    print(f"{hard} against {easy}:", dict(strength(players[hard], players[easy], seeds)))
    for seats in (3, 4):
        print(f"{seats} players, {hard}:", balance(players[hard], seats, seeds[::5]), flush=True)


if __name__ == "__main__":
    main()
