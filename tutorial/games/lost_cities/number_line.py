"""A column's sums as hops along number lines, laid out for `number_line.html`.

The first line adds the cards to the cost. The second multiplies and adds the bonus, on a scale of
its own, since on that scale the cards would be too small to see. The line itself lies at y = 0.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from tutorial.core.message import Formula, signed
from tutorial.games.lost_cities.scoring import COST, Column

WIDTH = 340
MARGIN = 22  # Room for half of the widest label.
LETTER, PADDING, ROW = 8, 7, 21  # Of a label.
FIRST_ROW_ABOVE, FIRST_ROW_BELOW = 29, 20
LEAST_TICK_GAP = 5


class Label(NamedTuple):
    text: str
    x: float
    y: float
    width: int


class Hop(NamedTuple):
    start: float
    end: float
    label: Label
    kind: str  # rank, times or bonus.


@dataclass(frozen=True)
class NumberLine:
    hops: list[Hop]
    stops: list[Label]  # Where the hops start and land. The last is the result.
    zero: Label
    ticks: list[float]
    formula: Formula  # The same in text.
    width: int = WIDTH

    @property
    def top(self) -> float:
        return min((hop.label.y for hop in self.hops), default=0) - ROW / 2 - 1

    @property
    def height(self) -> float:
        return max(label.y for label in (*self.stops, self.zero)) + ROW / 2 + 1 - self.top


class Working(NamedTuple):
    column: Column
    start: int
    subtotal: int  # After the numbers, before the wagers and the bonus.
    adding: NumberLine
    finishing: NumberLine | None  # None with no wager and no bonus.


def working(column: Column) -> Working:
    subtotal = column.numbers - COST
    cards = [(card.rank, "rank") for card in column.cards if not card.is_wager]
    times = [(subtotal, "times")] * column.multiplier if column.wagers and subtotal else []
    rest = times + ([(column.bonus, "bonus")] if column.bonus else [])
    finishing = _line(0 if times else subtotal, rest) if rest else None
    return Working(column, -COST, subtotal, _line(-COST, cards), finishing)


def _line(start: int, hops: Sequence[tuple[int, str]]) -> NumberLine:
    sizes = [size for size, _ in hops]
    stops = list(accumulate(sizes, initial=start))
    # Both sides of zero are always in view.
    spare = max(1, max(map(abs, stops)) // 10)
    low, high = min(-spare, *stops), max(spare, *stops)
    unit = (WIDTH - 2 * MARGIN) / (high - low)

    def x(number: float) -> float:
        return round(MARGIN + (number - low) * unit, 1)

    spans = list(pairwise(stops))
    names = ((f"{b - a:+}".replace("-", "−"), x((a + b) / 2)) for a, b in spans)
    above = _staggered(names, -FIRST_ROW_ABOVE, -ROW)
    # The result and zero come first, to be nearest to the line.
    numbers = list(dict.fromkeys((stops[-1], 0, *stops)))
    labels = _staggered(((signed(n), x(n)) for n in numbers), FIRST_ROW_BELOW, ROW)
    below = dict(zip(numbers, labels, strict=True))
    step = 1 if unit >= LEAST_TICK_GAP else 10
    terms = "".join(f" {'−' if size < 0 else '+'} {abs(size)}" for size in sizes)
    return NumberLine(
        hops=[
            Hop(x(a), x(b), label, kind)
            for (a, b), label, (_, kind) in zip(spans, above, hops, strict=True)
        ],
        stops=[below[stop] for stop in stops],
        zero=below[0],
        ticks=[x(number) for number in range(low, high + 1) if number % step == 0],
        formula=Formula(f"{signed(start)}{terms} = {signed(stops[-1])}"),
    )


def _staggered(texts: Iterable[tuple[str, float]], first_row: int, step: int) -> list[Label]:
    """Each text at its x, in the first row where it overlaps none before it."""
    labels: list[Label] = []
    for text, x in texts:
        width, y = len(text) * LETTER + PADDING, first_row
        while any(y == o.y and abs(x - o.x) < (width + o.width) / 2 for o in labels):
            y += step
        labels.append(Label(text, x, y, width))
    return labels
