"""Why to leave a card on its pile, although it fits."""

from tutorial.core.message import Message, Plural
from tutorial.games.lost_cities.cards import Card
from tutorial.games.lost_cities.coach.reasons import columns
from tutorial.games.lost_cities.coach.reasons.counts import adds, numbers, scoring, top, turns
from tutorial.games.lost_cities.coach.reasons.reason import (
    BUYING_TIME,
    WHEN_TO_OPEN,
    WHEN_TO_WAGER,
    Reason,
)
from tutorial.games.lost_cities.coach.seeing import Sight
from tutorial.games.lost_cities.scoring import COST


def not_worth_taking(sight: Sight, card: Card) -> Reason:
    if card.is_wager:
        return _wager(sight, card)
    total = card.rank + sum(numbers(sight.hand, card.colour))
    is_begun = top(sight.played, card.colour)
    points = adds(sight.played, card) if is_begun else card.rank
    richer = sum(adds(sight.played, c) > points for c in scoring(sight.played, sight.unseen))
    if not is_begun and total < COST:
        words = Message(
            "Even with the {card} from the pile, your numbers of that colour add up to only"
            " {total}, and a column costs {cost}.",
            card=card.name,
            total=total,
            cost=COST,
        )
        return Reason(words, WHEN_TO_OPEN)
    if richer and turns(sight):
        words = Plural(
            "The {card} on the pile would add {n} point, but {number} of the cards that you have"
            " not seen would add more.",
            "The {card} on the pile would add {n} points, but {number} of the cards that you have"
            " not seen would add more.",
            n=points,
            card=card.name,
            number=richer,
        )
    else:
        words = columns.small_gain(sight, card)
    return Reason(words, BUYING_TIME)


def _wager(sight: Sight, wager: Card) -> Reason:
    total = sum(numbers(sight.hand, wager.colour))
    if not total:
        words = Message("You hold no number to back the {card} on the pile.", card=wager.name)
    elif total <= COST:
        words = Message(
            "The {card} on the pile pays only if its column passes {cost}, and your numbers for it"
            " add up to {total}.",
            card=wager.name,
            cost=COST,
            total=total,
        )
    elif late := columns.too_late(sight, wager):
        return late
    else:
        words = Plural(
            "With the numbers that you hold, the {card} on the pile would win only {n} point.",
            "With the numbers that you hold, the {card} on the pile would win only {n} points.",
            n=total - COST,
            card=wager.name,
        )
    return Reason(words, WHEN_TO_WAGER)
