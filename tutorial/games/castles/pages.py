"""The game's own pages: from a query to the values of a template."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from tutorial.core.game import OwnPage
from tutorial.core.message import Problem
from tutorial.games.castles import book, house, names
from tutorial.games.castles.fights import Fight, Force, fight
from tutorial.games.castles.figures import DEFENCES, read_choice, read_size
from tutorial.games.castles.state import RULES_VERSION
from tutorial.games.castles.view import RULE_FACTS

_EXAMPLE = {
    "attacker": "10",
    "attacker_type": "infantry",
    "attacker_upgrade": "0",
    "defender": "6",
    "defender_type": "standard",
    "defender_upgrade": "0",
}


def rules(query: Mapping[str, str], version: int = RULES_VERSION) -> dict[str, Any]:
    return {"facts": RULE_FACTS, "book": book, "house": house, "names": names, "version": version}


def calculator(query: Mapping[str, str]) -> dict[str, Any]:
    typed = {key: query.get(key, default)[:40] for key, default in _EXAMPLE.items()}
    try:
        fought, problem = _fight(typed), None
    except Problem as bad:
        fought, problem = None, bad.message
    return {
        "typed": typed,
        "fought": fought,
        "problem": problem,
        "names": names,
        "bonus": house.UPGRADE,
    }


def _fight(typed: Mapping[str, str]) -> Fight:
    def force(who: str, kinds: Mapping[str, Any]) -> Force:
        if not typed[who].strip():
            raise Problem("Type the number of recruits for each side.")
        kind = read_choice(typed[f"{who}_type"], kinds)
        size = _garrison(typed[who]) if kind in names.CARDS else read_size(typed[who], 1)
        return Force(size, kind, read_choice(typed[f"{who}_upgrade"], ("0", "1")) == "1")

    return fight(force("attacker", names.TYPES), force("defender", DEFENCES))


def _garrison(text: str) -> int:
    try:
        return read_size(text, 0, book.GARRISON_LIMIT)
    except Problem:
        raise Problem(
            "“{text}” is not a possible garrison. A garrison holds from 0 to {limit} recruits.",
            text=text,
            limit=book.GARRISON_LIMIT,
        ) from None


PAGES: Mapping[str, OwnPage] = {"rules": rules, "calculator": calculator}
VERSION_1_PAGES: Mapping[str, OwnPage] = {**PAGES, "rules": partial(rules, version=1)}
