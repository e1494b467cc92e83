"""What a column is worth, and the arithmetic that shows it."""

from dataclasses import dataclass

from tutorial.core.message import Formula, signed
from tutorial.games.lost_cities.cards import COLOURS, Cards, of_colour

COST = 20
BONUS = 20
BONUS_LENGTH = 8


@dataclass(frozen=True)
class Column:
    colour: str
    cards: Cards

    @property
    def numbers(self) -> int:
        return sum(card.rank for card in self.cards)

    @property
    def wagers(self) -> int:
        return sum(card.is_wager for card in self.cards)

    @property
    def multiplier(self) -> int:
        return self.wagers + 1

    @property
    def bonus(self) -> int:
        return BONUS if len(self.cards) >= BONUS_LENGTH else 0

    @property
    def score(self) -> int:
        return (self.numbers - COST) * self.multiplier + self.bonus if self.cards else 0

    @property
    def formula(self) -> Formula:
        if not self.cards:
            return Formula("0")
        bonus = f" + {self.bonus}" if self.bonus else ""
        return Formula(
            f"({self.numbers} − {COST}) × {self.multiplier}{bonus} = {signed(self.score)}"
        )


def columns(played: Cards) -> tuple[Column, ...]:
    """One player's cards, sorted into the five columns."""
    return tuple(Column(colour, of_colour(played, colour)) for colour in COLOURS)


def score(played: Cards) -> int:
    return sum(column.score for column in columns(played))


def score_formula(played: Cards) -> Formula:
    """The started columns added up: `−60 − 40 − 18 = −118`."""
    first, *rest = [column.score for column in columns(played) if column.cards] or [0]
    terms = "".join(f" {'−' if term < 0 else '+'} {abs(term)}" for term in rest)
    return Formula(f"{signed(first)}{terms} = {signed(score(played))}" if rest else signed(first))
