"""What `tests/games/test_playouts.py` needs to know of Lost Cities."""

from collections import Counter
from dataclasses import replace

from tutorial.games.lost_cities.cards import COLOURS, FULL_DECK
from tutorial.games.lost_cities.moves import Deal, Discard, Draw, Play

EVERY_MOVE = [
    *(kind(card) for kind in (Play, Discard) for card in dict.fromkeys(FULL_DECK)),
    *map(Draw, (None, *COLOURS)),
    Deal(),
]


def check_pieces(match):
    places = (*match.hands, *match.played, match.deck, match.discards)
    assert Counter(card for place in places for card in place) == Counter(FULL_DECK)


def disguised(match, seat, chance):
    """The same position, as far as the seat can tell."""
    hidden = [*match.hands[1 - seat], *match.deck]
    chance.shuffle(hidden)
    size = len(match.hands[1 - seat])
    hands = {seat: match.hands[seat], 1 - seat: tuple(hidden[:size])}
    deeds = tuple(
        deed._replace(card=chance.choice(FULL_DECK))
        if (deed.seat, deed.move) == (1 - seat, Draw())
        else deed
        for deed in match.deeds
    )
    return replace(
        match,
        decks=((),) * len(match.decks),
        hands=(hands[0], hands[1]),
        deck=tuple(hidden[size:]),
        deeds=deeds,
    )
