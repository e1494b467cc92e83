"""The plain player: the gentle level, and the yardstick for the others."""

from tutorial.games.lost_cities.cards import COLOURS, Card
from tutorial.games.lost_cities.coach.seeing import Sight
from tutorial.games.lost_cities.moves import Discard, Draw, Play

SMALLEST_DECK_TO_OPEN = 12


def plain_move(sight: Sight) -> Play | Discard | Draw:
    if sight.must_draw:
        return Draw()
    tops = {card.colour: card.rank for card in sight.played}

    def playable(card: Card) -> bool:
        if card.colour in tops:
            return card.rank >= tops[card.colour]
        return sight.deck >= SMALLEST_DECK_TO_OPEN

    def skipped(card: Card) -> int:
        return 0 if card.is_wager else card.rank - (tops.get(card.colour) or 1) - 1

    lowest_first = sorted(sight.hand, key=lambda card: (card.rank, COLOURS.index(card.colour)))
    if cards := list(filter(playable, lowest_first)):
        return Play(min(cards, key=skipped))
    return Discard(lowest_first[0])
