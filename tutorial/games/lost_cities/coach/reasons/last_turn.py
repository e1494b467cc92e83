"""The seat's last play or discard, when only its own score can still change."""

from tutorial.core.message import Message
from tutorial.games.lost_cities.coach.reasons.counts import adds
from tutorial.games.lost_cities.coach.reasons.reason import TURNS_LEFT, Reason
from tutorial.games.lost_cities.coach.seeing import Sight
from tutorial.games.lost_cities.moves import Discard, Play


def reason_for(sight: Sight, move: Play | Discard) -> Reason:
    if isinstance(move, Play) and (gain := adds(sight.played, move.card)) > 0:
        words = Message(
            "This is your last turn, and the {card} raises your score by {number}.",
            card=move.card.name,
            number=gain,
        )
    else:
        words = Message("This is your last turn, and none of your cards can raise your score.")
    return Reason(words, TURNS_LEFT)


def reason_against(sight: Sight, move: Play | Discard) -> Reason | None:
    if isinstance(move, Discard) or (gain := adds(sight.played, move.card)) >= 0:
        return None
    words = Message(
        "This is your last turn, and the {card} lowers your score by {number}.",
        card=move.card.name,
        number=-gain,
    )
    return Reason(words, TURNS_LEFT)
