"""Lost Cities behind the game protocol."""

from tutorial.core.game import Game
from tutorial.core.message import Message, Unit
from tutorial.games.lost_cities import (
    course,
    drills,
    figures,
    handbook,
    layout,
    moves,
    pages,
    path,
    pressing,
    puzzles,
    questions,
    rules,
    setup,
    sparring,
    view,
)
from tutorial.games.lost_cities.moves import Move
from tutorial.games.lost_cities.rules import Match


class LostCities(Game[Match, Move]):
    id = "lost-cities"
    title = Message("Lost Cities")
    credit = Message(
        "Lost Cities was designed by Reiner Knizia. This is an unofficial tutorial, with its own"
        " words and pictures."
    )
    calculator = Message("Score pad")
    units = (
        Unit("{n} point", "{n} points"),
        Unit("{n} card", "{n} cards"),
        Unit("{n} wager", "{n} wagers"),
        Unit("{n} turn", "{n} turns"),
        Unit("{n} round", "{n} rounds"),
    )
    handbook = handbook.HANDBOOK
    sparring = sparring.Sparring()
    layout = layout.Layout()
    pages = pages.PAGES
    stages = path.STAGES
    course = course.COURSE
    panoramas = path.PANORAMAS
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
    preparation = staticmethod(setup.preparation)
    drill = staticmethod(drills.drill)
    graded_drill = staticmethod(drills.graded_drill)
    puzzle = staticmethod(puzzles.puzzle)
    figure = staticmethod(figures.figure)
