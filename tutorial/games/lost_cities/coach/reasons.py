"""Why a half-turn is good or bad. Each sentence is given only where it is true."""

from tutorial.core.message import Message
from tutorial.games.lost_cities.cards import Card, column_name, pile_name
from tutorial.games.lost_cities.coach.lookahead import HalfTurn, Lookahead
from tutorial.games.lost_cities.coach.projection import fits
from tutorial.games.lost_cities.moves import Discard, Draw, Play
from tutorial.games.lost_cities.scoring import COST, score

BACKING = 10  # Numbers in hand that are worth naming beside a wager: half a column's cost.


def reason_for(look: Lookahead, move: HalfTurn) -> Message:
    if look.sight.deck == 1:
        return _for_last_turn(look, move)
    match move:
        case Play(card):
            reason = _for_play(look, card)
        case Discard(card):
            reason = _for_discard(look, card)
        case Draw(pile):
            reason = _for_pile(look, pile) if pile else _for_deck(look)
    return reason or Message("No other move looks better.")


def reason_against(
    look: Lookahead, move: HalfTurn, loss: int, better: HalfTurn | None = None
) -> Message | None:
    """The move's own fault, if that is most of its loss and the better move is free of it."""
    if look.sight.deck == 1:
        if not isinstance(move, Draw):
            return None
        return Message("Drawing from a pile gives your opponent one more turn.")
    terms, half = look.options[move], loss / look.scale / 2
    match move:
        case Play(card) if -terms.own >= half:
            return _against_play(look, card)
        case Discard(card) if -terms.own - terms.gift >= half:
            if _they_can_play(look, card) and terms.gift < min(terms.own, 0):
                return _against_gift(look, card, better)
            if terms.own < 0:
                return _useful(look, card)
    return None


def _for_last_turn(look: Lookahead, move: HalfTurn) -> Message:
    match move:
        case Play(card):
            played = look.sight.played
            return Message(
                "This is your last turn, and the {card} raises your score by {number}.",
                card=card.name,
                number=score((*played, card)) - score(played),
            )
        case Discard():
            return Message("This is your last turn, and none of your cards can raise your score.")
        case Draw():
            return Message("Drawing from the deck brings the round to its end.")


def _against_gift(look: Lookahead, card: Card, better: HalfTurn | None) -> Message | None:
    if not (isinstance(better, Discard) and _they_can_play(look, better.card)):
        return Message("Your opponent could take the {card} and play it.", card=card.name)
    if look.options[better].gift <= look.options[Discard(card)].gift:
        return None
    return Message(
        "Your opponent could play either card, but the {card} is likely to help them more.",
        card=card.name,
    )


def _they_can_play(look: Lookahead, card: Card) -> bool:
    return fits(card.rank, look.theirs.columns[card.colour])


def _against_play(look: Lookahead, card: Card) -> Message | None:
    mine = look.mine
    column = mine.columns[card.colour]
    lower = [r for r in mine.hand[card.colour] if r < card.rank and fits(r, column)]
    # If the column cannot pay even with the lower cards, the fault is to have begun it.
    if (card.is_wager or not column) and _expected(look, card) + sum(lower) < COST:
        return Message(
            "Your {column} is unlikely to earn back its cost of {number}.",
            column=column_name(card.colour),
            number=COST,
        )
    if lower:
        shut_out = Card(card.colour, lower[-1]).name
        return Message("That play shuts out your own {card}.", card=shut_out)
    if look.skips(card) and mine.turns > 1:
        return Message("The {card} skips cards that you may still get.", card=card.name)
    return None


def _for_play(look: Lookahead, card: Card) -> Message | None:
    mine = look.mine
    column, held = mine.columns[card.colour], mine.hand[card.colour]
    if card.is_wager and sum(held) >= BACKING and len(held) <= mine.turns:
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
    if _ready(look) >= mine.turns:
        return Message("Time is running out, so play your high cards while you can.")
    if not look.skips(card):
        return Message("The {card} skips no card that you could still count on.", card=card.name)
    return Message("The {card} is worth more now than waiting for lower cards.", card=card.name)


def _for_discard(look: Lookahead, card: Card) -> Message:
    if _they_can_play(look, card):
        return Message("The {card} is the card that you can best spare.", card=card.name)
    if fits(card.rank, look.mine.columns[card.colour]):
        return Message("Your opponent can no longer play the {card}.", card=card.name)
    return Message("Nobody can play the {card} any more.", card=card.name)


def _for_pile(look: Lookahead, colour: str) -> Message | None:
    terms, card = look.options[Draw(colour)], Card(colour, look.tops[colour])
    if terms.own > max(0, terms.time) and (useful := _useful(look, card)):
        return useful
    if terms.time <= 0 or not _ready(look):
        return None
    return Message(
        "Drawing from the {pile} slows the round, and you need time to play your cards.",
        pile=pile_name(colour),
    )


def _for_deck(look: Lookahead) -> Message:
    if not look.may_stall:
        return Message("Drawing from the deck brings the round closer to its end.")
    return Message("No pile offers you more than a new card from the deck.")


def _useful(look: Lookahead, card: Card) -> Message | None:
    """Says so, if the card fits and its column is begun or could still pay for itself."""
    mine, colour = look.mine, card.colour
    column = mine.columns[colour]
    if not fits(card.rank, column):
        return None
    if card.is_wager or not column:
        others = sorted({*mine.hand[colour], *mine.unseen[colour]} - {card.rank}, reverse=True)
        if card.rank + sum(others[: mine.turns - 1]) <= COST:
            return None
    return Message(
        "The {card} can still earn points in your {column}.",
        card=card.name,
        column=column_name(colour),
    )


def _ready(look: Lookahead) -> int:
    """How many numbers in hand can join a column that is begun."""
    columns, hand = look.mine.columns, look.mine.hand
    return sum(rank > col[-1] for colour, col in columns.items() if col for rank in hand[colour])


def _expected(look: Lookahead, card: Card) -> float:
    """The sum of the numbers that the column can expect, once this card has begun it."""
    mine, floor = look.mine, card.rank
    held = [rank for rank in reversed(mine.hand[card.colour]) if rank > floor][: mine.turns - 1]
    unseen = sum(rank for rank in mine.unseen[card.colour] if rank > floor)
    return card.rank + sum(held) + (mine.chance * unseen if len(held) < mine.turns - 1 else 0)
