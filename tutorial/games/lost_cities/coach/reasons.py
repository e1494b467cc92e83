"""Why a half-turn is good. Each sentence is given only where it is true."""

from tutorial.core.message import Message
from tutorial.games.lost_cities.cards import Card, column_name, pile_name
from tutorial.games.lost_cities.coach.lookahead import HalfTurn, Lookahead
from tutorial.games.lost_cities.coach.projection import fits
from tutorial.games.lost_cities.moves import Discard, Draw, Play
from tutorial.games.lost_cities.scoring import COST

BACKING = 10  # Numbers in hand that are worth naming beside a wager: half a column's cost.


def reason_for(look: Lookahead, move: HalfTurn) -> Message:
    match move:
        case Play(card):
            reason = _for_play(look, card)
        case Discard(card):
            reason = _for_discard(look, card)
        case Draw(pile):
            reason = _for_pile(look, pile) if pile else _for_deck(look)
    return reason or Message("Every other move is likely to leave you worse off.")


def reason_against(look: Lookahead, move: HalfTurn, better: HalfTurn) -> Message:
    """The move's own fault, if that is most of its loss; or else what speaks for `better`."""
    terms, mine = look.options[move], look.mine
    half = (look.value(better) - look.value(move)) / 2
    match move:
        case Play(card) if -terms.own >= half:
            column = mine.columns[card.colour]
            lower = [r for r in mine.hand[card.colour] if r < card.rank and fits(r, column)]
            if lower:
                shut_out = Card(card.colour, lower[-1]).name
                return Message("That play shuts out your own {card}.", card=shut_out)
            if (card.is_wager or not column) and _expected(look, card) < COST:
                return Message(
                    "Your {column} is unlikely to earn back its cost of {number}.",
                    column=column_name(card.colour),
                    number=COST,
                )
            if look.skips(card):
                return Message("The {card} skips cards that you may still get.", card=card.name)
        case Discard(card) if -terms.own - terms.gift >= half:
            if terms.gift < min(terms.own, 0):
                return Message("Your opponent could take the {card} and play it.", card=card.name)
            if terms.own < 0:
                return _useful(card)
    return reason_for(look, better)


def _for_play(look: Lookahead, card: Card) -> Message | None:
    mine = look.mine
    column, held = mine.columns[card.colour], mine.hand[card.colour]
    if card.is_wager and sum(held) >= BACKING:
        return Message(
            "Your numbers of this colour add up to {number}, which backs a wager.", number=sum(held)
        )
    if card.is_wager or not column:
        if _expected(look, card) < COST:
            return None
        return Message(
            "Your {column} has a fair chance to earn back its cost of {number}.",
            column=column_name(card.colour),
            number=COST,
        )
    ready = sum(
        rank > started[-1]
        for colour, started in mine.columns.items()
        for rank in mine.hand[colour]
        if started
    )
    if ready >= mine.turns:
        return Message("Time is running out, so play your points while you can.")
    if not look.skips(card):
        return Message("The {card} skips no card that you could still count on.", card=card.name)
    return Message("The {card} is worth more now than waiting for lower cards.", card=card.name)


def _for_discard(look: Lookahead, card: Card) -> Message:
    if fits(card.rank, look.theirs.columns[card.colour]):
        return Message("The {card} is the card that you can best spare.", card=card.name)
    if fits(card.rank, look.mine.columns[card.colour]):
        return Message("Your opponent can no longer play the {card}.", card=card.name)
    return Message("Nobody can play the {card} any more.", card=card.name)


def _for_pile(look: Lookahead, colour: str) -> Message | None:
    terms, card = look.options[Draw(colour)], Card(colour, look.tops[colour])
    if terms.own > max(0, terms.time):
        return _useful(card)
    if terms.time <= 0:
        return None
    return Message(
        "Drawing from the {pile} slows the round, and you need time to play your cards.",
        pile=pile_name(colour),
    )


def _for_deck(look: Lookahead) -> Message:
    if look.sight.deck == 1 or max(look.options, key=look.value) != Draw():
        return Message("Drawing from the deck brings the round to its end.")
    return Message("No pile offers you more than a new card from the deck.")


def _useful(card: Card) -> Message:
    return Message(
        "The {card} can still earn points in your {column}.",
        card=card.name,
        column=column_name(card.colour),
    )


def _expected(look: Lookahead, card: Card) -> float:
    """The sum of the numbers that the column can expect, once this card has begun it."""
    mine, floor = look.mine, card.rank
    held = [rank for rank in reversed(mine.hand[card.colour]) if rank > floor][: mine.turns - 1]
    unseen = sum(rank for rank in mine.unseen[card.colour] if rank > floor)
    return card.rank + sum(held) + (mine.chance * unseen if len(held) < mine.turns - 1 else 0)
