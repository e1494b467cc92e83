"""What a card can do for its column: the sentences that plays, discards and draws share."""

from tutorial.core.message import Message, Plural
from tutorial.games.lost_cities.cards import Card, column_name
from tutorial.games.lost_cities.coach.reasons.counts import (
    adds,
    blocker,
    numbers,
    top,
    turns,
    worth_playing,
)
from tutorial.games.lost_cities.coach.reasons.reason import (
    SAFE_DISCARDS,
    TURNS_LEFT,
    WHEN_TO_OPEN,
    WHEN_TO_WAGER,
    Reason,
)
from tutorial.games.lost_cities.coach.seeing import Sight
from tutorial.games.lost_cities.scoring import COST

BACKING = COST // 2  # Numbers in hand that are a good start for a column.
LATE = 5  # With so few turns left, the cards still to be drawn count for little.


def no_time_to_spare(sight: Sight) -> Reason | None:
    worth = worth_playing(sight)
    if worth < max(2, turns(sight)):
        return None
    words = Plural(
        "The deck leaves you {n} turn, and you hold {number} cards worth playing.",
        "The deck leaves you {n} turns, and you hold {number} cards worth playing.",
        n=turns(sight),
        number=worth,
    )
    return Reason(words, TURNS_LEFT)


def too_late(sight: Sight, card: Card) -> Reason | None:
    """For a card whose column has no number. None if there is time, or enough in hand, to pay."""
    playable = numbers(sight.hand, card.colour)[: max(0, turns(sight) - card.is_wager)]
    if not 0 < turns(sight) <= LATE or sum(playable) > COST:
        return None
    words = Plural(
        "The deck leaves you {n} turn, and in that time the cards that you hold cannot make the"
        " {card} pay.",
        "The deck leaves you {n} turns, and in that time the cards that you hold cannot make the"
        " {card} pay.",
        n=turns(sight),
        card=card.name,
    )
    return Reason(words, TURNS_LEFT)


def thin_colour(sight: Sight, colour: str) -> Reason:
    """For a column that is not begun, and whose numbers in hand fall short of its cost."""
    words = Message(
        "The {column} costs {cost} to begin, and your numbers for it add up to only {total}.",
        column=column_name(colour),
        cost=COST,
        total=sum(numbers(sight.hand, colour)),
    )
    return Reason(words, WHEN_TO_OPEN)


def small_gain(sight: Sight, card: Card) -> Message:
    """For a number that fits. What a column costs to begin is left out."""
    return Plural(
        "The {card} would add only {n} point to the {column}, and would take a turn to play.",
        "The {card} would add only {n} points to the {column}, and would take a turn to play.",
        n=adds(sight.played, card) if top(sight.played, card.colour) else card.rank,
        card=card.name,
        column=column_name(card.colour),
    )


def useful(sight: Sight, card: Card) -> Reason | None:
    """What a card, in hand or on a pile, can do for the seat. None if it cannot earn anything."""
    if blocker(sight.played, card) or _is_hopeless(sight, card):
        return None
    if card.is_wager:
        return backed_wager(sight, card)
    if (last := top(sight.played, card.colour)) is None:
        return Reason(_promising_colour(sight, card), WHEN_TO_OPEN)
    words = Plural(
        "The {card} fits after your {top}, where it would add {n} point.",
        "The {card} fits after your {top}, where it would add {n} points.",
        n=adds(sight.played, card),
        card=card.name,
        top=last.name,
    )
    return Reason(words, SAFE_DISCARDS)


def backed_wager(sight: Sight, wager: Card) -> Reason:
    """For a wager that fits."""
    held = numbers(sight.hand, wager.colour)
    if sum(held) > COST and len(held) < turns(sight):
        words = Message(
            "Your numbers for the {card} add up to {total}. A column costs {cost}, so the wager"
            " multiplies a gain.",
            card=wager.name,
            total=sum(held),
            cost=COST,
        )
    elif sum(held) >= BACKING:
        words = Plural(
            "Your numbers for the {card} add up to {total}. A column costs {cost}, but the deck"
            " leaves you {n} turn to build on it.",
            "Your numbers for the {card} add up to {total}. A column costs {cost}, but the deck"
            " leaves you {n} turns to build on it.",
            cost=COST,
            n=turns(sight),
            card=wager.name,
            total=sum(held),
        )
    else:
        words = Plural(
            "Numbers worth {total} may yet come to back the {card}, and the deck leaves you {n}"
            " turn.",
            "Numbers worth {total} may yet come to back the {card}, and the deck leaves you {n}"
            " turns.",
            n=turns(sight),
            card=wager.name,
            total=sum(numbers(sight.unseen, wager.colour)),
        )
    return Reason(words, WHEN_TO_WAGER)


def unbacked_wager(sight: Sight, wager: Card) -> Reason | None:
    """For a wager that fits. None if the hand can pay for its column in time."""
    total = sum(numbers(sight.hand, wager.colour))
    if total >= COST:
        return too_late(sight, wager)
    if total:
        words = Message(
            "Your numbers for the {card} add up to only {total}. A column costs {cost}, and a"
            " wager multiplies a loss too.",
            card=wager.name,
            total=total,
            cost=COST,
        )
    else:
        words = Message(
            "You hold no number to back the {card}, and a wager multiplies a loss too.",
            card=wager.name,
        )
    return Reason(words, WHEN_TO_WAGER)


def spare_wager(sight: Sight, wager: Card) -> Reason:
    """Why to do without a wager that fits."""
    if unbacked := unbacked_wager(sight, wager):
        return unbacked
    total = sum(numbers(sight.hand, wager.colour))
    words = Plural(
        "Your numbers for the {card} add up to {total}. A column costs {cost}, so on those it"
        " would win only {n} point.",
        "Your numbers for the {card} add up to {total}. A column costs {cost}, so on those it"
        " would win only {n} points.",
        n=total - COST,
        card=wager.name,
        total=total,
        cost=COST,
    )
    return Reason(words, WHEN_TO_WAGER)


def _is_hopeless(sight: Sight, card: Card) -> bool:
    """Whether a wager or a new column would lose even with the luckiest draws."""
    if top(sight.played, card.colour) and not card.is_wager:
        return False
    others = numbers(tuple({*sight.hand, *sight.unseen, *sight.tops} - {card}), card.colour)
    return card.rank + sum(others[: sight.deck // 2]) <= COST


def _promising_colour(sight: Sight, card: Card) -> Message:
    total = sum({card.rank, *numbers(sight.hand, card.colour)})
    if total > COST:
        return Message(
            "With the {card}, your numbers of that colour add up to {total}, more than the {cost}"
            " that a column costs.",
            card=card.name,
            total=total,
            cost=COST,
        )
    return Plural(
        "With the {card}, you hold {total} of the {cost} that a column costs, and the deck leaves"
        " you {n} turn to find more.",
        "With the {card}, you hold {total} of the {cost} that a column costs, and the deck leaves"
        " you {n} turns to find more.",
        n=turns(sight),
        card=card.name,
        total=total,
        cost=COST,
    )
