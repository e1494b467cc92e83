"""The rules: take any matches from one row, and win by taking the last."""

from collections.abc import Mapping, Sequence
from typing import Any

from firstturn_nim.matches import EVERY_MOVE, LONGEST, ROWS, Table, Take, takes
from firstturn_nim.sparring import Computer
from tutorial.core.game import Event, Game, HalfMove, Handbook, Refusal, Seat, Spot, Standing, View
from tutorial.core.message import Message, Problem


class Nim(Game[Table, Take]):
    id = "nim"
    title = Message("Nim")
    sparring = Computer()
    handbook = Handbook(
        glossary={"match": "a small stick for lighting a fire; never a contest"},
        facts={row: f"how many matches are in the {row} row" for row in ROWS},
        blanks={"row": ("a row's name", ROWS["top"]), "count": ("a number of matches", 2)},
    )

    def start(self, setup: Mapping[str, Any]) -> Table:
        sizes = range(1, LONGEST + 1)
        if setup.keys() != ROWS.keys() or any(n not in sizes for n in setup.values()):
            raise Problem("Set top, middle and bottom, each from 1 to {limit}.", limit=LONGEST)
        return Table({row: int(setup[row]) for row in ROWS})

    def read_move(self, text: str) -> Take:
        if text not in EVERY_MOVE:
            raise Problem("“{text}” is not a move such as top.3.", text=text)
        return EVERY_MOVE[text]

    def apply(self, table: Table, move: Take) -> Table | Refusal:
        count = table.rows[move.row] - move.place + 1
        if count < 1:
            return Refusal("take-a-match", Message("That match is gone. Take at least one."))
        return table._replace(turns=(*table.turns, (move.row, count)))

    def press(self, table: Table, spots: Sequence[Spot]) -> Take | HalfMove | Refusal:
        if not spots:
            return HalfMove(held=(), onward=tuple(map(str, takes(table.rows))))
        if spots[-1] not in EVERY_MOVE:
            return Refusal("take-a-match", Message("Select a match."), fumble=True)
        move = EVERY_MOVE[spots[-1]]
        outcome = self.apply(table, move)
        return outcome if isinstance(outcome, Refusal) else move

    def presses(self, move: Take) -> tuple[Spot, ...]:
        return (str(move),)

    def view(self, table: Table, seat: Seat) -> View:
        places = tuple(map(str, takes(table.dealt)))
        return View(
            board=[(row, ROWS[row], table.dealt[row], left) for row, left in table.rows.items()],
            spots=(*ROWS, *places, "box"),
            controls=places,
            facts={**table.rows, "left": sum(table.rows.values())},
            log=tuple(_told(*turn, mine=i % 2 == seat) for i, turn in enumerate(table.turns)),
        )

    def standing(self, table: Table) -> Standing:
        mover = len(table.turns) % 2
        if any(table.rows.values()):
            return Standing(mover, round_over=False, scores=(0, 0), totals=(0, 0), winner=None)
        wins = (mover, 1 - mover)  # Whoever is left with nothing to take has lost.
        return Standing(None, round_over=True, scores=wins, totals=wins, winner=1 - mover)


def _told(row: str, count: int, mine: bool) -> Event:
    name = ROWS[row]
    yours = Message("You took {count} from the {row}.", count=count, row=name)
    theirs = Message("Your opponent took {count} from the {row}.", count=count, row=name)
    neutral = Message("Took {count} from the {row}.", count=count, row=name)
    return Event(yours if mine else theirs, source=row, target="box", mine=mine, neutral=neutral)
