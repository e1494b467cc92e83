"""What one player's columns are likely to score by the end of the round."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import hypot, sqrt

from tutorial.games.lost_cities.cards import COLOURS, WAGER, Card
from tutorial.games.lost_cities.coach.weights import Weights
from tutorial.games.lost_cities.scoring import BONUS, BONUS_LENGTH, COST

Ranks = list[int]


def by_colour(cards: Iterable[Card]) -> dict[str, Ranks]:
    ranks: dict[str, Ranks] = {colour: [] for colour in COLOURS}
    for colour, rank in cards:
        ranks[colour].append(rank)
    return ranks


def fits(rank: int, column: Sequence[int]) -> bool:
    return not column or column[-1] <= rank


def without(ranks: Ranks, rank: int) -> Ranks:
    rest = ranks.copy()
    rest.remove(rank)
    return rest


def _hope(points: float, spread: float) -> float:
    """The worth of uncertain points that one is free to decline: a smooth max(0, points)."""
    return (points + hypot(points, spread)) / 2


@dataclass
class Prospects:
    """One player's cards and time. All ranks are in rising order."""

    columns: dict[str, Ranks]
    rivals: dict[str, Ranks]  # The other player's columns.
    hand: dict[str, Ranks]
    unseen: dict[str, Ranks]
    turns: int  # The cards that they will still lay, if both players draw from the deck.
    chance: float  # Of getting any one unseen card in time to play it.
    early: float  # The share of the deck that is left.
    weights: Weights

    def __post_init__(self) -> None:
        w = self.weights
        last_turn, self.shortage = self._last_turns()
        self.price = w.hurry * self.shortage + w.last_turn * last_turn
        self.price += w.tempo + w.early_tempo * self.early
        self.doubt = sqrt(self.chance)
        self.points = {
            colour: self.project(colour, self.columns[colour], self.hand[colour], self.turns)
            for colour in COLOURS
        }

    def play_gain(self, colour: str, rank: int) -> float:
        column, held = [*self.columns[colour], rank], without(self.hand[colour], rank)
        return self.project(colour, column, held, self.turns - 1) - self.points[colour]

    def gain(self, colour: str, held: Ranks) -> float:
        """What it would gain them to hold these ranks instead."""
        return self.project(colour, self.columns[colour], held, self.turns) - self.points[colour]

    def take_gain(self, colour: str, rank: int) -> float:
        return self.gain(colour, sorted([*self.hand[colour], rank]))

    def project(self, colour: str, column: Ranks, held: Ranks, turns: int) -> float:
        """The column's final score, less the price of the turns that it will take."""
        w, price, unseen = self.weights, self.price, self.unseen[colour]
        top = column[-1] if column else WAGER
        wagers = column.count(WAGER)
        floor = max(top, price / (wagers + 1))  # A lower card is not worth a turn.
        waiting = [rank for rank in reversed(held) if rank > floor][:turns]
        numbers, plays = w.held * sum(waiting), w.held * len(waiting)

        rival = self.rivals[colour]
        luck = self.chance * w.luck * (1 + w.wager_luck * wagers)
        contested = luck * (1 - w.rival - w.rival_wager * rival.count(WAGER))
        for rank in unseen:
            if rank > floor:
                share = contested if rival and rival[-1] < rank else luck
                share *= 1 - w.low_luck * (10 - rank)
                numbers += share * rank
                plays += share

        surplus = sum(column) + numbers - COST
        points = surplus * (wagers + 1) - price * plays
        if top == WAGER and turns > len(waiting):
            more = w.held_wager * held.count(WAGER)
            more += w.unseen_wager * self.chance * unseen.count(WAGER)
            points += more * _hope(surplus - price, w.wager_spread * self.doubt)
            plays += more
        # The bonus counts by degrees, until nothing is left to chance.
        excess = len(column) + plays - (BONUS_LENGTH - 0.5)
        points += w.bonus * BONUS * (1 + excess / hypot(excess, 0.1 + 2.4 * self.doubt)) / 2
        if column:
            return points - w.opening * self.chance
        return _hope(points, w.spread * self.doubt) - w.idle * self.chance * len(waiting)

    def _last_turns(self) -> tuple[float, float]:
        """What their last turn is worth, and one more after it, if the best cards go first."""
        wanted: list[tuple[int, float]] = []
        for colour, column in self.columns.items():
            top = column[-1] if column else WAGER
            multiplier = column.count(WAGER) + 1
            share = 1 if column else 2 * self.chance  # Time may still bring it to be opened.
            wanted += [(rank * multiplier, share) for rank in self.hand[colour] if rank > top]
            share *= self.chance * self.weights.crowding
            wanted += [(rank * multiplier, share) for rank in self.unseen[colour] if rank > top]
        turns, needed, last, extra = self.turns, 0.0, 0.0, 0.0
        for points, share in sorted(wanted, reverse=True):
            before, needed = needed, needed + share
            if needed > turns - 1:
                last += points * max(0.0, min(needed, turns) - max(before, turns - 1))
                extra += points * max(0.0, min(needed, turns + 1) - max(before, turns))
                if needed >= turns + 1:
                    break
        return last, extra
