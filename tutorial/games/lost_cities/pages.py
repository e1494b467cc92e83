"""The game's own pages: from a query to the values of a template."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tutorial.core.game import OwnPage
from tutorial.core.message import Problem
from tutorial.games.lost_cities import cards, scoring
from tutorial.games.lost_cities.cards import FULL_DECK, Card, Cards, in_table_order, read_cards
from tutorial.games.lost_cities.scoring import Column
from tutorial.games.lost_cities.view import RULE_FACTS

_TEXT_LIMIT = 1000
_EXAMPLES = ("Y8 Y9 Y10", "BW", "GW G5 G10", "WW WW W7 W8 W9", "RW R2 R3 R4 R5 R6 R7 R8")


class Key(NamedTuple):
    """A card of the calculator, and the `cards` that a tap on it leads to."""

    card: Card
    is_played: bool
    leads_to: str


def rules(query: Mapping[str, str]) -> dict[str, Any]:
    examples = [read_cards(text) for text in _EXAMPLES]
    return {"facts": RULE_FACTS, "examples": [Column(c[0].colour, c) for c in examples]}


def calculator(query: Mapping[str, str]) -> dict[str, Any]:
    typed, problem = query.get("cards", ""), None
    try:
        if len(typed) > _TEXT_LIMIT:
            raise Problem(
                "“{key}” is longer than the limit of {limit}.", key="cards", limit=_TEXT_LIMIT
            )
        played = in_table_order(read_cards(typed.replace(";", " ")))
        cards.rest_of_deck(played)
    except Problem as bad:
        played, problem = (), bad.message
    return {
        "typed": typed[:_TEXT_LIMIT] if problem else _text(played),
        "problem": problem,
        "rows": [
            (column, cards.column_name(column.colour), _keys(played, column.colour))
            for column in scoring.columns(played)
        ],
        "score": scoring.score(played),
        "formula": scoring.score_formula(played),
    }


def _keys(played: Cards, colour: str) -> list[Key]:
    suit, keys = cards.of_colour(FULL_DECK, colour), []
    for index, card in enumerate(suit):
        is_played = played.count(card) > suit[:index].count(card)
        after = list(played)
        (after.remove if is_played else after.append)(card)
        keys.append(Key(card, is_played, _text(in_table_order(after))))
    return keys


def _text(played: Cards) -> str:
    return ",".join(map(str, played))


PAGES: Mapping[str, OwnPage] = {"rules": rules, "calculator": calculator}
