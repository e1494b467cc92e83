"""Laying out a position: choose a place, then press the cards that go there."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from tutorial.core.game import View
from tutorial.core.message import Message, Problem
from tutorial.games.lost_cities import view
from tutorial.games.lost_cities.cards import FULL_DECK, Card, in_table_order, read_cards
from tutorial.games.lost_cities.rules import HAND_SIZE, Match
from tutorial.games.lost_cities.setup import PLAYERS, start

PLACES = {
    "you": Message("The learner’s hand"),
    "your_columns": Message("The learner’s columns"),
    "opponent": Message("The opponent’s hand"),
    "their_columns": Message("The opponent’s columns"),
    "piles": Message("Discard piles"),
    "deck": Message("The top of the deck"),
}
_ON_TABLE = ("your_columns", "their_columns", "piles")
_DECK_SIZE = len(FULL_DECK) - 2 * HAND_SIZE

_Table = Mapping[str, Any]
_Placed = dict[str, list[Card]]


@dataclass(frozen=True)
class Controls:
    placed: _Placed
    box: list[tuple[Card, str]]  # Every card, with its place if it has one.
    chosen: str
    left: Any
    counts: list[int]  # That `left` can be.
    first: Any

    places = PLACES


class Layout:
    opening: Mapping[str, Any] = {}

    def change(self, setup: _Table, form: Mapping[str, str]) -> _Table:
        setup = _card_by_card(setup)
        placed = _placed(setup)
        _move(placed, form.get("press", ""), _chosen(form))
        # A deck that was written out in full gives up its last cards to fill the hands.
        del placed["deck"][max(_room(placed), 0) :]
        changed: dict[str, Any] = {
            place: " ".join(map(str, cards)) for place, cards in placed.items() if cards
        }
        if left := {str(n): n for n in range(1, _DECK_SIZE + 1)}.get(_field("left", setup, form)):
            changed["left"] = left
        if _field("first", setup, form) == PLAYERS[1]:
            changed["first"] = PLAYERS[1]
        return changed | ({"rounds": 3} if setup.get("rounds") == 3 else {})

    def controls(self, setup: _Table, form: Mapping[str, str]) -> Controls:
        placed, box, left = _placed(setup), [], setup.get("left")
        unlisted = [(card, place) for place, cards in placed.items() for card in cards]
        for card in FULL_DECK:
            found = next((pair for pair in unlisted if pair[0] == card), None)
            box.append(unlisted.pop(unlisted.index(found)) if found else (card, ""))
        counts = [n for n in range(1, _DECK_SIZE + 1) if n <= _room(placed) or n == left]
        return Controls(placed, box, _chosen(form), left, counts, setup.get("first"))

    def view(self, start: Match) -> View:
        return replace(view.view(start, 0), controls=())

    def explain(self, setup: _Table, problem: Problem) -> Message:
        room = _room(_placed(setup))
        match problem.message.values:
            case {"key": "you"}:
                return Message(
                    "The learner’s hand holds only {size} cards. Take one out.", size=HAND_SIZE
                )
            case {"key": "opponent"}:
                return Message(
                    "The opponent’s hand holds only {size} cards. Take one out.", size=HAND_SIZE
                )
            case {"size": _} if room < 1:
                return Message("No card is left for the deck. Take a card off the table.")
            case {"size": _}:
                return Message(
                    "With so many cards on the table, the deck can hold at most {size}.", size=room
                )
        return problem.message


def _card_by_card(setup: _Table) -> _Table:
    """A shuffled deal is one long deck, which has to be parted into the hands and the rest."""
    if "decks" in setup:
        with suppress(Problem):
            match = start(setup)
            parts = zip((*PLAYERS, "deck"), (*match.hands, match.deck), strict=True)
            written = {place: " ".join(map(str, cards)) for place, cards in parts}
            return {**written, "first": PLAYERS[match.starter], "rounds": len(match.decks)}
    return setup


def _placed(setup: _Table) -> _Placed:
    placed: _Placed = {place: [] for place in PLACES}
    for place, cards in placed.items():
        with suppress(Problem):
            cards += read_cards(str(setup.get(place, "")))
    return placed


def _move(placed: _Placed, press: str, target: str) -> None:
    """A press names a card and its place. A card that is in the target already leaves it."""
    text, _, source = press.partition(" ")
    source, _, only_out = source.partition(" ")
    card = next((card for card in FULL_DECK if str(card) == text), None)
    if card is None:
        return
    if card in placed.get(source, ()):
        placed[source].remove(card)
    is_spare = sum(cards.count(card) for cards in placed.values()) < FULL_DECK.count(card)
    if is_spare and source != target and not only_out:
        placed[target].insert(0 if target == "deck" else len(placed[target]), card)
    for place in (*PLAYERS, "your_columns", "their_columns"):
        placed[place] = list(in_table_order(placed[place]))


def _room(placed: _Placed) -> int:
    """How many cards the deck can hold."""
    return _DECK_SIZE - sum(len(placed[place]) for place in _ON_TABLE)


def _chosen(form: Mapping[str, str]) -> str:
    return form["place"] if form.get("place") in PLACES else PLAYERS[0]


def _field(name: str, setup: _Table, form: Mapping[str, str]) -> str:
    return form.get(name, str(setup.get(name)))
