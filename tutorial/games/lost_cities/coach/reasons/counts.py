"""What a player can count at the table, with no judgement in it."""

from tutorial.games.lost_cities.cards import Card, Cards, of_colour
from tutorial.games.lost_cities.coach.seeing import Sight
from tutorial.games.lost_cities.rules import unplayable
from tutorial.games.lost_cities.scoring import COST, score


def turns(sight: Sight) -> int:
    """How many more cards the seat lays, if both players draw only from the deck."""
    return (sight.deck - 1) // 2 + (not sight.must_draw)


def top(played: Cards, colour: str) -> Card | None:
    return next(reversed(of_colour(played, colour)), None)


def blocker(played: Cards, card: Card) -> Card | None:
    """The card that keeps this one out of its column, if any does."""
    return top(played, card.colour) if unplayable(card, played) else None


def adds(played: Cards, card: Card) -> int:
    """What playing it does to the score at once."""
    return score((*played, card)) - score(played)


def numbers(cards: Cards, colour: str, lowest: int = 1) -> list[int]:
    """The numbers of that colour from `lowest` up, the highest first."""
    return sorted((c.rank for c in of_colour(cards, colour) if c.rank >= lowest), reverse=True)


def scoring(played: Cards, cards: Cards) -> Cards:
    """Those of the cards that would add points to a column that is begun."""
    fitting = (card for card in cards if card.rank and not blocker(played, card))
    return tuple(card for card in fitting if top(played, card.colour))


def worth_playing(sight: Sight) -> int:
    """The numbers in hand that fit a begun column, or together would pay for a new one in time."""
    unbegun = {card.colour for card in sight.hand} - {card.colour for card in sight.played}
    runs = (numbers(sight.hand, colour)[: turns(sight)] for colour in unbegun)
    return len(scoring(sight.played, sight.hand)) + sum(len(run) for run in runs if sum(run) > COST)


def skipped(sight: Sight, card: Card, among: Cards) -> Cards:
    """Those among the cards that fit its column now, and would not after it. The lowest first."""
    lower = (other for other in of_colour(among, card.colour) if other.rank < card.rank)
    return tuple(sorted(other for other in lower if not blocker(sight.played, other)))
