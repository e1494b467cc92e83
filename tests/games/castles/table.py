"""Positions of Castles, written as a lesson writes them."""

from tutorial.core.game import Refusal
from tutorial.games.castles.game import Castles
from tutorial.i18n.translator import in_english

GAME = Castles()
IDLE = "1 infantry e5 south"  # Gives the north a turn, and is in nobody's way.
THREE, FOUR = "vikings knights samurai", "vikings knights samurai gladiators"


def after(moves, war=None):
    """Only the last move may be refused."""
    war = war or GAME.start({})
    for text in filter(None, moves.split(", ")):
        assert not isinstance(war, Refusal), war
        war = GAME.apply(war, GAME.read_move(text))
    return war


def marching(south="", north=IDLE, **setup):
    """The first phase of a round. A side is its table, or only its squads."""
    sides = {"south": south, "north": north}
    tables = {e: {"squads": side} if isinstance(side, str) else side for e, side in sides.items()}
    return GAME.start({"day": 1, **tables, **setup})


def squads(war, seat=0):
    return ", ".join(
        sorted(f"{s.size} {s.type} {s.place} {s.heading}" for s in war.squads_of(seat))
    )


def passing(war, until):
    while not until(war):
        war = after("pass", war)
    return war


def log(war, seat=0):
    return [in_english(event.story) for event in GAME.view(war, seat).log]
