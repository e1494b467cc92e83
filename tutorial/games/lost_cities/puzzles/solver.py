"""All that one player can still score with the cards in hand."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, permutations

from tutorial.games.lost_cities.cards import COLOURS, Card, Cards, in_table_order, of_colour
from tutorial.games.lost_cities.moves import Discard, Play
from tutorial.games.lost_cities.scoring import Column


@dataclass(frozen=True)
class Position:
    """The learner's side of the table. No card that is drawn from now on can be played.

    A *plan* is some cards of the hand to play, one a turn, with a discard on any other turn. The
    order of its cards does not change its score, so to try every plan is to try every line.
    """

    played: Cards
    hand: Cards
    turns: int

    @cached_property
    def columns(self) -> dict[str, Column]:
        return {colour: Column(colour, of_colour(self.played, colour)) for colour in COLOURS}

    @cached_property
    def playable(self) -> Cards:
        return in_table_order(filter(self.fits, self.hand))

    @cached_property
    def plans(self) -> dict[Cards, int]:
        """Every plan, in table order, with the score that it ends the round on."""
        plans: dict[Cards, int] = {(): 0}
        for colour in COLOURS:
            runs = self.runs(colour)
            plans = {
                plan + run: total + score
                for plan, total in plans.items()
                for run, score in runs.items()
                if len(plan) + len(run) <= self.turns
            }
        return plans

    @cached_property
    def best_score(self) -> int:
        return max(self.plans.values())

    @cached_property
    def best_plans(self) -> list[Cards]:
        return [plan for plan, score in self.plans.items() if score == self.best_score]

    def runs(self, colour: str) -> dict[Cards, int]:
        """Every plan within one colour, with the score of that column after it."""
        cards = of_colour(self.playable, colour)
        runs = (run for size in range(self.turns + 1) for run in combinations(cards, size))
        return {run: self.column_after(colour, run).score for run in runs}

    def column_after(self, colour: str, plan: Cards) -> Column:
        return Column(colour, self.columns[colour].cards + of_colour(plan, colour))

    def gain(self, card: Card) -> int:
        """How much playing that card changes the score at once."""
        return self.column_after(card.colour, (card,)).score - self.columns[card.colour].score

    def earns_bonus(self, colour: str, plan: Cards) -> bool:
        return self.column_after(colour, plan).bonus > self.columns[colour].bonus

    def fits(self, card: Card) -> bool:
        column = self.columns[card.colour].cards
        return not column or column[-1].rank <= card.rank

    def is_started(self, colour: str) -> bool:
        return bool(self.columns[colour].cards)

    def after(self, move: Play | Discard) -> "Position":
        hand = list(self.hand)
        if move.card in hand:  # Else it is a drawn card that is discarded.
            hand.remove(move.card)
        played = (*self.played, move.card) if isinstance(move, Play) else self.played
        return Position(played, tuple(hand), self.turns - 1)


def orders(plan: Cards) -> list[Cards]:
    """Every order in which the rules let these cards be played."""
    return [
        order
        for order in dict.fromkeys(permutations(plan))
        if all(of_colour(order, colour) == of_colour(plan, colour) for colour in COLOURS)
    ]
