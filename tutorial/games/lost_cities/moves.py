"""Moves and their text form. A turn is two moves: `play GW`, then `draw deck`."""

from dataclasses import dataclass

from tutorial.core.message import Problem
from tutorial.games.lost_cities.cards import Card, read_card, read_colour


@dataclass(frozen=True)
class Play:
    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


@dataclass(frozen=True)
class Discard:
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True)
class Draw:
    pile: str | None = None  # A pile's colour, or None for the deck.

    def __str__(self) -> str:
        return f"draw {self.pile or 'deck'}"


@dataclass(frozen=True)
class Deal:
    """Clears a finished round away and begins the next."""

    def __str__(self) -> str:
        return "deal"


Move = Play | Discard | Draw | Deal


def read_move(text: str) -> Move:
    match text.lower().split():
        case ["play", card]:
            return Play(read_card(card.upper()))
        case ["discard", card]:
            return Discard(read_card(card.upper()))
        case ["draw", "deck"]:
            return Draw()
        case ["draw", colour]:
            return Draw(read_colour(colour.upper()))
        case ["deal"]:
            return Deal()
    raise Problem(
        "“{text}” is not a move. Moves look like “play GW”, “discard Y3”, “draw deck”, “draw B”.",
        text=text,
    )
