"""The state of a game, and a move."""

from typing import NamedTuple

from tutorial.core.message import Name

LONGEST = 7
ROWS = {
    "top": Name("row", "top row"),
    "middle": Name("row", "middle row"),
    "bottom": Name("row", "bottom row"),
}


class Take(NamedTuple):
    """Takes the match at this place, from 1, and all to its right. Its text is also its spot."""

    row: str
    place: int

    def __str__(self) -> str:
        return f"{self.row}.{self.place}"


class Table(NamedTuple):
    dealt: dict[str, int]
    turns: tuple[tuple[str, int], ...] = ()  # From which row each turn took, and how many.

    @property
    def rows(self) -> dict[str, int]:
        return {r: n - sum(k for row, k in self.turns if row == r) for r, n in self.dealt.items()}


def takes(rows: dict[str, int]) -> list[Take]:
    """One move for each match in these rows."""
    return [Take(row, place) for row, size in rows.items() for place in range(1, size + 1)]


EVERY_MOVE = {str(move): move for move in takes(dict.fromkeys(ROWS, LONGEST))}
