"""The game's own pages: from a query to the values of a template."""

from collections.abc import Mapping
from typing import Any

from tutorial.core.game import OwnPage
from tutorial.games.lost_cities import cards, scoring
from tutorial.games.lost_cities.cards import Card, read_cards
from tutorial.games.lost_cities.keypad import KEYS, Keypad
from tutorial.games.lost_cities.score_pad import BOXES, NAME_LIMIT, TEXT_LIMIT, Box, Pad
from tutorial.games.lost_cities.scoring import Column
from tutorial.games.lost_cities.view import RULE_FACTS

_EXAMPLES = ("Y8 Y9 Y10", "BW", "GW G5 G10", "WW WW W7 W8 W9", "RW R2 R3 R4 R5 R6 R7 R8")


def rules(query: Mapping[str, str]) -> dict[str, Any]:
    examples = [read_cards(text) for text in _EXAMPLES]
    return {"facts": RULE_FACTS, "examples": [Column(c[0].colour, c) for c in examples]}


def calculator(query: Mapping[str, str]) -> dict[str, Any]:
    pad = Pad.read(query)
    return {
        "pad": pad,
        "boxes": list(BOXES.values()),
        "name_limit": NAME_LIMIT,
        "column_names": {colour: cards.column_name(colour) for colour in cards.COLOURS},
        **(_entering(pad, pad.open, query.get("wagers", "")) if pad.open else {}),
        "panorama": _panorama(pad) if pad.is_over else (),
    }


def _entering(pad: Pad, box: Box, wagers: str) -> dict[str, Any]:
    keypad = Keypad.showing(pad.cards(box), pad.cards(box.opposite), wagers)
    is_wrong = box in pad.faults
    return {
        "keypad": keypad,
        "keys": {key: pad.query | keypad.after(key).query for key in KEYS},  # Where a tap leads.
        "typed": pad.entries[box][:TEXT_LIMIT] if is_wrong else keypad.query.get("cards", ""),
        "formula": None if is_wrong else scoring.score_formula(pad.cards(box)),
    }


def _panorama(pad: Pad) -> list[Card]:
    """The whole journey to the place of the winner's best column; after a tie, of anybody's."""
    won = (box for box in pad.entries if pad.leader in (box.player, None))
    best = max((column for box in won for column in pad.columns(box)), key=lambda c: c.score)
    return [Card(best.colour, number) for number in cards.NUMBERS]


PAGES: Mapping[str, OwnPage] = {"rules": rules, "calculator": calculator}
