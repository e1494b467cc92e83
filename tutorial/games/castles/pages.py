"""The game's own pages: from a query to the values of a template."""

from collections.abc import Mapping
from typing import Any

from tutorial.core.game import OwnPage
from tutorial.core.message import Problem
from tutorial.games.castles import book, house, names
from tutorial.games.castles.figures import read_fight
from tutorial.games.castles.view import RULE_FACTS

_EXAMPLE = {
    "attacker": "10",
    "attacker_type": "infantry",
    "defender": "6",
    "defender_type": "standard",
}


def rules(query: Mapping[str, str]) -> dict[str, Any]:
    return {"facts": RULE_FACTS, "book": book, "house": house, "names": names}


def calculator(query: Mapping[str, str]) -> dict[str, Any]:
    typed = {key: query.get(key, default)[:40] for key, default in _EXAMPLE.items()}
    try:
        fought, problem = read_fight(**typed), None
    except Problem as bad:
        fought, problem = None, bad.message
    return {"typed": typed, "fought": fought, "problem": problem, "names": names}


PAGES: Mapping[str, OwnPage] = {"rules": rules, "calculator": calculator}
