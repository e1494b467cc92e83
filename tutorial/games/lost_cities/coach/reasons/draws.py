"""Why to draw from the deck or from a pile, and why not."""

from tutorial.core.message import Message, Plural
from tutorial.games.lost_cities.cards import Card
from tutorial.games.lost_cities.coach.lookahead import HalfTurn, Lookahead
from tutorial.games.lost_cities.coach.reasons import columns
from tutorial.games.lost_cities.coach.reasons.counts import (
    adds,
    blocker,
    numbers,
    scoring,
    top,
    turns,
    worth_playing,
)
from tutorial.games.lost_cities.coach.reasons.reason import BUYING_TIME, Reason
from tutorial.games.lost_cities.coach.seeing import Sight
from tutorial.games.lost_cities.moves import Draw
from tutorial.games.lost_cities.scoring import COST

HALF_A_ROUND = 11  # In a seat's turns. From there on they are worth counting.


def reason_for(look: Lookahead, draw: Draw) -> Reason:
    if draw.pile is None:
        return _for_deck(look)
    return Reason(_for_pile(look, Card(draw.pile, look.tops[draw.pile])), BUYING_TIME)


def reason_against(look: Lookahead, draw: Draw, better: HalfTurn) -> Reason | None:
    """Only a pile that is worse than the deck has a fault of its own."""
    if draw.pile is None or better != Draw():
        return None
    sight, card = look.sight, Card(draw.pile, look.tops[draw.pile])
    last = blocker(sight.played, card)
    if sight.deck == 1 or (not last and _helps_them(look, card)):
        return Reason(_their_extra_turn(sight), BUYING_TIME)
    if not last:
        return _not_worth_taking(sight, card)
    words = Message(
        "The {card} cannot follow your {top}, so you give up a new card for one that you cannot"
        " play.",
        card=card.name,
        top=last.name,
    )
    return Reason(words, BUYING_TIME)


def _for_pile(look: Lookahead, card: Card) -> Message:
    sight, terms = look.sight, look.options[Draw(card.colour)]
    worth, is_even = worth_playing(sight), sight.deck % 2 == 0
    if terms.own > max(0, terms.time) and (useful := columns.useful(sight, card)):
        return useful.words
    if worth > turns(sight) > 0:
        return Plural(
            "You hold {number} cards worth playing, but the deck leaves you only {n} more turn. A"
            " draw from a pile makes the round last longer.",
            "You hold {number} cards worth playing, but the deck leaves you only {n} more turns. A"
            " draw from a pile makes the round last longer.",
            n=turns(sight),
            number=worth,
        )
    if scoring(sight.played, (card,)) and (useful := columns.useful(sight, card)):
        return useful.words
    if not is_even and scoring(sight.their_played, (card,)):
        return Plural(
            "Left on its pile, the {card} could give your opponent {n} point.",
            "Left on its pile, the {card} could give your opponent {n} points.",
            n=adds(sight.their_played, card),
            card=card.name,
        )
    if is_even:
        return Plural(
            "With {n} card in the deck, a draw from a pile gives you one more turn, and your"
            " opponent none.",
            "With {n} cards in the deck, a draw from a pile gives you one more turn, and your"
            " opponent none.",
            n=sight.deck,
        )
    return Plural(
        "The deck is down to {n} card. A draw from a pile uses none of them, so your columns get"
        " longer to grow.",
        "The deck is down to {n} cards. A draw from a pile uses none of them, so your columns get"
        " longer to grow.",
        n=sight.deck,
    )


def _for_deck(look: Lookahead) -> Reason:
    sight = look.sight
    offered = tuple(card for card in sight.tops if card != sight.just_discarded)
    if not offered:
        return Reason(_no_choice(sight), BUYING_TIME)
    best = max(offered, key=lambda card: look.value(Draw(card.colour)))
    if _helps_them(look, best):
        return Reason(_their_extra_turn(sight), BUYING_TIME)
    if not look.may_stall and look.value(Draw(best.colour)) > look.value(Draw()):
        words = Plural(
            "You have drawn from the piles {n} time in a row, and only the deck brings the round"
            " closer to its end.",
            "You have drawn from the piles {n} times in a row, and only the deck brings the round"
            " closer to its end.",
            n=sight.pile_draws,
        )
        return Reason(words, BUYING_TIME)
    # A card tempts if it adds to a begun column, or to a colour that the hand collects.
    tempting = scoring(sight.played, offered) or [
        card
        for card in offered
        if not blocker(sight.played, card) and numbers(sight.hand, card.colour)
    ]
    if tempting:
        return _not_worth_taking(sight, max(tempting, key=lambda c: look.value(Draw(c.colour))))
    return Reason(_nothing_offered(sight), BUYING_TIME)


def _no_choice(sight: Sight) -> Message:
    if sight.just_discarded:
        return Message(
            "You may not take the {card} straight back, and the other piles are empty.",
            card=sight.just_discarded.name,
        )
    if 0 < turns(sight) <= HALF_A_ROUND:
        return Plural(
            "The piles are empty, so you cannot buy time. The deck leaves you {n} more turn.",
            "The piles are empty, so you cannot buy time. The deck leaves you {n} more turns.",
            n=turns(sight),
        )
    return Message("All five piles are empty.")


def _helps_them(look: Lookahead, card: Card) -> bool:
    """Whether the turn that this draw would give the opponent outweighs what the card offers."""
    terms = look.options[Draw(card.colour)]
    return look.sight.deck == 1 or (look.sight.deck % 2 == 1 and -terms.time > max(1, terms.own))


def _their_extra_turn(sight: Sight) -> Message:
    return Plural(
        "With {n} card in the deck, a draw from a pile gives your opponent one more turn, and you"
        " none.",
        "With {n} cards in the deck, a draw from a pile gives your opponent one more turn, and you"
        " none.",
        n=sight.deck,
    )


def _nothing_offered(sight: Sight) -> Message:
    hoped = len(scoring(sight.played, sight.unseen))
    if hoped and turns(sight):
        return Message(
            "Nothing that you may take from the piles would raise your score, but {number} of the"
            " {count} cards that you have not seen would.",
            number=hoped,
            count=len(sight.unseen),
        )
    if worth_playing(sight) <= turns(sight) <= columns.LATE:
        return Message(
            "Nothing that you may take from the piles would raise your score, and you need no"
            " extra turn for the cards in your hand."
        )
    return Message(
        "Nothing that you may take from the piles would raise your score, or go with the numbers"
        " in your hand."
    )


def _not_worth_taking(sight: Sight, card: Card) -> Reason:
    """For a card on a pile that fits."""
    if card.is_wager:
        return columns.spare_wager(sight, card)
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
    elif richer and turns(sight):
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
