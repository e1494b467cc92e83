"""The score pad of a match at a real table. All of it is in a query: see docs/scoring.md."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from tutorial.core.message import Message, Problem
from tutorial.games.lost_cities import scoring
from tutorial.games.lost_cities.cards import (
    FULL_DECK,
    Cards,
    in_table_order,
    read_cards,
    rest_of_deck,
)
from tutorial.games.lost_cities.scoring import Column

NAME_LIMIT = 24
TEXT_LIMIT = 1000
PLAYERS = (1, 2)
ROUNDS = (1, 2, 3)

_ECHO_LIMIT = 200  # Every key's link repeats the pad. All sixty cards fit in this.
_CONTROL_CODES = re.compile(r"[\0-\x1f\x7f-\x9f]")


class Box(NamedTuple):
    """The place for one player's cards in one round."""

    round: int
    player: int

    def __str__(self) -> str:
        return f"r{self.round}p{self.player}"

    @property
    def opposite(self) -> "Box":
        return Box(self.round, sum(PLAYERS) - self.player)


BOXES = {str(box): box for box in (Box(n, player) for n in ROUNDS for player in PLAYERS)}
_FIRST_BOX = Box(1, 1)


@dataclass(frozen=True)
class Pad:
    """It keeps what was written, right or wrong, so that a mistake can be corrected in place."""

    names: Mapping[int, str]
    entries: Mapping[Box, str]  # The cards of each box that is filled in, or is open.
    open: Box | None = None  # The box whose cards are being entered.
    last_round: int = ROUNDS[-1]  # An earlier one, if the players have stopped there.

    @staticmethod
    def read(query: Mapping[str, str]) -> "Pad":
        """Never raises: see `faults`. A box or a round that does not exist is ignored."""
        names = {p: _CONTROL_CODES.sub(" ", query.get(f"name{p}", "")).strip() for p in PLAYERS}
        entries = {box: query[field] for field, box in BOXES.items() if field in query}
        last_round = next((n for n in ROUNDS if query.get("last") == str(n)), ROUNDS[-1])
        pad = Pad(names, entries, None, last_round)
        if "cards" in query or "open" in query or not entries:
            pad = pad._opened(BOXES.get(query.get("open", ""), _FIRST_BOX), query.get("cards"))
        return pad._after(query.get("go", ""))

    @property
    def query(self) -> dict[str, str]:
        """What `read` needs, but for the open box's `cards`."""
        fields = {f"name{player}": name for player, name in self.names.items() if name}
        closed = sorted(self.entries.keys() - {self.open})
        fields |= {str(box): self.entries[box] for box in closed}
        if self.last_round != ROUNDS[-1]:
            fields["last"] = str(self.last_round)
        if self.open and (closed or self.open != _FIRST_BOX):
            fields["open"] = str(self.open)
        return {field: text[:_ECHO_LIMIT] for field, text in fields.items()}

    def cards(self, box: Box) -> Cards:
        """Empty if the box is, or if it cannot be read."""
        found = self._readings.get(box, ())
        return () if isinstance(found, Message) else found

    @cached_property
    def faults(self) -> dict[Box, Message]:
        """Why a box has no score."""
        found = {box: self._fault(box) for box in self.entries}
        return {box: fault for box, fault in found.items() if fault}

    @property
    def problem(self) -> Message | None:
        """What to put right first."""
        if self.open in self.faults:
            return self.faults[self.open]
        for box, fault in self.faults.items():
            return Message("Round {number} has a mistake. {cause}", number=box.round, cause=fault)
        if any(len(name) > NAME_LIMIT for name in self.names.values()):
            return Message("Please shorten the name: the limit is {n} characters.", n=NAME_LIMIT)
        return None

    def name(self, player: int) -> str | Message:
        name = self.names[player]
        return name if 0 < len(name) <= NAME_LIMIT else Message("Player {number}", number=player)

    def columns(self, box: Box) -> tuple[Column, ...]:
        return scoring.columns(self.cards(box))

    def score(self, box: Box) -> int:
        return scoring.score(self.cards(box))

    def total(self, player: int) -> int:
        return sum(self.score(box) for box in self.entries if box.player == player)

    @property
    def ranking(self) -> list[int]:
        return sorted(PLAYERS, key=self.total, reverse=True)

    @property
    def leader(self) -> int | None:
        """None while the totals are equal."""
        first, second = self.ranking
        return first if self.total(first) > self.total(second) else None

    @property
    def next_box(self) -> Box | None:
        return next((box for box in BOXES.values() if box not in self.entries), None)

    @property
    def whole_rounds(self) -> list[int]:
        """The rounds, from the first on, that both players have filled in."""
        return list(takewhile(lambda n: all(Box(n, p) in self.entries for p in PLAYERS), ROUNDS))

    def can_open(self, box: Box) -> bool:
        return box in self.entries or box.round <= len(self.whole_rounds) + 1

    @property
    def is_settled(self) -> bool:
        """Whether the totals can be compared: whole rounds only, none open and none at fault."""
        is_even = 0 < len(self.entries) == len(self.whole_rounds) * len(PLAYERS)
        return is_even and not (self.open or self.faults)

    @property
    def is_over(self) -> bool:
        return self.is_settled and self.whole_rounds[-1] in (self.last_round, ROUNDS[-1])

    def stopped(self) -> "Pad":
        """The match, ended after the rounds that it has."""
        return replace(self, last_round=len(self.whole_rounds))

    def cleared(self) -> "Pad":
        """A new match between the same players."""
        return Pad(self.names, {})

    def _opened(self, box: Box, text: str | None = None) -> "Pad":
        text = self.entries.get(box, "") if text is None else text
        return replace(self, entries={**self.entries, box: text}, open=box)

    def _after(self, go: str) -> "Pad":
        """Where a button leads: to a box, or on from the open one. Unreadable cards stay open."""
        left = self.open
        if left and isinstance(self._readings[left], Message):
            return self
        if go in BOXES:
            return self._closed(even_if_empty=False)._opened(BOXES[go])
        if left and go == "on":
            closed = self._closed(even_if_empty=True)
            return closed if left.opposite in self.entries else closed._opened(left.opposite)
        return self

    def _closed(self, *, even_if_empty: bool) -> "Pad":
        entries = {box: text for box, text in self.entries.items() if box != self.open}
        if self.open and (self.cards(self.open) or even_if_empty):
            entries[self.open] = ",".join(map(str, self.cards(self.open)))
        return replace(self, entries=entries, open=None)

    @cached_property
    def _readings(self) -> dict[Box, Cards | Message]:
        return {box: _reading(text) for box, text in self.entries.items()}

    def _fault(self, box: Box) -> Message | None:
        if isinstance(reading := self._readings[box], Message):
            return reading
        for card in Counter((*reading, *self.cards(box.opposite))) - Counter(FULL_DECK):
            return Message(
                "Check who played the {card}: the deck does not have enough for both players.",
                card=card.name,
            )
        return None


def _reading(text: str) -> Cards | Message:
    """One player's cards, or why they cannot be."""
    if len(text) > TEXT_LIMIT:
        return Message(
            "“{key}” is longer than the limit of {limit}.", key="cards", limit=TEXT_LIMIT
        )
    try:
        played = in_table_order(read_cards(text.replace(";", " ")))
        rest_of_deck(played)
    except Problem as bad:
        return bad.message
    return played
