"""The model of any page that fills the window with a game's table: a lesson, a slide or a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tutorial.core.game import AnyGame, Spot
from tutorial.lessons.board import Board
from tutorial.web.common.screen import Screen
from tutorial.web.context import context

_SWAPPING = ("vendor/htmx.min.js", "common/motion.js", "common/pressing.js", "common/swaps.js")


def table_scripts() -> tuple[str, ...]:
    """Pages that are opened as files cannot fetch one another."""
    return ("common/keys.js", *(_SWAPPING if context().links.has_server else ()))


@dataclass(frozen=True, kw_only=True)
class TableScreen(Screen):
    """For a template that extends `common/table.html`."""

    game: AnyGame
    page: Board  # What the game's own `board.html` draws.
    hrefs: Mapping[Spot, str] = field(default_factory=dict)  # Of the spots that are links.
    is_awaiting: bool = False  # The only way on is a spot, so the panel can make room.
    scripts: tuple[str, ...] = field(default_factory=table_scripts)
