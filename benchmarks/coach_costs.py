"""Whether the coach's stated costs are true: `python -m benchmarks.coach_costs`.

Several moves of a position are each played out on the same deals of the hidden cards. What a move
really loses is how far it falls behind the best of them.
"""

import argparse
import shelve
from collections.abc import Iterator, MutableMapping
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.rollouts import after, rollout
from tutorial.games.lost_cities import coach, rules
from tutorial.games.lost_cities.cards import FULL_DECK
from tutorial.games.lost_cities.coach.lookahead import HalfTurn, Lookahead
from tutorial.games.lost_cities.coach.weights import SHARP
from tutorial.games.lost_cities.moves import Draw
from tutorial.games.lost_cities.rules import Match

FULL = len(FULL_DECK) - 2 * rules.HAND_SIZE  # The deck when a round begins.
Results = MutableMapping[str, list[int]]  # A move's final leads, deal by deal.


class Priced(NamedTuple):
    deck: int
    is_hint: bool
    stated: int
    real: float
    error: float  # The standard error of `real`.


def quick_move(seen: coach.Sight) -> HalfTurn:
    """The hard level without its search, which is too slow here."""
    return Draw() if seen.must_draw and seen.deck == 1 else Lookahead(seen, SHARP).best()


def position(seed: int) -> Match:
    """A round between two of the levels, with a slip now and then. Seeds take each deck in turn."""
    chance = Random(seed)
    match = rules.deal((tuple(chance.sample(FULL_DECK, len(FULL_DECK))),), starter=0)
    levels = chance.choices(coach.LEVELS, k=2)
    deck, at_draw = 1 + seed % FULL, chance.random() < 0.2
    while len(match.deck) > deck or match.must_draw != at_draw:
        seen, level = coach.sight(match, match.mover), levels[match.mover]
        if chance.random() < 0.05:
            move = chance.choice(list(Lookahead(seen, SHARP).options))
        else:
            move = quick_move(seen) if level == "sharp" else coach.choose(seen, level)
        match = after(match, move)
    return match


def candidates(seen: coach.Sight, chance: Random) -> list[HalfTurn]:
    """The hint; then good moves, the plain player's, and random ones."""
    look = Lookahead(seen, SHARP)
    chosen = [coach.choose(seen, level) for level in reversed(coach.LEVELS)]
    at_random = chance.sample(list(look.options), min(3, len(look.options)))
    return list(dict.fromkeys([*chosen, *look.ranked()[:2], *at_random]))


def losses(leads: list[list[int]]) -> list[list[int]]:
    """Each move's loss on each deal. The best move for a deal is picked on the other half of them.

    Picked on the same deals, the luckiest move would pass for the best, and swell every loss.
    """
    best = [max(leads, key=lambda row: sum(row[1 - half :: 2])) for half in (0, 1)]
    return [[best[deal % 2][deal] - lead for deal, lead in enumerate(row)] for row in leads]


def measure(seed: int, deals: int, results: Results) -> Iterator[Priced]:
    match = position(seed)
    seen = coach.sight(match, match.mover)
    moves = candidates(seen, Random(seed))
    if len(moves) == 1:
        return
    leads = []
    for move in moves:
        row = results.get(key := f"{seed} {move}", [])
        row += [rollout(match, move, Random(f"{seed} {deal}")) for deal in range(len(row), deals)]
        results[key] = row
        leads.append(row[:deals])
    for move, row in zip(moves, losses(leads), strict=True):
        stated = coach.assess(seen, move).loss
        yield Priced(seen.deck, move == moves[0], stated, fmean(row), stdev(row) / deals**0.5)


def share(hits: list[bool]) -> str:
    return f"{sum(hits)} of {len(hits)} ({fmean(hits):.1%})" if hits else "none"


def report(name: str, moves: list[Priced]) -> None:
    if moves:
        print(
            f"{name}: {len(moves)} moves, noise ± {fmean(m.error for m in moves):.1f},"
            f" stated {fmean(m.stated for m in moves):.1f},"
            f" real {fmean(m.real for m in moves):.1f}"
            "\n  lose 15 or more, priced at 10 or more:",
            share([m.stated >= 10 for m in moves if m.real >= 15]),
            "\n  lose under 3, priced under 10:",
            share([m.stated < 10 for m in moves if m.real < 3]),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=3 * FULL)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--keep", help="a file that keeps rollouts; delete it if SHARP changes")
    args = parser.parse_args()
    with shelve.open(args.keep) if args.keep else shelve.Shelf[list[int]]({}) as results:
        moves = [m for seed in range(args.positions) for m in measure(seed, args.deals, results)]
    report("All", moves)
    report("Without the hints", [m for m in moves if not m.is_hint])
    for low, high in ((30, FULL), (15, 29), (5, 14), (1, 4)):
        report(f"Deck {high} to {low}", [m for m in moves if low <= m.deck <= high])


if __name__ == "__main__":
    main()
