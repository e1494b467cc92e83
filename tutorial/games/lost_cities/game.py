"""Lost Cities behind the game protocol."""

from tutorial.core.game import Sparring
from tutorial.core.message import Message, Unit, Units
from tutorial.games.lost_cities import (
    drills,
    figures,
    handbook,
    moves,
    pages,
    pressing,
    rules,
    setup,
    sparring,
    view,
)


class LostCities:
    id = "lost-cities"
    title = Message("Lost Cities")
    credit = Message(
        "Lost Cities was designed by Reiner Knizia. This is an unofficial tutorial, with its own"
        " words and pictures."
    )
    calculator = Message("Score calculator")
    units: Units = (
        Unit("{n} point", "{n} points"),
        Unit("{n} card", "{n} cards"),
        Unit("{n} wager", "{n} wagers"),
        Unit("{n} round", "{n} rounds"),
    )
    handbook = handbook.HANDBOOK
    sparring: Sparring = sparring.Sparring()
    pages = pages.PAGES
    rule_names = rules.RULE_NAMES

    start = staticmethod(setup.start)
    read_move = staticmethod(moves.read_move)
    apply = staticmethod(rules.apply)
    press = staticmethod(pressing.press)
    presses = staticmethod(pressing.presses)
    allow = staticmethod(pressing.allow)
    standing = staticmethod(view.standing)
    view = staticmethod(view.view)
    preparation = staticmethod(setup.preparation)
    drill = staticmethod(drills.drill)
    figure = staticmethod(figures.figure)
