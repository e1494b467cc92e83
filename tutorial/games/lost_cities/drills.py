"""Columns to score. Each set of five has every kind, so that every slip gets its chance."""

from random import Random
from typing import Any

from tutorial.games.lost_cities.cards import COLOURS, FULL_DECK, NUMBERS, WAGER, Card, Cards
from tutorial.games.lost_cities.rules import HAND_SIZE
from tutorial.games.lost_cities.scoring import BONUS_LENGTH, COST

# The fewest and the most wagers, and cards in all.
_KINDS = (
    ((0, 0), (2, 4)),
    ((1, 1), (4, 6)),
    ((2, 3), (4, 5)),
    ((1, 2), (BONUS_LENGTH, BONUS_LENGTH + 1)),
    ((0, 3), (BONUS_LENGTH - 1, BONUS_LENGTH)),
)


def drill(chance: Random, index: int) -> dict[str, Any]:
    """The keys that make a drill's step into its task number `index`."""
    colour = chance.choice(COLOURS)
    wagers, length = (chance.randint(*bounds) for bounds in _KINDS[index % len(_KINDS)])
    # At exactly the cost the sum is nought, and every multiplier is right.
    while sum(numbers := sorted(chance.sample(NUMBERS, length - wagers))) == COST:
        pass
    column = tuple(Card(colour, rank) for rank in (*[WAGER] * wagers, *numbers))
    hand = tuple(chance.sample([card for card in FULL_DECK if card.colour != colour], HAND_SIZE))
    setup = {"your_columns": _text(column), "you": _text(hand)}
    return {"setup": setup, "show": [f"you.column.{colour}"]}


def _text(cards: Cards) -> str:
    return " ".join(map(str, cards))
