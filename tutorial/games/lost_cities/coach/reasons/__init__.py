"""Why a half-turn is good or bad, in a sentence that quotes the table.

The coach's own terms pick the sentence. Its numbers are plain counts, which a learner can check.
"""

from tutorial.games.lost_cities.coach.lookahead import HalfTurn, Lookahead
from tutorial.games.lost_cities.coach.reasons import discards, draws, last_turn, plays
from tutorial.games.lost_cities.coach.reasons.reason import Reason
from tutorial.games.lost_cities.moves import Discard, Draw, Play


def reason_for(look: Lookahead, move: HalfTurn) -> Reason:
    """Why the coach makes this move. It may be false of a move that the coach would not make."""
    match move:
        case Draw():
            return draws.reason_for(look, move)
        case _ if look.sight.is_last_turn:
            return last_turn.reason_for(look.sight, move)
        case Play(card):
            return plays.reason_for(look, card)
        case Discard(card):
            return discards.reason_for(look, card)


def reason_against(look: Lookahead, move: HalfTurn, loss: int, better: HalfTurn) -> Reason | None:
    """The move's own fault. None if it loses mainly by passing up the better move."""
    half = loss / look.scale / 2
    match move:
        case Draw():
            return draws.reason_against(look, move, better)
        case _ if look.sight.is_last_turn:
            return last_turn.reason_against(look.sight, move)
        # A discard gains nothing, so a play that loses to one has only itself to blame.
        case Play(card) if isinstance(better, Discard) or -look.options[move].own >= half:
            return plays.reason_against(look, card) or plays.outscored(look.sight, card, better)
        case Play(card):
            return plays.outscored(look.sight, card, better)
        case Discard(card):
            return discards.reason_against(look, card, better, half)
    return None
