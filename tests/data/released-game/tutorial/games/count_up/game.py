"""Add one or two, and win by reaching the goal."""

from tutorial.core.game import (
    Advice,
    Event,
    Figure,
    HalfMove,
    Handbook,
    Option,
    Refusal,
    Standing,
    View,
)
from tutorial.core.message import Message, Problem, Unit

MOVES = {"one": 1, "two": 2}


class Sparring:
    rules_version = 1
    reviewer = None
    score_name = Message("Goals reached")

    def __init__(self):
        self.levels = {"only": Message("Steady")}
        self.options = {"goal": Option(Message("How far?"), {"5": Message("To five")})}

    def shuffle(self, chance, chosen):
        return {"goal": int(chosen["goal"])}

    def sequel(self, setup):
        return setup

    def choose(self, view, level):
        return "one"

    def advise(self, view):
        return Advice("one", Message("One is always safe."))

    def shortcut(self, view):
        return None

    def instruct(self, move):
        return Message("Add {number}.", number=MOVES[move])

    def prompt(self, view, held):
        return Message("Add one or two.")


class CountUp:
    id = "count-up"
    title = Message("Count up")
    credit = Message("Count up is a playground game.")
    calculator = Message("Counter")
    units = (Unit("{n} pace", "{n} paces"),)
    handbook = Handbook({"goal": "the number to reach"}, {"count": "the count so far"}, {}, {})
    sparring = Sparring()

    def __init__(self):
        self.pages = {"rules": lambda query: {"goal": 5}, "calculator": lambda query: {"sum": 3}}

    def start(self, setup):
        if setup.get("goal") != 5:
            raise Problem("The goal must be five.")
        return setup["goal"], ()

    def read_move(self, text):
        if text not in MOVES:
            raise Problem("A move is one or two.")
        return text

    def apply(self, state, move):
        goal, added = state
        if sum(added) + MOVES[move] > goal:
            return Refusal("too-far", Message("That goes past the goal."))
        return goal, (*added, MOVES[move])

    def press(self, state, spots):
        legal = tuple(move for move in MOVES if not isinstance(self.apply(state, move), Refusal))
        if not spots:
            return HalfMove((), legal)
        return spots[-1] if spots[-1] in legal else self.apply(state, "two")

    def presses(self, move):
        return (move,)

    def allow(self, state, pressed):
        return Message("You may add that.")

    def view(self, state, seat):
        log = tuple(
            Event(Message("Added: {number}.", number=n), "one", "two", i % 2 == seat)
            for i, n in enumerate(state[1])
        )
        return View(sum(state[1]), (*MOVES,), (*MOVES,), {"count": sum(state[1])}, log)

    def standing(self, state):
        goal, added = state
        mover = len(added) % 2
        if sum(added) < goal:
            return Standing(mover, False, (0, 0), (0, 0), None)
        return Standing(None, True, (mover, 1 - mover), (mover, 1 - mover), 1 - mover)

    def drill(self, chance, index):
        return {}

    def preparation(self, start):
        return start[0]

    def figure(self, text):
        return Figure("flag", text, {})
