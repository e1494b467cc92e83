"""Draws a game's own `board.html`, and the element around each of its spots."""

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


class _Look(NamedTuple):
    """All that a spot's own element depends on."""

    name: Spot
    classes: str
    value: int | None
    twin: int
    href: str | None
    stays: bool
    light: str | None
    is_dim: bool
    is_held: bool
    is_button: bool
    is_legal: bool
    is_target: bool


@dataclass(frozen=True)
class Spots:
    page: Board
    hrefs: Mapping[Spot, str]
    here: Context

    def macro(self, remarks: Callable[[str | None, int | None], Markup]) -> Callable[..., Markup]:
        """`spot`, for `{% call %}`. In Jinja it would cost more than all the rest of a board."""

        def spot(
            name: Spot,
            classes: str = "",
            value: int | None = None,
            twin: int = 0,
            key: Hashable = None,
            *,
            caller: Callable[[], Markup],
            **reserved: str,  # Templates know `classes` as `class`.
        ) -> Markup:
            look = self._look(name, reserved.get("class", classes), value, twin)
            mark = "held" if look.is_held else look.light
            votes = None if twin else self.page.badges.get(name)
            said = remarks(mark, votes) if mark or votes is not None else ""
            start, end = _tags(look)
            return Markup("".join((start, self.content(name, key, caller), said, end)))

        return spot

    def content(self, name: Spot, key: Hashable, draw: Callable[[], Markup]) -> Markup:
        """A move changes few spots of a game's table, so one with a key is drawn only once."""
        if key is None or not isinstance(self.page, GameBoard) or self.page.names:
            return draw()
        return self.here.snippet(("spot", name, key), draw)

    def _look(self, name: Spot, classes: str, value: int | None, twin: int) -> _Look:
        """A `twin` is a second piece with the same name. Only the first is ever marked."""
        page, href = self.page, self.hrefs.get(name)
        return _Look(
            name,
            classes,
            None if page.hides(name) else value,
            twin,
            href,
            stays=bool(href and page.stays_after(name)),
            light=None if twin else page.light(name),
            is_dim=page.dims(name),
            is_held=not twin and name in page.held,
            is_button=not href and name in page.buttons,
            is_legal=name in page.legal,
            is_target=not twin and name == page.target,
        )


@lru_cache(maxsize=4096)
def _tags(look: _Look) -> tuple[str, str]:
    """The HTML before a spot's content, and after it."""
    marks = look.classes, look.light and "lit", look.is_dim and "dim", look.is_held and "held"
    attributes = {
        "id": f"{look.name}-{look.twin}" if look.twin else look.name,
        "class": " ".join(mark for mark in marks if mark),
        "href": look.href,
        # Presses within a step replace its history entry, so that Back replays no mistakes.
        "hx-replace-url": "true" if look.stays else None,
        "name": "press" if look.is_button else None,
        "value": look.name if look.is_button else None,
        "data-spot": look.name,
        "data-value": look.value,
        "data-legal": "" if look.is_legal else None,
        "data-highlight": look.light,
        "data-advance": "" if look.is_target else None,
    }
    written = "".join(f' {k}="{escape(str(v))}"' for k, v in attributes.items() if v is not None)
    tag = "a" if look.href else "button" if look.is_button else "div"
    return f"<{tag}{written}>", f"</{tag}>\n"


def draw_board(game: AnyGame, page: Board, hrefs: Mapping[Spot, str] | None = None) -> Markup:
    spots = Spots(page, hrefs or {}, context())
    return Markup(render_template(f"{game.id}/board.html", game=game, page=page, spots=spots))


def lesson_board(page: Page) -> Markup:
    """Most pages of a step differ only in the panel, so they share one drawing of the board."""
    here = context()
    hrefs = {spot: here.links.lesson(page.lesson, to) for spot, to in page.links.items()}
    key = "board", page.appearance, tuple(hrefs.items())
    return here.cached(key, lambda: draw_board(page.lesson.game, page, hrefs), any_class=True)
