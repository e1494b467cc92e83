"""From a written setup to the first state. Seat 0 is `you`; `handbook.py` explains the keys."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice
from typing import Any

from tutorial.core.message import Problem
from tutorial.games.lost_cities.cards import (
    FULL_DECK,
    Cards,
    in_table_order,
    read_cards,
    rest_of_deck,
)
from tutorial.games.lost_cities.rules import HAND_SIZE, Match, deal

PLAYERS = ("you", "opponent")
ROUNDS = (1, 3)
_ON_TABLE = ("your_columns", "their_columns", "piles")
POSITION_KEYS = (*_ON_TABLE, "left")
_KEYS = ("first", "rounds", *PLAYERS, "deck", "decks", *POSITION_KEYS)


def start(setup: Mapping[str, Any]) -> Match:
    for key in setup:
        if key not in _KEYS:
            raise Problem("There is no key “{key}”. Use: {keys}.", key=key, keys=", ".join(_KEYS))
    first = _choice(setup, "first", PLAYERS)
    if "decks" in setup:
        decks = setup["decks"]
        if not isinstance(decks, list) or len(decks) not in ROUNDS:
            raise Problem("“decks” is a list of one deck or of three.")
        return deal(tuple(whole_deck(_cards(deck, "decks")) for deck in decks), first)
    rounds = ROUNDS[_choice(setup, "rounds", ROUNDS)]
    yours, theirs, piles = (_cards(setup.get(key, ""), key) for key in _ON_TABLE)
    match = deal((_filled_deck(setup, first, (*yours, *theirs, *piles)),) * rounds, first)
    # The cards on the table are the last of the whole deck, so a later round has all sixty.
    most = len(match.deck) - len((*yours, *theirs, *piles))
    left = setup.get("left", most)
    if type(left) is not int or not 0 < left <= most:
        raise Problem("“left” must be a whole number from 1 to {size}.", size=most)
    played = in_table_order(yours), in_table_order(theirs)
    return replace(match, deck=match.deck[:left], played=played, discards=piles)


def preparation(match: Match) -> list[tuple[str, Cards]]:
    """The deck from its top, in the parts that go to each player and that stay."""
    seats = match.starter, 1 - match.starter
    return [*((PLAYERS[seat], match.hands[seat]) for seat in seats), ("deck", match.deck)]


def whole_deck(deck: Cards) -> Cards:
    if missing := rest_of_deck(deck):
        raise Problem("The deck lacks {cards}.", cards=" ".join(map(str, missing)))
    return deck


def _filled_deck(setup: Mapping[str, Any], first: int, on_table: Cards) -> Cards:
    keys = PLAYERS[first], PLAYERS[1 - first], "deck"
    sizes = HAND_SIZE, HAND_SIZE, max(len(FULL_DECK) - 2 * HAND_SIZE - len(on_table), 0)
    parts = [_cards(setup.get(key, ""), key) for key in keys]
    spare = iter(rest_of_deck(card for part in (*parts, on_table) for card in part))
    deck: Cards = ()
    for key, size, part in zip(keys, sizes, parts, strict=True):
        if len(part) > size:
            raise Problem("“{key}” has too many cards: the most is {size}.", key=key, size=size)
        deck += (*part, *islice(spare, size - len(part)))
    return deck + on_table


def _cards(value: object, key: str) -> Cards:
    if not isinstance(value, str):
        raise Problem("“{key}” must be text in quotes.", key=key)
    return read_cards(value)


def _choice(setup: Mapping[str, Any], key: str, choices: tuple[object, ...]) -> int:
    """Which of the choices the setup makes: the first, unless it says otherwise."""
    value = setup.get(key, choices[0])
    if value not in choices:
        listed = ", ".join(map(str, choices))
        raise Problem("“{key}” must be one of: {choices}.", key=key, choices=listed)
    return choices.index(value)
