"""The home page."""

from dataclasses import dataclass

from flask import current_app, render_template
from markupsafe import Markup

from tutorial import game_files
from tutorial.core.game import AnyGame
from tutorial.core.message import Fault
from tutorial.lessons.path import QUICK_START, lessons_on, path_of
from tutorial.web.common.screen import Frame, Screen
from tutorial.web.context import context
from tutorial.web.site.stops import GamePages, Stop


@dataclass(frozen=True, kw_only=True)
class GameSection:
    game: AnyGame
    cover: Markup
    stops: list[Stop]  # The whole path. It is empty while none of its lessons can be read.
    quick_start: Stop | None
    own_lessons: list[Stop]
    path_url: str
    pages: GamePages


@dataclass(frozen=True, kw_only=True)
class HomeScreen(Screen):
    template = "site/home.html"
    sections: list[GameSection]
    faults: list[Fault]
    join_url: str | None
    teach_url: str
    translate_url: str | None
    studio_url: str | None


def home_screen() -> HomeScreen:
    index, links = context().lesson_index, context().links
    return HomeScreen(
        frame=Frame.of_this_page(follows_files=bool(index.own or index.faults)),
        sections=[_section(game) for game in index.games.values()],
        faults=index.faults,
        join_url=links.served("join.door"),
        teach_url=links.page("teach.home"),
        translate_url=links.served("translate.choose"),
        studio_url=links.served("studio.page"),
    )


def _section(game: AnyGame) -> GameSection:
    index = context().lesson_index
    stops = [Stop.at(lesson) for lesson in lessons_on(path_of(index, game))]
    return GameSection(
        game=game,
        cover=_cover(game),
        stops=stops,
        quick_start=next((stop for stop in stops[1:] if stop.lesson.id == QUICK_START), None),
        own_lessons=[stop for stop in stops[1:] if (game.id, stop.lesson.id) not in index.shipped],
        path_url=context().links.page("site.path", game=game.id),
        pages=GamePages.of(game),
    )


def _cover(game: AnyGame) -> Markup:
    """A picture that fails must not take the other games off the page."""
    try:
        if game_files.has_template(game, "cover.html"):
            return Markup(render_template(f"{game.id}/cover.html", game=game))
    except Exception:
        current_app.logger.exception("The cover of “%s” cannot be drawn.", game.id)
    return Markup()
