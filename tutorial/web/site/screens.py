"""The home page."""

from dataclasses import dataclass

from flask import current_app, render_template
from markupsafe import Markup

from tutorial import game_files
from tutorial.core.game import AnyGame
from tutorial.core.message import Fault
from tutorial.lessons.lesson import Lesson
from tutorial.web.common.lessons import is_translated
from tutorial.web.common.screen import Frame, Screen
from tutorial.web.context import context


@dataclass(frozen=True)
class Offer:
    lesson: Lesson
    url: str
    is_translated: bool


@dataclass(frozen=True, kw_only=True)
class GameSection:
    """A link is there if the game has that page and it can be served."""

    game: AnyGame
    cover: Markup
    first: Offer | None  # None while none of its lessons can be read.
    practice: list[Offer]
    other_lessons: list[Offer]
    play_url: str | None
    saved_game_url: str | None  # A script puts the game's id in it.
    rules_url: str | None
    calculator_url: str | None


@dataclass(frozen=True, kw_only=True)
class HomeScreen(Screen):
    template = "site/home.html"
    sections: list[GameSection]
    faults: list[Fault]
    join_url: str | None
    teach_url: str
    translate_url: str | None


def home_screen() -> HomeScreen:
    index, links = context().lesson_index, context().links
    return HomeScreen(
        frame=Frame.of_this_page(follows_files=bool(index.own or index.faults)),
        sections=[_section(game) for game in index.games.values()],
        faults=index.faults,
        join_url=links.served("join.door"),
        teach_url=links.page("teach.home"),
        translate_url=links.served("translate.choose"),
    )


def _section(game: AnyGame) -> GameSection:
    links, lessons = context().links, context().lesson_index.lessons.values()
    offers = [_offer(lesson) for lesson in lessons if lesson.game.id == game.id]
    rest = offers[1:]
    own_page = {"endpoint": "play.own_page", "game": game.id}
    return GameSection(
        game=game,
        cover=_cover(game),
        first=offers[0] if offers else None,
        practice=[offer for offer in rest if not offer.lesson.can_be_resumed],
        other_lessons=[offer for offer in rest if offer.lesson.can_be_resumed],
        play_url=links.served("play.choose", game=game.id),
        saved_game_url=links.served("play.table", game=game.id, id="last"),
        rules_url=links.page(**own_page, name="rules") if "rules" in game.pages else None,
        calculator_url=links.served(**own_page, name="calculator")
        if "calculator" in game.pages
        else None,
    )


def _cover(game: AnyGame) -> Markup:
    """A picture that fails must not take the other games off the page."""
    try:
        if game_files.has_template(game, "cover.html"):
            return Markup(render_template(f"{game.id}/cover.html", game=game))
    except Exception:
        current_app.logger.exception("The cover of “%s” cannot be drawn.", game.id)
    return Markup()


def _offer(lesson: Lesson) -> Offer:
    """A drill's address with no step deals a fresh one."""
    links = context().links
    fresh = lesson.seed and links.served("learn.step", game=lesson.game.id, lesson=lesson.id)
    return Offer(lesson, fresh or links.lesson(lesson), is_translated(lesson))
