"""Columns to score. Each set of five has every kind, so that every slip gets its chance."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

from tutorial.core.message import Problem
from tutorial.games.lost_cities.cards import COLOURS, FULL_DECK, NUMBERS, WAGER, Card, Cards
from tutorial.games.lost_cities.chance import one_of, shuffled
from tutorial.games.lost_cities.rules import HAND_SIZE
from tutorial.games.lost_cities.scoring import BONUS_LENGTH, COST

# With no level: the fewest and the most wagers, and cards in all.
_MIXED = (
    ((0, 0), (2, 4)),
    ((1, 1), (4, 6)),
    ((2, 3), (4, 5)),
    ((1, 2), (BONUS_LENGTH, BONUS_LENGTH + 1)),
    ((0, 3), (BONUS_LENGTH - 1, BONUS_LENGTH)),
)

# At exactly the cost the result is nought, and every multiplier is right.
_LOSS = range(COST)
_GAIN = range(COST + 1, sum(NUMBERS) + 1)
_EITHER = (*_LOSS, *_GAIN)


class _Kind(NamedTuple):
    wagers: tuple[int, ...]
    lengths: tuple[int, ...]  # With the wagers.
    sums: Sequence[int]  # Of the numbers.


_LEVELS = {
    1: (  # Numbers alone, on both sides of zero.
        _Kind((0,), (3,), _GAIN),
        _Kind((0,), (2,), _LOSS),
        _Kind((0,), (3, 4), _EITHER),
        _Kind((0,), (3, 4), _LOSS),
        _Kind((0,), (4, 5), _GAIN),
    ),
    2: (  # Wagers, which multiply gains and losses.
        _Kind((1,), (4, 5), _GAIN),
        _Kind((1,), (3, 4), _LOSS),
        _Kind((2,), (5, 6), _EITHER),
        _Kind((2, 3), (5,), _LOSS),
        _Kind((2, 3), (6,), _GAIN),
    ),
    3: (  # Long columns, with the bonus or just short of it.
        _Kind((0, 1), (BONUS_LENGTH,), _GAIN),
        _Kind((1, 2), (BONUS_LENGTH - 1, BONUS_LENGTH), _GAIN),
        _Kind((3,), (BONUS_LENGTH - 1,), _LOSS),
        _Kind((2, 3), (BONUS_LENGTH - 1, BONUS_LENGTH), _GAIN),
        _Kind((2, 3), (BONUS_LENGTH + 1, BONUS_LENGTH + 2), _GAIN),
    ),
}


def drill(chance: Random, index: int) -> dict[str, Any]:
    """The keys that make a drill's step into its task number `index`, where no level is given.

    Shared addresses rely on each seed's columns, so its use of `chance` must not change.
    """
    colour = chance.choice(COLOURS)
    wagers, length = (chance.randint(*bounds) for bounds in _MIXED[index % len(_MIXED)])
    while sum(numbers := sorted(chance.sample(NUMBERS, length - wagers))) not in _EITHER:
        pass
    return _task(colour, wagers, numbers, chance.sample(_other_than(colour), HAND_SIZE))


def graded_drill(chance: Random, level: int, index: int) -> dict[str, Any]:
    """As `drill`, at a level. Raises `Problem` at a level that has no drills."""
    if level not in _LEVELS:
        choices = ", ".join(map(str, _LEVELS))
        raise Problem("“{key}” must be one of: {choices}.", key="levels", choices=choices)
    kind = _LEVELS[level][index % len(_LEVELS[level])]
    colour, wagers = one_of(chance, COLOURS), one_of(chance, kind.wagers)
    runs = combinations(NUMBERS, one_of(chance, kind.lengths) - wagers)
    numbers = one_of(chance, [run for run in runs if sum(run) in kind.sums])
    return _task(colour, wagers, numbers, shuffled(chance, _other_than(colour))[:HAND_SIZE])


def _task(colour: str, wagers: int, numbers: Sequence[int], hand: Sequence[Card]) -> dict[str, Any]:
    column = _text([Card(colour, rank) for rank in (*[WAGER] * wagers, *numbers)])
    return {
        "setup": {"your_columns": column, "you": _text(hand)},
        "show": [f"you.column.{colour}"],
        "ask": {"figure": f"number-line {column}"},  # Drawn only for a script that has that key.
    }


def _other_than(colour: str) -> Cards:
    return tuple(card for card in FULL_DECK if card.colour != colour)


def _text(cards: Sequence[Card]) -> str:
    return " ".join(map(str, cards))
