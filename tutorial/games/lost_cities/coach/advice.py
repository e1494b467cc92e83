"""The coach as an opponent, as a hint and as a reviewer."""

from dataclasses import replace
from typing import NamedTuple

from tutorial.core.message import Message
from tutorial.games.lost_cities.coach.lookahead import HalfTurn, Lookahead
from tutorial.games.lost_cities.coach.plain import plain_move
from tutorial.games.lost_cities.coach.reasons import reason_against, reason_for
from tutorial.games.lost_cities.coach.seeing import Sight
from tutorial.games.lost_cities.coach.weights import FAIR, SHARP

LEVELS = ("gentle", "fair", "sharp")
BLUNDER = 15  # The loss, in points, that deserves a warning.


class Advice(NamedTuple):
    move: HalfTurn
    reason: Message


class Assessment(NamedTuple):
    loss: int
    better: HalfTurn
    reason: Message


def choose(sight: Sight, level: str) -> HalfTurn:
    if level == "gentle":
        return plain_move(sight)
    return Lookahead(sight, {"fair": FAIR, "sharp": SHARP}[level]).best()


def advise(sight: Sight) -> Advice:
    look = Lookahead(sight, SHARP)
    move = look.best()
    return Advice(move, reason_for(look, move))


def assess(sight: Sight, move: HalfTurn) -> Assessment:
    """What a legal half-turn gives up against the one that `advise` names."""
    better = choose(sight, "sharp")
    # A learner should hear of a gift even if this opponent has so far ignored the piles.
    look = Lookahead(replace(sight, they_take=True), SHARP)
    loss = max(0, round(look.value(better) - look.value(move)))
    reason = reason_against(look, move, better) if loss else reason_for(look, better)
    return Assessment(loss, better, reason)
