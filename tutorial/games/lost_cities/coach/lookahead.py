"""Every legal half-turn, valued in points by the projection that the whole turn leaves."""

from typing import NamedTuple

from tutorial.games.lost_cities.cards import FULL_DECK, WAGER, Card
from tutorial.games.lost_cities.coach.projection import Prospects, by_colour, fits, without
from tutorial.games.lost_cities.coach.seeing import Sight
from tutorial.games.lost_cities.coach.weights import Weights
from tutorial.games.lost_cities.moves import Discard, Draw, Play
from tutorial.games.lost_cities.rules import HAND_SIZE

HalfTurn = Play | Discard | Draw
MOST_PILE_DRAWS = 4  # In a row. Without a limit, two players could pass cards for ever.
OVERLOOKED = 12  # The gain that an opponent who has yet to draw from a pile is expected to miss.


class Terms(NamedTuple):
    """The parts of a half-turn's value, kept apart so that the one that decided can be named."""

    own: float = 0  # The change in the seat's projection.
    gift: float = 0  # What a discard gives the opponent, as a negative number.
    time: float = 0  # The use of the turn for a play, or the turn that a pile draw buys.
    draw: float = 0  # The best draw that a lay leaves open, or the deck's unknown card.


class Lookahead:
    def __init__(self, sight: Sight, weights: Weights) -> None:
        self.sight, self.weights = sight, weights
        unseen = by_colour(FULL_DECK)
        seen = sight.hand + sight.played + sight.their_played + sight.their_known + sight.discards
        for colour, rank in seen:
            unseen[colour].remove(rank)
        self.hidden = len(FULL_DECK) - len(seen)
        columns, rivals = by_colour(sight.played), by_colour(sight.their_played)
        early = sight.deck / (len(FULL_DECK) - 2 * HAND_SIZE)
        later, their_turns = (sight.deck - 1) // 2, sight.deck // 2
        # Before a draw, count the turn that a pile could buy: it is the one being priced.
        turns = their_turns if sight.must_draw else later + 1
        their_cards = max(0, their_turns - 1 + HAND_SIZE - len(sight.their_known))
        hand, known = by_colour(sight.hand), by_colour(sight.their_known)
        self.mine = Prospects(
            columns, rivals, hand, unseen, turns, later / self.hidden, early, weights
        )
        self.theirs = Prospects(
            rivals, columns, known, unseen, their_turns, their_cards / self.hidden, early, weights
        )
        self.tops = dict(sight.discards)
        self.may_stall = sight.pile_draws < MOST_PILE_DRAWS
        self.options = self._draws() if sight.must_draw else self._lays()

    def value(self, move: HalfTurn) -> float:
        return sum(self.options[move])

    def ranked(self) -> list[HalfTurn]:
        """The half-turns that the coach would make, the best first."""
        if self.sight.must_draw and not self.may_stall:
            return [Draw()]
        return sorted(self.options, key=self.value, reverse=True)

    def best(self) -> HalfTurn:
        return self.ranked()[0]

    def skips(self, card: Card) -> bool:
        """Whether playing it shuts out a card that is in hand, unseen or on top of its pile."""
        mine, colour = self.mine, card.colour
        ranks = [*mine.hand[colour], *mine.unseen[colour], self.tops.get(colour, card.rank)]
        return any(rank < card.rank and fits(rank, mine.columns[colour]) for rank in ranks)

    def _lays(self) -> dict[HalfTurn, Terms]:
        w, mine = self.weights, self.mine
        draws = {
            move.pile: sum(terms)
            for move, terms in self._draws().items()
            if isinstance(move, Draw) and (self.may_stall or not move.pile)
        }
        time = w.play + w.early_play * mine.early + w.hurried_play * mine.shortage
        lays: dict[HalfTurn, Terms] = {}
        for card in dict.fromkeys(self.sight.hand):
            colour, rank = card
            elsewhere = max(value for pile, value in draws.items() if pile != colour)
            parting = w.clog * mine.chance
            if fits(rank, mine.columns[colour]):
                # A play may shut out the card on its own pile.
                keeps_pile = colour in draws and self.tops[colour] >= rank
                draw = max(elsewhere, draws[colour]) if keeps_pile else elsewhere
                gain = mine.play_gain(colour, rank)
                if card.is_wager:
                    gain += w.wager_play * mine.chance
                elif mine.columns[colour] and not self.skips(card):
                    gain += w.snug_play * mine.chance
                lays[Play(card)] = Terms(gain, time=time, draw=draw)
                parting = mine.gain(colour, without(mine.hand[colour], rank))
            lays[Discard(card)] = Terms(parting, -self._gift(colour, rank), draw=elsewhere)
        return lays

    def _gift(self, colour: str, rank: int) -> float:
        """The charge for offering this card to the opponent."""
        w, theirs = self.weights, self.theirs
        # They need one turn to take the card and another to play it.
        if theirs.turns < 2 or not fits(rank, theirs.columns[colour]):
            return 0
        gain = theirs.take_gain(colour, rank) - w.gift_floor
        if self.sight.they_take:
            return w.gift * max(0, gain) + w.exposure
        return w.gift * max(0, gain - OVERLOOKED)

    def _draws(self) -> dict[HalfTurn, Terms]:
        sight, w, mine, theirs = self.sight, self.weights, self.mine, self.theirs
        if sight.deck == 1:  # A pile draw would only give the opponent another turn.
            time = -theirs.shortage
        elif sight.deck % 2:
            time = w.odd_turn * mine.shortage - w.their_turn * theirs.shortage
        else:
            time = w.extra_turn * mine.shortage
        riches = sum(
            rank * (column.count(WAGER) + 1)
            for colour, column in mine.columns.items()
            for rank in mine.unseen[colour]
            if column and rank > column[-1]
        )
        deck = w.deck + w.early_deck * mine.early + w.rich_deck * riches / self.hidden
        draws: dict[HalfTurn, Terms] = {Draw(): Terms(draw=deck)}
        for colour, rank in self.tops.items():
            if (colour, rank) == sight.just_discarded:
                continue
            if fits(rank, mine.columns[colour]):
                gain = mine.take_gain(colour, rank) if sight.deck > 1 else 0
            else:
                gain = 0 if fits(rank, theirs.columns[colour]) else -w.dead_draw
            draws[Draw(colour)] = Terms(gain, time=time)
        return draws
