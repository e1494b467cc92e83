"""The coach as an opponent, as a hint and as a reviewer."""

from dataclasses import replace
from typing import NamedTuple

from tutorial.core.message import Message
from tutorial.games.lost_cities.coach.ending import SEARCHED_DECK, Ending
from tutorial.games.lost_cities.coach.lookahead import HalfTurn, Lookahead
from tutorial.games.lost_cities.coach.plain import plain_move
from tutorial.games.lost_cities.coach.reasons import reason_against, reason_for
from tutorial.games.lost_cities.coach.seeing import Sight
from tutorial.games.lost_cities.coach.weights import FAIR, PRICES, SHARP
from tutorial.games.lost_cities.moves import Draw

LEVELS = ("gentle", "fair", "sharp")
BLUNDER = 15  # The loss, in points, that deserves a warning.
SHORTLIST = 4  # The lays that are searched, of those that the projection likes best.


class Advice(NamedTuple):
    move: HalfTurn
    reason: Message


class Assessment(NamedTuple):
    loss: int
    better: HalfTurn
    reason: Message
    lesson: str  # The one that teaches the reason's idea.


def choose(sight: Sight, level: str) -> HalfTurn:
    if level == "gentle":
        return plain_move(sight)
    if level == "fair":
        return Lookahead(sight, FAIR).best()
    ranked = Lookahead(sight, SHARP).ranked()
    if sight.deck > SEARCHED_DECK:
        return ranked[0]
    if sight.deck == 1 and sight.must_draw:
        return Draw()
    if not sight.must_draw and not is_exact(sight, ranked[0]):
        ranked = ranked[:SHORTLIST]
    return max(ranked, key=Ending(sight).value)


def advise(sight: Sight) -> Advice:
    move = choose(sight, "sharp")
    return Advice(move, reason_for(Lookahead(sight, SHARP), move).words)


def assess(sight: Sight, move: HalfTurn) -> Assessment:
    """What a legal half-turn gives up against the one that `advise` names.

    A lay is priced as if the best draw followed it, and a draw as the table stands after the lay.
    """
    better = choose(sight, "sharp")
    reason = reason_for(Lookahead(sight, SHARP), better)
    if move == better:
        return Assessment(0, better, *reason)
    # A learner should hear of a gift even if this opponent has so far ignored the piles.
    look = Lookahead(replace(sight, they_take=True), PRICES)
    judge = look if sight.deck > SEARCHED_DECK else Ending(sight)
    loss = max(0, round(judge.value(better) - judge.value(move)))
    fault = reason_against(look, move, loss, better) if loss else None
    return Assessment(loss, better, *(fault or reason))


def is_exact(sight: Sight, move: HalfTurn) -> bool:
    """Whether the move's loss is certain: it is the seat's last lay, so nothing hidden matters."""
    return sight.is_last_turn and not isinstance(move, Draw)
