"""The model of any page that fills the window with a game's table: a lesson, a slide or a game."""

from dataclasses import dataclass, field

from markupsafe import Markup

from tutorial.core.game import AnyGame
from tutorial.lessons.board import Board
from tutorial.web.common.screen import Screen
from tutorial.web.context import context

_SWAPPING = ("vendor/htmx.min.js", "common/motion.js", "common/pressing.js", "common/swaps.js")


def table_scripts() -> tuple[str, ...]:
    """Pages that are opened as files cannot fetch one another."""
    pressing = _SWAPPING if context().links.has_server else ("export/pressing.js",)
    return ("common/keys.js", "common/dragging.js", *pressing)


@dataclass(frozen=True, kw_only=True)
class TableScreen(Screen):
    """For a template that extends `common/table.html`."""

    game: AnyGame
    page: Board
    board: Markup = field(default_factory=Markup)  # Drawn by `common/board.py`.
    is_awaiting: bool = False  # The only way on is a spot, so the panel can make room.
    scripts: tuple[str, ...] = field(default_factory=table_scripts)
