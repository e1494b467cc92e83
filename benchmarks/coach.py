"""How strong and how quick the coach is: `python -m benchmarks.coach --rounds 1000`."""

import argparse
import random
from collections.abc import Callable, Iterable
from functools import partial
from itertools import combinations_with_replacement
from statistics import mean, stdev
from time import process_time

from tutorial.games.lost_cities import coach, rules
from tutorial.games.lost_cities.cards import FULL_DECK
from tutorial.games.lost_cities.moves import Move

Player = Callable[[coach.Sight], Move]


def play(seed: int, players: tuple[Player, Player], times: list[float]) -> tuple[int, int]:
    """The players' scores. Seeds 2n and 2n + 1 are one deal from both seats.

    The processor seconds that the first player took for each turn are added to `times`.
    """
    deck = tuple(random.Random(seed // 2).sample(FULL_DECK, len(FULL_DECK)))
    match = rules.deal((deck,), starter=seed % 2)
    while not match.is_over:
        seat, start = match.mover, process_time()
        for _ in ("lay", "draw"):
            outcome = rules.apply(match, players[seat](coach.sight(match, seat)))
            assert isinstance(outcome, rules.Match), outcome
            match = outcome
        if seat == 0:
            times.append(process_time() - start)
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
    parser.add_argument("--level", choices=coach.LEVELS, help="only this one, against gentle")
    args = parser.parse_args()
    pairs = [(level, other) for other, level in combinations_with_replacement(coach.LEVELS, 2)]
    for level, other in [(args.level, "gentle")] if args.level else pairs:
        players = partial(coach.choose, level=level), partial(coach.choose, level=other)
        report(f"{level} against {other}", players, range(args.rounds))


if __name__ == "__main__":
    main()
