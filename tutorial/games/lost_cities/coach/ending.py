"""The end of a round, searched: each turn is played out on many deals of the hidden cards."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from tutorial.games.lost_cities.cards import COLOURS, WAGER, Card
from tutorial.games.lost_cities.coach.projection import by_colour, fits
from tutorial.games.lost_cities.coach.seeing import Sight
from tutorial.games.lost_cities.moves import Discard, Draw, Play
from tutorial.games.lost_cities.rules import HAND_SIZE
from tutorial.games.lost_cities.scoring import Column

SEARCHED_DECK = 4  # With this many cards in the deck, or fewer, the coach searches.
DEALS = 30  # At most, unless more cards than that are hidden.
TURN_WORTH = 6  # What the quick player thinks of an unknown card, or of a turn for the other side.

Suits = tuple[tuple[int, ...], ...]  # Ranks, for each of `COLOURS`.


class Plan(NamedTuple):
    """Cards in hand to play, one a turn."""

    gain: int
    turns: int
    first: tuple[int, ...]  # The colour's index and the rank to begin with, if there is any card.


class Ending:
    """Values a half-turn by the lead that the seat gains from here to the end of the round.

    A lay is worth as much as the best draw after it, and both are tried on the same deals. So what
    the two halves of a turn lose adds up to what the turn loses.
    """

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.start = Table(
            [suits(sight.played), suits(sight.their_played)],
            [suits(sight.hand)],
            suits(sight.discards),
            [],
        )
        self.deals = list(_deals(sight))

    def value(self, move: Play | Discard | Draw) -> float:
        if isinstance(move, Draw):
            return self._played_out(None, move)
        # At the last card a pile gains nothing: the opponent can always discard and end the round.
        piles = {card.colour for card in self.sight.discards if self.sight.deck > 1}
        if isinstance(move, Discard):
            piles.discard(move.card.colour)
        return max(self._played_out(move, Draw(pile)) for pile in (None, *piles))

    def _played_out(self, lay: Play | Discard | None, draw: Draw) -> float:
        """The quick plan buys time even if the other side gains more, so hurrying is tried too."""
        has_later_choice = self.sight.deck - (not draw.pile) > 1
        styles = (False, True) if has_later_choice else (False,)
        return max(self._mean_gain(lay, draw, hurries) for hurries in styles)

    def _mean_gain(self, lay: Play | Discard | None, draw: Draw, hurries: bool) -> float:
        start, leads = self.start, []
        for theirs, deck in self.deals:
            table = Table([*start.columns], [*start.hands, theirs], start.piles, [*deck])
            if lay:
                put = table.play if isinstance(lay, Play) else table.discard
                put(0, COLOURS.index(lay.card.colour), lay.card.rank)
            table.draw(0, COLOURS.index(draw.pile) if draw.pile else None)
            leads.append(table.finish(1, hurries))
        return fmean(leads) - start.lead()


class Table:
    """A round with every card dealt, far quicker to move on than a `Match`. It checks nothing."""

    def __init__(
        self, columns: list[Suits], hands: list[Suits], piles: Suits, deck: list[tuple[int, int]]
    ) -> None:
        self.columns, self.hands, self.piles, self.deck = columns, hands, piles, deck

    def lead(self) -> int:
        return sum(map(_score, self.columns[0])) - sum(map(_score, self.columns[1]))

    def play(self, seat: int, colour: int, rank: int) -> None:
        self.hands[seat] = _less(self.hands[seat], colour, rank)
        self.columns[seat] = _more(self.columns[seat], colour, rank)

    def discard(self, seat: int, colour: int, rank: int) -> None:
        self.hands[seat] = _less(self.hands[seat], colour, rank)
        self.piles = _with(self.piles, colour, (*self.piles[colour], rank))

    def draw(self, seat: int, pile: int | None) -> None:
        if pile is None:
            colour, rank = self.deck.pop()
        else:
            colour, rank = pile, self.piles[pile][-1]
            self.piles = _with(self.piles, pile, self.piles[pile][:-1])
        self.hands[seat] = _more(self.hands[seat], colour, rank)

    def finish(self, seat: int, hurries: bool = False) -> int:
        """Plays the round out from this seat's turn, and gives seat 0's final lead.

        If seat 0 `hurries`, it draws only from the deck.
        """
        while self.deck:
            self._quick_turn(seat, may_stall=bool(seat) or not hurries)
            seat = 1 - seat
        return self.lead()

    def _quick_turn(self, seat: int, may_stall: bool) -> None:
        """Follows the best plan for the cards in hand. It looks at no hidden card."""
        deck, barred = len(self.deck), None
        # At an even deck, a draw from a pile buys the seat one more turn.
        turns = (deck + 1) // 2 + (may_stall and deck % 2 == 0 and any(self.piles))
        if first := _plan(self.columns[seat], self.hands[seat], turns).first:
            self.play(seat, *first)
        else:
            barred, rank = _safest(self.hands[seat], self.columns[1 - seat])
            self.discard(seat, barred, rank)
        self.draw(seat, self._best_pile(seat, barred) if may_stall else None)

    def _best_pile(self, seat: int, barred: int | None) -> int | None:
        deck, columns, hand = len(self.deck), self.columns[seat], self.hands[seat]
        if deck == 1:
            return None
        best, most = None, _plan(columns, hand, (deck - 1) // 2).gain + TURN_WORTH * (deck > 2)
        for colour, pile in enumerate(self.piles):
            if pile and colour != barred:
                held = _more(hand, colour, pile[-1]) if fits(pile[-1], columns[colour]) else hand
                if (gain := _plan(columns, held, deck // 2).gain) > most:
                    best, most = colour, gain
        return best


def _deals(sight: Sight) -> Iterator[tuple[Suits, list[tuple[int, int]]]]:
    """The opponent's hand and the deck. Each unseen card is in each place equally often."""
    unseen, chance = list(sight.unseen), Random(0)
    held = HAND_SIZE - len(sight.their_known)
    for _ in range(max(1, DEALS // len(unseen)) if sight.deck > 1 else 1):
        chance.shuffle(unseen)
        for cut in range(len(unseen)):
            cards = unseen[cut:] + unseen[:cut]
            deck = [(COLOURS.index(colour), rank) for colour, rank in cards[held:][: sight.deck]]
            yield suits(sorted((*sight.their_known, *cards[:held]))), deck


@lru_cache(maxsize=4096)
def _plan(columns: Suits, hand: Suits, turns: int) -> Plan:
    """The most that these cards can add in so many turns."""
    plans: list[tuple[int, int, tuple[int, ...]]] = [(0, 0, ())]
    for colour, column in enumerate(columns):
        if runs := _runs(column, hand[colour]):
            plans += [
                (gain + more, used + length, first or (colour, rank))
                for gain, used, first in plans
                for more, length, rank in runs
                if used + length <= turns
            ]
    return Plan(*max(plans))


@lru_cache(maxsize=4096)
def _runs(column: tuple[int, ...], held: tuple[int, ...]) -> list[tuple[int, int, int]]:
    """The ways to gain in one column: the gain, the number of cards, and the first of them."""
    wagers = held.count(WAGER) if fits(WAGER, column) else 0
    numbers = tuple(rank for rank in held if rank != WAGER and fits(rank, column))
    runs = (
        (WAGER,) * count + numbers[start:]
        for count in range(wagers + 1)
        for start in range(len(numbers))
    )
    gains = ((_score(column + run) - _score(column), len(run), run[0]) for run in runs)
    return [gain for gain in gains if gain[0] > 0]


def _safest(hand: Suits, rivals: Suits) -> tuple[int, int]:
    """The card that would add the least to the other side's columns."""
    _, rank, colour = min(
        (_score((*rival, rank)) - _score(rival) if fits(rank, rival) else -99, rank, colour)
        for colour, rival in enumerate(rivals)
        for rank in hand[colour]
    )
    return colour, rank


@lru_cache(maxsize=4096)
def _score(ranks: tuple[int, ...]) -> int:
    return Column(COLOURS[0], tuple(Card(COLOURS[0], rank) for rank in ranks)).score


def suits(cards: Iterable[Card]) -> Suits:
    return tuple(map(tuple, by_colour(cards).values()))


def _with(cards: Suits, colour: int, ranks: Sequence[int]) -> Suits:
    return (*cards[:colour], tuple(ranks), *cards[colour + 1 :])


def _more(cards: Suits, colour: int, rank: int) -> Suits:
    return _with(cards, colour, sorted((*cards[colour], rank)))


def _less(cards: Suits, colour: int, rank: int) -> Suits:
    ranks = list(cards[colour])
    ranks.remove(rank)
    return _with(cards, colour, ranks)
