"""A match, and the one function that moves it on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from tutorial.core.game import Refusal, Seat
from tutorial.core.log import extended
from tutorial.core.message import Message
from tutorial.games.lost_cities.cards import Card, Cards, column_name, of_colour, pile_name
from tutorial.games.lost_cities.moves import Deal, Discard, Draw, Move, Play
from tutorial.games.lost_cities.scoring import score

HAND_SIZE = 8
RULE_NAMES = (
    *("game-over", "round-over", "round-not-over", "lay-first", "one-card-a-turn", "card-first"),
    *("not-in-hand", "not-yours", "colours-match", "wagers-first", "numbers-rise"),
    *("empty-pile", "just-discarded"),
)

_Own = TypeVar("_Own")


class Deed(NamedTuple):
    """A move that was made, and the card that it moved."""

    seat: Seat
    move: Play | Discard | Draw
    card: Card


class Takings(NamedTuple):
    """What anybody who watched this round knows of a seat's draws from the piles."""

    held: Cards = ()  # Taken, and not yet laid again.
    in_a_row: int = 0  # Since its last draw from the deck.
    ever: bool = False

    def after(self, deed: Deed) -> "Takings":
        if not isinstance(deed.move, Draw):
            is_known = deed.card in self.held
            return self._replace(held=_without(self.held, deed.card)) if is_known else self
        if deed.move.pile:
            return Takings((*self.held, deed.card), self.in_a_row + 1, ever=True)
        return self._replace(in_a_row=0)


@dataclass(frozen=True, slots=True)
class Match:
    decks: tuple[Cards, ...]  # One for each round: the starter's hand, the other hand, the rest.
    results: tuple[tuple[int, int], ...]  # The scores of finished rounds, by seat.
    starter: Seat
    mover: Seat
    deck: Cards
    hands: tuple[Cards, Cards]
    played: tuple[Cards, Cards] = ((), ())
    discards: Cards = ()  # The five piles together, oldest card first.
    deeds: Sequence[Deed] = ()  # Of this round.
    takings: tuple[Takings, Takings] = (Takings(), Takings())

    @property
    def round(self) -> int:
        return len(self.results) + bool(self.deck)

    @property
    def is_over(self) -> bool:
        return len(self.results) == len(self.decks)

    @property
    def must_draw(self) -> bool:
        return len(self.hands[self.mover]) < HAND_SIZE

    @property
    def totals(self) -> tuple[int, int]:
        return sum(r[0] for r in self.results), sum(r[1] for r in self.results)

    @property
    def leader(self) -> Seat | None:
        """Who is ahead over the finished rounds, and so the winner at the end. None at a tie."""
        first, second = self.totals
        return None if first == second else int(second > first)


def deal(
    decks: tuple[Cards, ...], starter: Seat, results: tuple[tuple[int, int], ...] = ()
) -> Match:
    """The match at the start of the round that follows `results`."""
    cards = decks[len(results)]
    first, second = cards[:HAND_SIZE], cards[HAND_SIZE : 2 * HAND_SIZE]
    hands = (second, first) if starter else (first, second)
    return Match(decks, results, starter, starter, cards[2 * HAND_SIZE :], hands)


def apply(match: Match, move: Move) -> Match | Refusal:
    if refusal := out_of_order(match, type(move)):
        return refusal
    match move:
        case Deal():
            return deal(match.decks, match.mover, match.results)
        case Draw():
            return _draw(match, move)
        case _:
            return _lay(match, move)


def out_of_order(match: Match, kind: type[Move]) -> Refusal | None:
    """Why this is not the moment for that kind of move."""
    if match.is_over:
        return Refusal("game-over", Message("The last card has been drawn: the game is over."))
    if not match.deck:
        over = Message("The last card has been drawn: this round is over.")
        return None if kind is Deal else Refusal("round-over", over)
    if kind is Deal:
        return Refusal("round-not-over", Message("The round goes on until the deck runs out."))
    if kind is Draw and not match.must_draw:
        return Refusal(
            "lay-first",
            Message("A turn begins with playing or discarding. Drawing comes afterwards."),
        )
    if kind is not Draw and match.must_draw:
        return Refusal(
            "one-card-a-turn",
            Message("A player plays or discards only one card a turn, and then must draw."),
        )
    return None


def unplayable(card: Card, played: Cards) -> Refusal | None:
    """Why the card cannot join its column."""
    column = of_colour(played, card.colour)
    if not column or column[-1].rank <= card.rank:
        return None
    top = column[-1].name
    if card.is_wager:
        return Refusal(
            "wagers-first", Message("{Top} is already down, and wagers go before numbers.", top=top)
        )
    return Refusal(
        "numbers-rise",
        Message(
            "{Top} is already down, and numbers only rise: the {card} cannot follow it.",
            top=top,
            card=card.name,
        ),
    )


def not_held(match: Match, card: Card) -> Refusal | None:
    if card in match.hands[match.mover]:
        return None
    return Refusal("not-in-hand", Message("There is no {card} in your hand.", card=card.name))


def wrong_colour(card: Card, colour: str, kind: type[Play | Discard]) -> Refusal | None:
    """Why the card cannot go on the column or pile of that colour."""
    if colour == card.colour:
        return None
    place = column_name if kind is Play else pile_name
    return Refusal(
        "colours-match",
        Message(
            "Colours never mix: the {card} belongs in the {place}.",
            card=card.name,
            place=place(card.colour),
        ),
    )


def _lay(match: Match, move: Play | Discard) -> Match | Refusal:
    seat, card = match.mover, move.card
    if refusal := not_held(match, card):
        # Seat 1 is the opponent of whoever reads a script's or a record's fault.
        theirs = Message(
            "It is the opponent’s turn, and there is no {card} in their hand.", card=card.name
        )
        return replace(refusal, reason=theirs) if seat else refusal
    hands = _with(match.hands, seat, _without(match.hands[seat], card))
    laid = _told(match, Deed(seat, move, card), hands=hands)
    if isinstance(move, Discard):
        return replace(laid, discards=(*match.discards, card))
    return unplayable(card, match.played[seat]) or replace(
        laid, played=_with(match.played, seat, (*match.played[seat], card))
    )


def _draw(match: Match, move: Draw) -> Match | Refusal:
    if move.pile is None:
        return _take(replace(match, deck=match.deck[1:]), move, match.deck[0])
    pile = of_colour(match.discards, move.pile)
    if not pile:
        return Refusal(
            "empty-pile",
            Message("The {pile} is empty: there is nothing to draw.", pile=pile_name(move.pile)),
        )
    card = pile[-1]
    if match.deeds[-1].move == Discard(card):
        return Refusal(
            "just-discarded",
            Message(
                "Whoever has just discarded the {card} cannot take it back in the same turn.",
                card=card.name,
            ),
        )
    return _take(replace(match, discards=_without(match.discards, card)), move, card)


def _take(match: Match, move: Draw, card: Card) -> Match:
    seat = match.mover
    hands = _with(match.hands, seat, (*match.hands[seat], card))
    match = _told(match, Deed(seat, move, card), hands=hands, mover=1 - seat)
    return match if match.deck else _finish_round(match)


def _finish_round(match: Match) -> Match:
    result = score(match.played[0]), score(match.played[1])
    match = replace(match, results=(*match.results, result))
    # The published rules leave a tie open. Ours: whoever went second starts.
    return replace(match, mover=1 - match.starter if match.leader is None else match.leader)


def _told(match: Match, deed: Deed, **changes: Any) -> Match:
    takings = _with(match.takings, deed.seat, match.takings[deed.seat].after(deed))
    return replace(match, deeds=extended(match.deeds, deed), takings=takings, **changes)


def _with(pair: tuple[_Own, _Own], seat: Seat, own: _Own) -> tuple[_Own, _Own]:
    return (pair[0], own) if seat else (own, pair[1])


def _without(cards: Cards, card: Card) -> Cards:
    """Takes out the last copy: of two like wagers in a pile, that is the upper one."""
    index = len(cards) - 1 - cards[::-1].index(card)
    return cards[:index] + cards[index + 1 :]
