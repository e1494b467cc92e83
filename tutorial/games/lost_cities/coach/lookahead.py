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


class Terms(NamedTuple):
    """The parts of a half-turn's value, kept apart so that the one that decided can be named."""

    own: float = 0  # The change in the seat's projection.
    gift: float = 0  # What the piles offer the opponent less than before. A gift is negative.
    time: float = 0  # The use of the turn for a play, or the turn that a pile draw buys.
    draw: float = 0  # The best draw that a lay leaves open, or the deck's unknown card.


class Lookahead:
    def __init__(self, sight: Sight, weights: Weights) -> None:
        self.sight, self.weights = sight, weights
        unseen = by_colour(sight.unseen)
        self.hidden = sum(map(len, unseen.values()))
        columns, rivals = by_colour(sight.played), by_colour(sight.their_played)
        early = sight.deck / (len(FULL_DECK) - 2 * HAND_SIZE)
        self.scale = weights.scale + weights.early_scale * early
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
        # What the top of each pile offers the seat, and the opponent.
        self.offers = {
            colour: (self._take(colour, rank), self._gift(colour, rank))
            for colour, rank in self.tops.items()
        }
        self.may_stall = sight.pile_draws < MOST_PILE_DRAWS
        draws = self._draws()
        self.sources = {  # What each draw is worth, the best first.
            move.pile: sum(terms)
            for move, terms in sorted(draws.items(), key=lambda draw: -sum(draw[1]))
            if isinstance(move, Draw) and (self.may_stall or not move.pile)
        }
        self.options = draws if sight.must_draw else self._lays()

    def value(self, move: HalfTurn) -> float:
        return self.scale * sum(self.options[move])

    def ranked(self) -> list[HalfTurn]:
        """The half-turns that the coach would make, the best first."""
        if self.sight.must_draw and not self.may_stall:
            return [Draw()]
        return sorted(self.options, key=self.value, reverse=True)

    def best(self) -> HalfTurn:
        return self.ranked()[0]

    def draw_after(self, lay: Play | Discard) -> str | None:
        """The best pile to follow the lay, or None for the deck."""
        colour, rank = lay.card
        # A discard covers the card on its own pile, and a play may shut it out.
        keeps_pile = isinstance(lay, Play) and self.tops.get(colour, rank) >= rank
        return next(pile for pile in self.sources if keeps_pile or pile != colour)

    def skips(self, card: Card) -> bool:
        """Whether playing it shuts out a card that is in hand, unseen or on top of its pile."""
        mine, colour = self.mine, card.colour
        ranks = [*mine.hand[colour], *mine.unseen[colour], self.tops.get(colour, card.rank)]
        return any(rank < card.rank and fits(rank, mine.columns[colour]) for rank in ranks)

    def _lays(self) -> dict[HalfTurn, Terms]:
        w, mine = self.weights, self.mine
        time = w.play + w.early_play * mine.early + w.hurried_play * mine.shortage
        lays: dict[HalfTurn, Terms] = {}
        for card in dict.fromkeys(self.sight.hand):
            colour, rank = card
            parting = w.clog * mine.chance
            if fits(rank, mine.columns[colour]):
                play = Play(card)
                lays[play] = Terms(self._play(card), 0, time, self.sources[self.draw_after(play)])
                parting = w.parting * mine.gain(colour, without(mine.hand[colour], rank))
            # A discard covers the top of its pile, for both players.
            to_me, to_them = self.offers.get(colour, (0.0, 0.0))
            discard = Discard(card)
            lays[discard] = Terms(
                own=parting - w.bury * max(0.0, to_me),
                gift=w.cover * to_them - self._gift(colour, rank),
                draw=self.sources[self.draw_after(discard)],
            )
        return lays

    def _play(self, card: Card) -> float:
        w, mine, (colour, rank) = self.weights, self.mine, card
        column = mine.columns[colour]
        gain = (w.gain + w.early_gain * mine.early) * mine.play_gain(colour, rank)
        if card.is_wager:
            gain += w.wager_play * mine.chance
        elif column and not self.skips(card):
            gain += w.snug_play * mine.chance
        if not column:
            gain -= w.crowded * mine.chance * sum(map(bool, mine.columns.values()))
        if self.tops.get(colour, rank) < rank:
            gain -= w.shut_pile * max(0.0, self.offers[colour][0])
        shut_out = sum(held for held in mine.hand[colour] if held < rank and fits(held, column))
        return gain - w.shut_hand * shut_out * (column.count(WAGER) + 1)

    def _take(self, colour: str, rank: int) -> float:
        mine = self.mine
        usable = self.sight.deck > 1 and fits(rank, mine.columns[colour])
        return mine.take_gain(colour, rank) if usable else 0

    def _gift(self, colour: str, rank: int) -> float:
        """The charge for offering this card to the opponent."""
        w, theirs = self.weights, self.theirs
        # They need one turn to take the card and another to play it.
        if theirs.turns < 2 or not fits(rank, theirs.columns[colour]):
            return 0
        gain = theirs.take_gain(colour, rank) - w.gift_floor
        share = w.gift + w.early_gift * theirs.early
        if self.sight.they_take:
            return share * max(0.0, gain) + w.exposure
        return share * max(0.0, gain - w.overlooked)

    def _draws(self) -> dict[HalfTurn, Terms]:
        sight, w, mine, theirs = self.sight, self.weights, self.mine, self.theirs
        if sight.deck == 1:  # A pile draw would only give the opponent another turn.
            time = -theirs.shortage
        elif sight.deck % 2:
            time = w.odd_turn * mine.shortage - w.their_turn * theirs.shortage
        else:
            time = w.stall + w.extra_turn * mine.shortage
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
            to_me, to_them = self.offers[colour]
            live = fits(rank, mine.columns[colour]) or fits(rank, theirs.columns[colour])
            gain = w.take * to_me if live else -w.dead_draw
            draws[Draw(colour)] = Terms(gain, w.deny * to_them, time)
        return draws
