"""What a game's board template asks of any page, be it a lesson's, a class's or a game's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tutorial.core.game import Spot
from tutorial.core.message import Message
from tutorial.lessons.judge import Verdict
from tutorial.lessons.lesson import PANEL


@dataclass(frozen=True, kw_only=True)
class Board:
    """Each kind of page adds the `view` to draw, and the `events` that led to it."""

    verdict: Verdict | None = None
    solution: Message | None = None
    held: tuple[Spot, ...] = ()
    target: Spot | None = None  # The spot that leads on.
    links: Mapping[Spot, Any] = field(default_factory=dict)
    buttons: tuple[Spot, ...] = ()  # Spots that send the form around the board.
    legal: tuple[Spot, ...] = ()
    badges: Mapping[Spot, int] = field(default_factory=dict)

    def hides(self, spot: Spot) -> bool:
        """Whether the spot's number would give an answer away."""
        return False

    def stays_after(self, spot: Spot) -> bool:
        """Whether the spot's link leads to another page of the same step."""
        return False

    def lit(self) -> dict[Spot, str]:
        """The kind of highlight on each spot that has one."""
        return {}

    def light(self, spot: Spot) -> str | None:
        return self._lights.get(spot)

    def dims(self, spot: Spot) -> bool:
        """Whether something else is lit: neither this spot, nor a part of it, nor its whole."""
        lit = self._lit_prefixes
        if not lit or spot in self.held or spot in self.badges or spot.startswith(lit):
            return False
        return not any(other.startswith(f"{spot}.") for other in lit)

    @cached_property
    def _lights(self) -> dict[Spot, str]:
        return self.lit()

    @cached_property
    def _lit_prefixes(self) -> tuple[str, ...]:
        return tuple(f"{spot}." for spot in self._lights if spot != PANEL)
