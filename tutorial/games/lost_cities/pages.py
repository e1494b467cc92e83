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
    """A card of the calculator. A colour's three wagers differ only in their `place`."""

    card: Card
    place: int  # In its row, from 1.

    @property
    def query(self) -> dict[str, str]:
        """What it adds to the address while it is selected."""
        wager = {"wagers": f"{self.card.colour}{self.place}"} if self.card.is_wager else {}
        return {"cards": str(self.card), **wager}


_KEYS = tuple(
    Key(card, place)
    for colour in cards.COLOURS
    for place, card in enumerate(cards.of_colour(FULL_DECK, colour), 1)
)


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
    selected = _select(played, query.get("wagers", "").split(","))
    return {
        "typed": typed[:_TEXT_LIMIT] if problem else _query(selected).get("cards", ""),
        "wagers": _query(selected).get("wagers", ""),
        "problem": problem,
        "rows": [(column, cards.column_name(column.colour)) for column in scoring.columns(played)],
        "keys": {key: _query(selected ^ {key}) for key in _KEYS},  # And where a tap leads.
        "selected": selected,
        "score": scoring.score(played),
        "formula": scoring.score_formula(played),
    }


def _select(played: Cards, wagers: list[str]) -> set[Key]:
    """A key for each card: the wagers that were tapped, or else the first in their row."""
    spare = sorted(_KEYS, key=lambda key: key.query.get("wagers") not in wagers)
    selected: set[Key] = set()
    for card in played:
        selected.add(next(key for key in spare if key.card == card and key not in selected))
    return selected


def _query(selected: set[Key]) -> dict[str, str]:
    parts = [key.query for key in _KEYS if key in selected]
    joined = {name: ",".join(p[name] for p in parts if name in p) for name in ("wagers", "cards")}
    return {name: text for name, text in joined.items() if text}


PAGES: Mapping[str, OwnPage] = {"rules": rules, "calculator": calculator}
