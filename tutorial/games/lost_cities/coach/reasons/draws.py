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
    turns,
    worth_playing,
)
from tutorial.games.lost_cities.coach.reasons.passing_up import not_worth_taking
from tutorial.games.lost_cities.coach.reasons.reason import BUYING_TIME, Reason
from tutorial.games.lost_cities.coach.seeing import Sight
from tutorial.games.lost_cities.moves import Draw

HALF_A_ROUND = 11  # In a seat's turns. From there on they are worth counting.


def reason_for(look: Lookahead, draw: Draw) -> Reason:
    if draw.pile is None:
        return _for_deck(look)
    return Reason(_for_pile(look, Card(draw.pile, look.tops[draw.pile])), BUYING_TIME)


def reason_against(look: Lookahead, draw: Draw, better: HalfTurn) -> Reason | None:
    """A draw from the deck has no fault of its own: it only passes up a pile."""
    if draw.pile is None or not isinstance(better, Draw):
        return None
    sight, card = look.sight, Card(draw.pile, look.tops[draw.pile])
    if better.pile:  # Either pile buys the same time, so only their cards differ.
        other = Card(better.pile, look.tops[better.pile])
        useful = columns.useful(sight, other)
        words = useful.words if useful else _denied(sight, other)
        return Reason(words, BUYING_TIME) if words else None
    last = blocker(sight.played, card)
    if sight.deck == 1 or (not last and _helps_them(look, card)):
        return Reason(_their_extra_turn(sight), BUYING_TIME)
    if not last:
        return not_worth_taking(sight, card)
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
    if not is_even and (denied := _denied(sight, card)):
        return denied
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


def _denied(sight: Sight, card: Card) -> Message | None:
    if not scoring(sight.their_played, (card,)):
        return None
    return Plural(
        "Left on its pile, the {card} could give your opponent {n} point.",
        "Left on its pile, the {card} could give your opponent {n} points.",
        n=adds(sight.their_played, card),
        card=card.name,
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
        return not_worth_taking(sight, max(tempting, key=lambda c: look.value(Draw(c.colour))))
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
