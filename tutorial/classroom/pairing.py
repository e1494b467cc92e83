"""Who plays whom, so that nobody meets the same opponent again while that can be helped."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations
from random import Random
from typing import TypeAlias

from tutorial.store.rounds import COMPUTER

Pair: TypeAlias = tuple[int, int]
_SHUFFLES = 30


def pair_up(present: Sequence[int], earlier: Sequence[Pair], chance: Random) -> list[Pair]:
    """The computer is an opponent like any other, so the odd one out changes too.

    The first of each pair has been first less often, and is never the computer."""
    players = [*sorted(present), *[COMPUTER] * (len(present) % 2)]
    met = Counter(frozenset(pair) for pair in earlier)

    def repeats(pairs: Iterable[Pair]) -> int:
        return sum(met[frozenset(pair)] ** 2 for pair in pairs)

    def improved(pairs: list[Pair]) -> list[Pair]:
        """Two tables trade partners wherever that helps."""
        for one, other in combinations(range(len(pairs)), 2):
            (a, b), (c, d) = now = pairs[one], pairs[other]
            if repeats(now):
                pairs[one], pairs[other] = min(now, ((a, c), (b, d)), ((a, d), (b, c)), key=repeats)
        return pairs

    best = min(_round_robin(players), key=repeats)
    for _ in range(_SHUFFLES):
        if not repeats(best):
            break
        shuffled = chance.sample(players, len(players))
        best = min(
            best, improved(list(zip(shuffled[::2], shuffled[1::2], strict=True))), key=repeats
        )
    firsts = Counter(first for first, _ in earlier)
    return [(a, b) if _goes_first(a, b, firsts) else (b, a) for a, b in best]


def _goes_first(one: int, other: int, firsts: Counter[int]) -> bool:
    return one != COMPUTER and (other == COMPUTER or firsts[one] <= firsts[other])


def _round_robin(players: list[int]) -> Iterator[list[Pair]]:
    """The circle method: while the same pupils come, its rounds let each meet every other once."""
    fixed, *rest = players
    for turn in range(len(rest)):
        ring = list(chain([fixed], rest[turn:], rest[:turn]))
        yield [(ring[place], ring[-1 - place]) for place in range(len(ring) // 2)]
