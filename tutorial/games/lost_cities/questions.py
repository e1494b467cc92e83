"""A question for each number that the board can hide."""

from tutorial.core.message import Message
from tutorial.games.lost_cities.cards import COLOUR_NAMES, column_name


def ask_about(fact: str) -> Message | None:
    match fact.split("."):
        case ["you", "score"]:
            return Message("What do all your columns score together?")
        case ["opponent", "score"]:
            return Message("What do all your opponent’s columns score together?")
        case ["you", "column", colour] if colour in COLOUR_NAMES:
            return Message("What does your {column} score now?", column=column_name(colour))
        case ["opponent", "column", colour] if colour in COLOUR_NAMES:
            return Message("What does your opponent’s {column} score?", column=column_name(colour))
        case ["deck"]:
            return Message("How many cards are left in the deck now?")
    return None
