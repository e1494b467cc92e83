"""Why to discard a card, and why not."""

from tutorial.core.message import Message, Plural
from tutorial.games.lost_cities.cards import Card, column_name, of_colour
from tutorial.games.lost_cities.coach.lookahead import HalfTurn, Lookahead
from tutorial.games.lost_cities.coach.reasons import columns
from tutorial.games.lost_cities.coach.reasons.counts import adds, blocker, numbers, top
from tutorial.games.lost_cities.coach.reasons.reason import SAFE_DISCARDS, WHEN_TO_OPEN, Reason
from tutorial.games.lost_cities.coach.seeing import Sight
from tutorial.games.lost_cities.moves import Discard, Play
from tutorial.games.lost_cities.scoring import COST


def reason_for(look: Lookahead, card: Card) -> Reason:
    sight = look.sight
    mine, theirs = blocker(sight.played, card), blocker(sight.their_played, card)
    if mine and theirs and card.is_wager:
        words = Message(
            "Wagers go before numbers, and you both have a number in that colour, so nobody can"
            " use the {card}.",
            card=card.name,
        )
    elif mine and theirs:
        words = Message(
            "You have played the {top} and your opponent the {rival}, so nobody can use the"
            " {card}.",
            top=mine.name,
            rival=theirs.name,
            card=card.name,
        )
    elif theirs:
        words = Message(
            "Your opponent has already played the {rival}, so the {card} is no use to them.",
            rival=theirs.name,
            card=card.name,
        )
    elif mine:
        words = _dead_card(sight, card, mine)
    else:
        return _unpromising(sight, card)
    return Reason(words, SAFE_DISCARDS)


def reason_against(look: Lookahead, card: Card, better: HalfTurn, half: float) -> Reason | None:
    """The discard's greatest fault beside the better move, if its faults come to `half` or more."""
    sight, terms, other = look.sight, look.options[Discard(card)], look.options[better]
    given = min(0, other.gift) - terms.gift
    lost = min(0, other.own) - terms.own
    if given + lost >= half:
        fault = _gift(sight, card) if given > lost else _loss(look, card)
        if fault:
            return fault
    return columns.no_time_to_spare(sight) if isinstance(better, Play) else None


def _dead_card(sight: Sight, card: Card, last: Card) -> Message:
    """For a card that only the opponent could still play."""
    if not top(sight.their_played, card.colour):
        return Message(
            "The {card} cannot follow your {top}, and your opponent has not begun that colour.",
            card=card.name,
            top=last.name,
        )
    if not sight.they_take:
        return Message(
            "The {card} cannot follow your {top}. Your opponent could play it, but has taken"
            " nothing from the piles so far.",
            card=card.name,
            top=last.name,
        )
    return Message(
        "The {card} cannot follow your {top}. Your opponent could play it, but keeping it blocks"
        " a place in your hand.",
        card=card.name,
        top=last.name,
    )


def _unpromising(sight: Sight, card: Card) -> Reason:
    """For a card that either player could play."""
    colour, held = card.colour, numbers(sight.hand, card.colour)
    if card.is_wager:
        return columns.spare_wager(sight, card)
    if not top(sight.played, colour) and (late := columns.too_late(sight, card)):
        return late
    if top(sight.played, colour) or sum(held) >= COST:
        return Reason(columns.small_gain(sight, card), SAFE_DISCARDS)
    if top(sight.their_played, colour) and not sight.they_take:
        words = Message(
            "Your numbers for the {column} add up to only {total}. Your opponent could play the"
            " {card}, but has taken nothing from the piles so far.",
            column=column_name(colour),
            total=sum(held),
            card=card.name,
        )
    elif len(of_colour(sight.hand, colour)) == 1:
        words = Message(
            "The {card} is your only card of its colour, and a column costs {cost} to begin.",
            card=card.name,
            cost=COST,
        )
    else:
        return columns.thin_colour(sight, colour)
    return Reason(words, WHEN_TO_OPEN)


def _gift(sight: Sight, card: Card) -> Reason | None:
    if blocker(sight.their_played, card):
        return None
    last = top(sight.their_played, card.colour)
    if last is None:
        words = Message(
            "Your opponent has not begun the {column}, and could take the {card} to begin it.",
            column=column_name(card.colour),
            card=card.name,
        )
    elif card.is_wager:
        words = Message(
            "Your opponent’s {column} has no number yet, so they could take the {card} and"
            " multiply it further.",
            column=column_name(card.colour),
            card=card.name,
        )
    else:
        words = Plural(
            "The {card} fits after your opponent’s {rival}, and could give them {n} point.",
            "The {card} fits after your opponent’s {rival}, and could give them {n} points.",
            n=adds(sight.their_played, card),
            card=card.name,
            rival=last.name,
        )
    return Reason(words, SAFE_DISCARDS)


def _loss(look: Lookahead, card: Card) -> Reason | None:
    """What the seat itself loses: the card, or else the one that it covers."""
    sight = look.sight
    if reason := columns.useful(sight, card):
        return reason
    covered = top(sight.discards, card.colour)
    if covered is None or blocker(sight.played, covered):
        return None
    words = Message(
        "The {card} covers the {spare}, which you could have taken and played.",
        card=card.name,
        spare=covered.name,
    )
    return Reason(words, SAFE_DISCARDS)
