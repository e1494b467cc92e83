"""What translators and lesson authors are told about the game."""

from tutorial.core.game import Handbook
from tutorial.core.message import Formula, Message
from tutorial.games.lost_cities import cards, setup
from tutorial.games.lost_cities.cards import COLOUR_NAMES, read_card
from tutorial.games.lost_cities.view import RULE_FACTS

GLOSSARY = {
    "wager": "a handshake card, which multiplies its column's gain or loss; also called a bet",
    "number card": "a card from 2 to 10, as opposed to a wager; also called a route card",
    "multiplier": "what a column's result is multiplied by: the number of its wagers plus one",
    "bonus": "the points that a long column earns on top, which are never multiplied",
    "column": "the cards that one player has played in one colour; the same as an expedition",
    "expedition": "the story's word for a column; a language may use one word for both",
    "pile": "a colour's face-up discard pile, shared by both players; never the deck",
    "deck": "the face-down cards that players draw from",
    "hand": "the cards that a player holds",
    "select": "to tap or click something on the screen, such as a card or where it goes",
    "play": "to put a card into your column, not discard it; of a game or a round, to take part",
    "discard": "to put a card from your hand on its colour's pile",
    "draw": "to take the top card of the deck or of a pile into your hand; never a tie",
    "turn": "one player's go: play or discard, then draw",
    "round": "one deal, played until the deck runs out",
    "match": "a whole game: three rounds, whose scores are added up",
    "opponent": "the other player, of any gender",
}

_FACTS = {
    "cost": "what starting a column costs",
    "bonus": "the bonus for a long column",
    "bonus_length": "how many cards earn the bonus",
    "hand_size": "how many cards a full hand has",
    "all_cards": "how many cards the game has",
    "colour_cards": "how many cards each colour has",
    "colour_routes": "how many number cards each colour has",
    "colour_wagers": "how many wagers each colour has",
    "lowest": "the lowest number on a card",
    "highest": "the highest number on a card",
    "deck": "how many cards are left in the deck",
    "you.turns": "how many more cards the learner will lay, if both players draw from the deck",
    "round": "the number of this round",
    "rounds": "how many rounds the match has",
    "puzzle.turns": "how many turns the learner has in the puzzle, from 2 to 5",
    "puzzle.score": "the most that the learner can end the puzzle's round on",
    "puzzle.score.formula": "the learner's columns added up, once the puzzle is solved",
    "puzzle.sums": "whole sentences with the arithmetic of each column that the answer adds to",
    "puzzle.moral": "a whole sentence that gives the puzzle's idea",
}
for _who, _whose in (("you", "the learner's"), ("opponent", "the opponent's")):
    _FACTS[f"{_who}.hand"] = f"how many cards are in {_whose} hand"
    _FACTS[f"{_who}.score"] = f"{_whose} score in this round"
    _FACTS[f"{_who}.score.formula"] = f"{_whose} columns added up"
    _FACTS[f"{_who}.total"] = f"{_whose} total from finished rounds"

_GROUPS = {"example": "the example column", "you.longest": "the learner's longest column"}
for _code, _colour in COLOUR_NAMES.items():
    _GROUPS[f"you.column.{_code}"] = f"the learner's {_colour.text} column"
    _GROUPS[f"opponent.column.{_code}"] = f"the opponent's {_colour.text} column"
    _GROUPS[f"you.hand.{_code}"] = f"the {_colour.text} cards in the learner's hand"
_MEASURES = {
    "": "the score of {}",
    ".numbers": "the sum of the numbers in {}",
    ".wagers": "how many wagers are in {}",
    ".multiplier": "the multiplier of {}",
    ".bonus": "the bonus, or 0, of {}",
    ".length": "how many cards are in {}",
    ".top": "the last number, or 0, in {}",
    ".formula": "the arithmetic of {}",
}

_CARDS = {"type": "string", "examples": ["GW R2 W10"]}

HANDBOOK = Handbook(
    glossary=GLOSSARY,
    facts=_FACTS
    | {
        name + ending: meaning.format(group)
        for name, group in _GROUPS.items()
        for ending, meaning in _MEASURES.items()
    },
    blanks={
        "card": ("a card's name", read_card("R2").name),
        "top": ("the name of the last card in the column", read_card("R4").name),
        "rival": ("the name of the last card in the opponent's column", read_card("R6").name),
        "lower": ("the name of a lower card of the same colour", read_card("RW").name),
        "spare": ("another card's name", read_card("B5").name),
        "total": ("the sum of some cards' numbers", 17),
        "colour": ("a colour's name", COLOUR_NAMES["G"]),
        "column": ("a column's name", cards.column_name("G")),
        "pile": ("a pile's name", cards.pile_name("B")),
        "place": ("the name of the column or pile where the card belongs", cards.column_name("R")),
        "reason": (
            "a whole sentence that gives the rule",
            Message(
                "{Top} is already down, and wagers go before numbers.", top=read_card("R2").name
            ),
        ),
        **{name: (_FACTS[name], value) for name, value in RULE_FACTS.items()},
        "round": (_FACTS["round"], 1),
        "rounds": (_FACTS["rounds"], 3),
        "better": ("the name of a card that should have been played first", read_card("R6").name),
        "gain": ("the points that a card adds, with any arithmetic", Formula("6 × 2 = 12")),
        "better_gain": ("the same for the better card", Formula("7 × 3 = 21")),
        "start": ("a column's score now", -12),
        "multiplier": ("a column's multiplier: 2, 3 or 4", 3),
        "score": ("a score, of a column or of the round", -3),
        "sum": ("the sum of a column's numbers", 24),
        "formula": ("some arithmetic", Formula("(27 − 20) × 2 = 14")),
        "second": ("another column's name", cards.column_name("R")),
        "second_formula": ("that column's arithmetic", Formula("(31 − 20) × 1 = 11")),
    },
    setup={
        "first": {"description": "Who starts.", "enum": list(setup.PLAYERS)},
        "rounds": {"description": "How long the match is.", "enum": list(setup.ROUNDS)},
        "you": {"description": "The learner's hand. It is filled up to 8 cards.", **_CARDS},
        "opponent": {"description": "The other hand. It is filled up to 8 cards.", **_CARDS},
        "deck": {"description": "The top of the deck, in drawing order.", **_CARDS},
        "your_columns": {"description": "Cards that the learner has played already.", **_CARDS},
        "their_columns": {"description": "Cards that the opponent has played already.", **_CARDS},
        "piles": {"description": "Cards on the discard piles, lowest in its pile first.", **_CARDS},
        "left": {"description": "How many cards are left in the deck.", "type": "integer"},
        "decks": {
            "description": "Instead, a whole deck for each round, ordered as in a record.",
            "type": "array",
            "items": _CARDS,
        },
    },
)
