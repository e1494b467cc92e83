"""A game with only the required members and files: add one or two, and win by reaching three."""

from tutorial.core.game import HalfMove, Refusal, Standing, View
from tutorial.core.message import Message, Problem

MOVES = {"one": 1, "two": 2}


class Barest:
    id = "barest"
    title = Message("Count to three")

    def start(self, setup):
        return ()

    def read_move(self, text):
        if text not in MOVES:
            raise Problem("A move is one or two.")
        return text

    def apply(self, added, move):
        if sum(added) + MOVES[move] > 3:
            return Refusal("too-far", Message("That goes past three."))
        return (*added, MOVES[move])

    def press(self, added, spots):
        if not spots:
            return HalfMove((), tuple(move for move in MOVES if sum(added) + MOVES[move] <= 3))
        outcome = self.apply(added, spots[-1])
        return outcome if isinstance(outcome, Refusal) else spots[-1]

    def presses(self, move):
        return (move,)

    def view(self, added, seat):
        return View(sum(added), spots=(*MOVES,), controls=(*MOVES,))

    def standing(self, added):
        mover = len(added) % 2
        if sum(added) < 3:
            return Standing(mover, False, (0, 0), (0, 0), None)
        return Standing(None, True, (mover, 1 - mover), (mover, 1 - mover), 1 - mover)
