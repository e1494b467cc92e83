"""Draws a game's own `board.html`, and tells its `spot` macro how each spot looks."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import NamedTuple

from flask import render_template
from markupsafe import Markup

from tutorial.core.game import AnyGame, Spot
from tutorial.lessons.board import Board
from tutorial.lessons.page import Page
from tutorial.play.board import GameBoard
from tutorial.web.context import Context, context

_TAGS = {tag: Markup(tag) for tag in ("a", "button", "div")}


class SpotLook(NamedTuple):
    tag: Markup
    attributes: Markup
    mark: str | None  # held, or the kind of highlight.
    votes: int | None


@dataclass(frozen=True)
class Spots:
    page: Board
    hrefs: Mapping[Spot, str]
    here: Context

    def look(self, name: Spot, classes: str, value: int | None, twin: int) -> SpotLook:
        """A `twin` is a second piece with the same name. Only the first is ever marked."""
        page, href, is_first = self.page, self.hrefs.get(name), not twin
        light = page.light(name) if is_first else None
        is_held, is_button = is_first and name in page.held, not href and name in page.buttons
        marks = classes, light and "lit", page.dims(name) and "dim", is_held and "held"
        attributes = {
            "id": f"{name}-{twin}" if twin else name,
            "class": " ".join(mark for mark in marks if mark),
            "href": href,
            # Presses within a step replace its history entry, so that Back replays no mistakes.
            "hx-replace-url": "true" if href and page.stays_after(name) else None,
            "name": "press" if is_button else None,
            "value": name if is_button else None,
            "data-spot": name,
            "data-value": None if page.hides(name) else value,
            "data-legal": "" if name in page.legal else None,
            "data-highlight": light,
            "data-advance": "" if is_first and name == page.target else None,
        }
        return SpotLook(
            _TAGS["a" if href else "button" if is_button else "div"],
            _written(tuple(attributes.items())),
            "held" if is_held else light,
            page.badges.get(name) if is_first else None,
        )

    def content(self, name: Spot, key: Hashable, draw: Callable[[], Markup]) -> Markup:
        """A move changes few spots of a game's table, so one with a key is drawn only once."""
        if key is None or not isinstance(self.page, GameBoard) or self.page.names:
            return draw()
        return self.here.cached(("spot", name, key), draw)


@lru_cache(maxsize=4096)
def _written(attributes: tuple[tuple[str, object], ...]) -> Markup:
    """Jinja's `xmlattr` does this in five times as long, for dozens of spots a page."""
    return Markup("".join(f' {k}="{escape(str(v))}"' for k, v in attributes if v is not None))


def draw_board(game: AnyGame, page: Board, hrefs: Mapping[Spot, str] | None = None) -> Markup:
    spots = Spots(page, hrefs or {}, context())
    return Markup(render_template(f"{game.id}/board.html", game=game, page=page, spots=spots))


def lesson_board(page: Page) -> Markup:
    """Most pages of a step differ only in the panel, so they share one drawing of the board."""
    here = context()
    hrefs = {spot: here.links.lesson(page.lesson, to) for spot, to in page.links.items()}
    key = "board", page.appearance, tuple(hrefs.items())
    return here.cached(key, lambda: draw_board(page.lesson.game, page, hrefs), any_class=True)
