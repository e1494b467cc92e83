"""How often the coach gives each reason: `python -m benchmarks.coach_reasons`."""

import argparse
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product

from tutorial.games.lost_cities import coach, rules
from tutorial.games.lost_cities.cards import FULL_DECK

PAIRS = list(product(coach.LEVELS, repeat=2))


def positions(seed: int, levels: tuple[str, ...]) -> Iterator[rules.Match]:
    """Each position of a round in which seat 0 is to lay or to draw."""
    match = rules.deal((tuple(random.Random(seed).sample(FULL_DECK, len(FULL_DECK))),), seed % 2)
    while not match.is_over:
        if match.mover == 0:
            yield match
        move = coach.choose(coach.sight(match, match.mover), levels[match.mover])
        outcome = rules.apply(match, move)
        assert isinstance(outcome, rules.Match), outcome
        match = outcome


def count_reasons(matches: Iterable[rules.Match]) -> tuple[Counter[str], Counter[str]]:
    """The hints by sentence pattern: all of them, and those for a play or a discard."""
    every, lays = Counter[str](), Counter[str]()
    for match in matches:
        pattern = coach.advise(coach.sight(match, 0)).reason.text
        every[pattern] += 1
        lays[pattern] += not match.must_draw
    return every, lays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help="for each pair of levels")
    seeds = range(parser.parse_args().rounds)
    every, lays = Counter[str](), Counter[str]()
    for levels in PAIRS:
        own, own_lays = count_reasons(match for seed in seeds for match in positions(seed, levels))
        print(
            f"{' against '.join(levels):22} the commonest: {max(own.values()) / own.total():.1%}"
            f" of all, {max(own_lays.values()) / own_lays.total():.1%} of lays",
            flush=True,
        )
        every, lays = every + own, lays + own_lays
    print(f"{every.total()} hints, {lays.total()} for lays, {len(every)} patterns")
    for pattern, count in every.most_common():
        print(f"{count / every.total():6.1%} {lays[pattern] / lays.total():6.1%}  {pattern}")


if __name__ == "__main__":
    main()
