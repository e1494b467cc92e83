"""Castles behind the game protocol."""

from collections.abc import Mapping
from functools import partial

from tutorial.core.game import AnyGame, Game
from tutorial.core.message import Message, Unit
from tutorial.games.castles import (
    drills,
    figures,
    handbook,
    layout,
    moves,
    pages,
    pressing,
    questions,
    rules,
    setup,
    sparring,
    view,
)
from tutorial.games.castles.moves import Move
from tutorial.games.castles.state import War
from tutorial.games.castles.view import Map


class Castles(Game[War, Move]):
    id = "castles"
    title = Message("Castles")
    credit = Message(
        "Castles comes from a rulebook that survives only in part, without its name or its author."
        " We have filled the gaps, and the rules page marks which rules are ours."
    )
    calculator = Message("Fight calculator")
    units = (
        Unit("{n} recruit", "{n} recruits"),
        Unit("{n} day", "{n} days"),
        Unit("{n} phase", "{n} phases"),
        Unit("{n} round", "{n} rounds"),
        Unit("{n} strike", "{n} strikes"),
    )
    handbook = handbook.HANDBOOK
    sparring = sparring.Sparring()
    layout = layout.Layout()
    pages = pages.PAGES
    panoramas = ("art/cover.svg",)
    rule_names = rules.RULE_NAMES

    start = staticmethod(setup.start)
    read_move = staticmethod(moves.read_move)
    apply = staticmethod(rules.apply)
    press = staticmethod(pressing.press)
    presses = staticmethod(pressing.presses)
    allow = staticmethod(pressing.allow)
    ask_about = staticmethod(questions.ask_about)
    standing = staticmethod(view.standing)
    view = staticmethod(view.view)
    drill = staticmethod(drills.drill)
    graded_drill = staticmethod(drills.graded_drill)
    figure = staticmethod(figures.figure)

    def preparation(self, start: War) -> Map:
        """Nothing is hidden from whoever sets the table."""
        return Map(start, 0, ())


class _Version1(Castles):
    """For games and lessons that were begun under the first rules. A state carries its version."""

    sparring = sparring.Sparring(rules_version=1)
    pages = pages.VERSION_1_PAGES
    start = staticmethod(partial(setup.start, rules_version=1))
    earlier_rules: Mapping[int, AnyGame] = {}


Castles.earlier_rules = {1: _Version1()}
