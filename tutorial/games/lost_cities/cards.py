"""The sixty cards, their text form (`GW`, `R10`) and their names."""

import unicodedata
from collections import Counter
from collections.abc import Container, Iterable
from typing import NamedTuple

from tutorial.core.message import Name, Problem

COLOURS = ("Y", "B", "W", "G", "R")
WAGER = 0  # As a rank, it sorts before every number and adds nothing to a sum.
WAGERS_PER_COLOUR = 3
NUMBERS = range(2, 11)

COLOUR_NAMES = {
    "Y": Name("colour", "yellow"),
    "B": Name("colour", "blue"),
    "W": Name("colour", "white"),
    "G": Name("colour", "green"),
    "R": Name("colour", "red"),
}
PLACE_NAMES = {
    "Y": Name("place", "Desert"),
    "B": Name("place", "Atlantis"),
    "W": Name("place", "Himalayas"),
    "G": Name("place", "Rainforest"),
    "R": Name("place", "Volcano"),
}
# One name for each rank, because in many languages each is a noun with its own gender and cases.
_RANK_NAMES = {
    WAGER: Name("card", "{colour} wager"),
    2: Name("card", "{colour} 2"),
    3: Name("card", "{colour} 3"),
    4: Name("card", "{colour} 4"),
    5: Name("card", "{colour} 5"),
    6: Name("card", "{colour} 6"),
    7: Name("card", "{colour} 7"),
    8: Name("card", "{colour} 8"),
    9: Name("card", "{colour} 9"),
    10: Name("card", "{colour} 10"),
}


class Card(NamedTuple):
    colour: str
    rank: int

    def __str__(self) -> str:
        return f"{self.colour}{'W' if self.is_wager else self.rank}"

    @property
    def is_wager(self) -> bool:
        return self.rank == WAGER

    @property
    def name(self) -> Name:
        return Name("card", _RANK_NAMES[self.rank].text, colour=COLOUR_NAMES[self.colour])


Cards = tuple[Card, ...]

FULL_DECK: Cards = tuple(
    Card(colour, rank) for colour in COLOURS for rank in (*[WAGER] * WAGERS_PER_COLOUR, *NUMBERS)
)
_BY_TEXT = {str(card): card for card in FULL_DECK}
# Cyrillic and Greek capitals, and letters that pass for digits.
_LOOK_ALIKES = str.maketrans("ВΒУҮΥԜԌЗБОΟOІΙIL", "BBYYYWG360001111")


def column_name(colour: str) -> Name:
    return Name("spot", "{colour} column", colour=COLOUR_NAMES[colour])


def pile_name(colour: str) -> Name:
    return Name("spot", "{colour} pile", colour=COLOUR_NAMES[colour])


def of_colour(cards: Iterable[Card], colour: str) -> Cards:
    return tuple(card for card in cards if card.colour == colour)


def in_table_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=FULL_DECK.index))


def read_colour(text: str) -> str:
    if text.upper() not in COLOURS:
        _refuse_look_alike(text, COLOURS)
        raise Problem("There is no colour “{text}”. The colours are Y, B, W, G and R.", text=text)
    return text.upper()


def read_card(text: str) -> Card:
    card = _BY_TEXT.get(text.strip().upper())
    if card is None:
        _refuse_look_alike(text, _BY_TEXT)
        raise Problem(
            "There is no card “{text}”. A card is Y, B, W, G or R, and then W or 2 to 10."
            " For example, Y7 is the yellow 7, and RW is a red wager.",
            text=text,
        )
    return card


def _refuse_look_alike(text: str, names: Container[str]) -> None:
    name = unicodedata.normalize("NFKC", text).strip().upper().translate(_LOOK_ALIKES)
    if name in names:
        raise Problem(
            "“{text}” only looks like {name}. Type it again with Latin letters and plain digits.",
            text=text,
            name=name,
        )


def read_cards(text: str) -> Cards:
    return tuple(map(read_card, text.replace(",", " ").split()))


def rest_of_deck(used: Iterable[Card]) -> Cards:
    """The cards that are not among `used`. Raises `Problem` if one is used too often."""
    spare = Counter(FULL_DECK)
    spare.subtract(used)
    for card, count in spare.items():
        if count < 0:
            raise Problem("The card {card} is there too often.", card=str(card))
    return tuple(spare.elements())
