"""What a seat may know. The rest of the coach never sees a match, and so cannot cheat."""

from dataclasses import dataclass

from tutorial.core.game import Seat
from tutorial.games.lost_cities.cards import FULL_DECK, Card, Cards
from tutorial.games.lost_cities.moves import Discard
from tutorial.games.lost_cities.rules import HAND_SIZE, Match


@dataclass(frozen=True)
class Sight:
    hand: Cards
    played: Cards
    their_played: Cards
    their_known: Cards  # What the opponent took from piles and still holds.
    discards: Cards  # The five piles together, oldest card first.
    deck: int
    just_discarded: Card | None
    pile_draws: int  # How often in a row the seat has drawn from a pile.
    they_take: bool  # Whether the opponent has drawn from a pile in this round.

    @property
    def must_draw(self) -> bool:
        return len(self.hand) < HAND_SIZE

    @property
    def is_last_turn(self) -> bool:
        """Before a lay. With two cards in the deck, only a draw from a pile could buy another."""
        return self.deck == 1 or (self.deck == 2 and not self.discards)

    @property
    def tops(self) -> Cards:
        """The top card of each pile that has one."""
        return tuple({card.colour: card for card in self.discards}.values())

    @property
    def unseen(self) -> Cards:
        """The cards that may be in the deck or in the opponent's hand."""
        cards = list(FULL_DECK)
        for card in self.hand + self.played + self.their_played + self.their_known + self.discards:
            cards.remove(card)
        return tuple(cards)


def sight(match: Match, seat: Seat) -> Sight:
    hand = match.hands[seat]
    discarded = len(hand) < HAND_SIZE and isinstance(match.deeds[-1].move, Discard)
    return Sight(
        hand=tuple(sorted(hand)),
        played=match.played[seat],
        their_played=match.played[1 - seat],
        their_known=tuple(sorted(match.takings[1 - seat].held)),
        discards=match.discards,
        deck=len(match.deck),
        just_discarded=match.deeds[-1].card if discarded else None,
        pile_draws=match.takings[seat].in_a_row,
        they_take=match.takings[1 - seat].ever,
    )
