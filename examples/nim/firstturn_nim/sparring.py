"""An extra: the deal, and a computer that knows the trick."""

from collections.abc import Mapping
from functools import reduce
from operator import xor
from random import Random
from typing import Any

from firstturn_nim.matches import LONGEST, ROWS, Take, takes
from tutorial.core.game import Advice, Sparring, View
from tutorial.core.message import Message


class Computer(Sparring):
    levels: Mapping[str, Message] = {"perfect": Message("Perfect")}
    score_name = Message("Wins")
    has_secrets = False

    def shuffle(self, chance: Random, chosen: Mapping[str, str]) -> Mapping[str, Any]:
        # One odd row and two even ones are never balanced, so whoever starts can win.
        sizes = [chance.randrange(3, LONGEST + 1, 2), *chance.sample(range(2, LONGEST, 2), 2)]
        return dict(zip(ROWS, sorted(sizes), strict=True))

    def advise(self, view: View) -> Advice:
        rows = {row: left for row, _, _, left in view.board}
        for move in takes(rows):
            if reduce(xor, {**rows, move.row: move.place - 1}.values()) == 0:
                why = Message("Then the rows split into groups of 4, 2 and 1 that all pair off.")
                return Advice(move, why)
        return Advice(takes(rows)[-1], Message("No move is sure to win, so play for time."))

    def instruct(self, move: Take) -> Message:
        return Message("Leave {count} in the {row}.", count=move.place - 1, row=ROWS[move.row])
