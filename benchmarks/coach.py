"""How strong and how quick the coach is: `python -m benchmarks.coach --rounds 1000`."""

import argparse
import random
from collections.abc import Callable, Iterable
from functools import partial
from statistics import mean, stdev
from time import perf_counter

from tutorial.games.lost_cities import coach, rules
from tutorial.games.lost_cities.cards import FULL_DECK
from tutorial.games.lost_cities.moves import Move

Player = Callable[[coach.Sight], Move]


def play(seed: int, players: tuple[Player, Player], times: list[float]) -> tuple[int, int]:
    """The players' scores. Seeds 2n and 2n + 1 are one deal from both seats.

    The seconds that the first player took for each turn are added to `times`.
    """
    deck = tuple(random.Random(seed // 2).sample(FULL_DECK, len(FULL_DECK)))
    match = rules.deal((deck,), starter=seed % 2)
    while not match.is_over:
        seat, start = match.mover, perf_counter()
        for _ in ("lay", "draw"):
            outcome = rules.apply(match, players[seat](coach.sight(match, seat)))
            assert isinstance(outcome, rules.Match), outcome
            match = outcome
        if seat == 0:
            times.append(perf_counter() - start)
    return match.totals


def report(name: str, players: tuple[Player, Player], seeds: Iterable[int]) -> None:
    times: list[float] = []
    scores = [play(seed, players, times) for seed in seeds]
    margins = [mine - theirs for mine, theirs in scores]
    print(
        f"{name:21} won {mean(margin > 0 for margin in margins):.1%},"
        f" margin {mean(margins):+.1f} ± {stdev(margins) / len(margins) ** 0.5:.1f},"
        f" score {mean(mine for mine, _ in scores):.1f},"
        f" turn {mean(times) * 1000:.1f} ms (worst {max(times) * 1000:.0f} ms)",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    rounds = parser.parse_args().rounds
    for index, level in enumerate(coach.LEVELS):
        for other in coach.LEVELS[: index + 1]:
            players = partial(coach.choose, level=level), partial(coach.choose, level=other)
            report(f"{level} against {other}", players, range(rounds))


if __name__ == "__main__":
    main()
