"""A lesson as the home page and the path offer it."""

from dataclasses import dataclass

from tutorial.core.game import AnyGame
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.path import INTRODUCTIONS
from tutorial.web.common.lessons import fresh_start, is_translated
from tutorial.web.context import context


@dataclass(frozen=True)
class Stop:
    lesson: Lesson
    url: str
    level_urls: list[str]  # From level 1. Empty if it has no levels.
    is_introduction: bool
    is_translated: bool

    @staticmethod
    def at(lesson: Lesson) -> "Stop":
        levels = [fresh_start(lesson, level) for level in lesson.levels]
        url = levels[0] if levels else fresh_start(lesson)
        return Stop(lesson, url, levels, lesson.id in INTRODUCTIONS, is_translated(lesson))


@dataclass(frozen=True)
class GamePages:
    """A link is there if the game has that page and it can be served."""

    play_url: str | None
    saved_game_url: str | None  # A script puts the game's id in it.
    rules_url: str | None
    calculator_url: str | None

    @staticmethod
    def of(game: AnyGame) -> "GamePages":
        links, own_page = context().links, {"endpoint": "play.own_page", "game": game.id}
        return GamePages(
            links.served("play.choose", game=game.id),
            links.served("play.table", game=game.id, id="last"),
            links.page(**own_page, name="rules") if "rules" in game.pages else None,
            links.served(**own_page, name="calculator") if "calculator" in game.pages else None,
        )
