"""From presses to moves, as on a table: a card, then its column or its pile; then a draw."""

from collections.abc import Sequence
from dataclasses import replace

from tutorial.core.game import HalfMove, Refusal, Spot
from tutorial.core.message import Message
from tutorial.games.lost_cities import rules
from tutorial.games.lost_cities.cards import COLOURS, FULL_DECK, Card, of_colour, pile_name
from tutorial.games.lost_cities.moves import Deal, Discard, Draw, Move, Play
from tutorial.games.lost_cities.rules import Match

HAND = {f"you.hand.{card}": card for card in FULL_DECK}
COLUMNS = {f"you.column.{colour}": colour for colour in COLOURS}
PILES = {f"pile.{colour}": colour for colour in COLOURS}


def presses(move: Move) -> tuple[Spot, ...]:
    match move:
        case Play(card):
            return f"you.hand.{card}", f"you.column.{card.colour}"
        case Discard(card):
            return f"you.hand.{card}", f"pile.{card.colour}"
        case Draw(pile) if pile:
            return (f"pile.{pile}",)
        case _:
            return ("deck",)


def press(match: Match, spots: Sequence[Spot]) -> Move | HalfMove | Refusal:
    if not spots:
        return HalfMove((), _openings(match))
    spot = spots[-1]
    if spot in HAND:  # Picking a card puts down the one that was held.
        return _pick(match, HAND[spot])
    move = _meaning(match, HAND.get(spots[-2]) if len(spots) > 1 else None, spot)
    if isinstance(move, Refusal):
        return move
    outcome = rules.apply(match, move)
    return replace(outcome, move=move) if isinstance(outcome, Refusal) else move


def allow(match: Match, pressed: Move | HalfMove) -> Message:
    match pressed:
        case HalfMove(held):
            card = HAND[held[-1]]
            if refusal := rules.unplayable(card, match.played[match.mover]):
                return Message(
                    "You may select the {card}, but only to discard it. {reason}",
                    card=card.name,
                    reason=refusal.reason,
                )
            return Message("The rules let you select the {card}.", card=card.name)
        case Play(card):
            return Message("The rules let you play the {card}.", card=card.name)
        case Discard(card):
            return Message("The rules let you discard the {card}.", card=card.name)
        case Draw(pile) if pile:
            return Message("The rules let you draw from the {pile}.", pile=pile_name(pile))
        case _:
            return Message("The rules let you draw from the deck.")


def _pick(match: Match, card: Card) -> HalfMove | Refusal:
    if refusal := rules.out_of_order(match, Play) or rules.not_held(match, card):
        return replace(refusal, fumble=True)
    return HalfMove(presses(Play(card))[:1], _last_presses(match, Play(card), Discard(card)))


def _meaning(match: Match, held: Card | None, spot: Spot) -> Move | Refusal:
    if spot == "deck":
        return Draw() if match.deck else Deal()
    if spot in PILES and match.must_draw:
        return Draw(PILES[spot])
    colour = COLUMNS.get(spot) or PILES.get(spot)
    if colour is None:
        return Refusal(
            "not-yours",
            Message("That is your opponent’s side. Your own columns are next to your hand."),
            fumble=held is None,
        )
    kind = Play if spot in COLUMNS else Discard
    if refusal := rules.out_of_order(match, kind):
        return replace(refusal, fumble=held is None)
    if held is None:
        return Refusal(
            "card-first",
            Message(
                "A turn begins with a card from your hand. Select it, then choose where it goes."
            ),
            # To reach for a pile's card is to try to draw too early.
            fumble=kind is Play or not of_colour(match.discards, colour),
        )
    return rules.not_held(match, held) or rules.wrong_colour(held, colour, kind) or kind(held)


def _openings(match: Match) -> tuple[Spot, ...]:
    if rules.out_of_order(match, Play):
        return _last_presses(match, Deal(), Draw(), *map(Draw, COLOURS))
    return tuple(spot for spot, card in HAND.items() if card in match.hands[match.mover])


def _last_presses(match: Match, *moves: Move) -> tuple[Spot, ...]:
    legal = (move for move in moves if not isinstance(rules.apply(match, move), Refusal))
    return tuple(presses(move)[-1] for move in legal)
