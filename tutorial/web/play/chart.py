"""Two players' scores as lines, in the coordinates of `play/chart.html`."""

from collections.abc import Sequence
from dataclasses import dataclass

LEFT, WIDTH, BOTTOM, HEIGHT = 44, 306, 170, 160
STEP = 20  # Marks are multiples of this.
MOST_MARKS = 7


@dataclass(frozen=True)
class Chart:
    marks: dict[int, float]  # The height of each score that gets a line across.
    own: str  # A polyline's points.
    other: str


def chart(scores: Sequence[tuple[int, int]]) -> Chart:
    """Of two or more pairs, each the viewer's and the other's."""
    own, other = [pair[0] for pair in scores], [pair[1] for pair in scores]
    low, high = min(own + other) // STEP * STEP, (max(own + other) // STEP + 1) * STEP
    spacing = STEP * ((high - low) // (STEP * MOST_MARKS) + 1)

    def x(turn: int) -> float:
        return round(LEFT + WIDTH * turn / (len(scores) - 1), 1)

    def y(score: int) -> float:
        return round(BOTTOM - HEIGHT * (score - low) / (high - low), 1)

    def points(line: Sequence[int]) -> str:
        return "".join(f"{x(turn)},{y(score)} " for turn, score in enumerate(line))

    marks = {score: y(score) for score in range(low, high + 1, STEP) if score % spacing == 0}
    return Chart(marks, points(own), points(other))
