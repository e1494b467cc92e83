"""The lessons as files, with their slides and printouts."""

from collections.abc import Iterator
from typing import NamedTuple

from flask import Flask

from tutorial.classroom.slides import OPEN
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.loader import reseeded
from tutorial.web.common.screen import draw
from tutorial.web.context import Services
from tutorial.web.export.crawler import Crawler, File
from tutorial.web.export.links import ExportLinks
from tutorial.web.export.screens import IndexScreen


class Selection(NamedTuple):
    """The one game and language that a smaller export holds."""

    game: str
    language: str


class StaticSite:
    """Everything, or the selection, with the lessons as they are when this is created."""

    def __init__(self, app: Flask, selection: Selection | None = None) -> None:
        services: Services = app.extensions["firstturn"]
        whole = services.watcher.content()
        content = whole.only(*selection) if selection else whole
        self._static_files = services.static_files.files
        self._other_games = whole.lesson_index.games.keys() - content.lesson_index.games.keys()
        lessons = content.lesson_index.lessons.values()
        every_level = (each for lesson in lessons for each in _at_each_level(lesson))
        self._steps = [(lesson, step) for lesson in every_level for step in lesson.steps]
        self._crawler = Crawler(app, content, ExportLinks)

    def files(self) -> Iterator[File]:
        """Each file once. Raises `RuntimeError` if a page links to one that cannot be drawn."""
        for name, path in self._static_files.items():
            if name.partition("/")[0] not in self._other_games:
                yield File(f"static/{name}", path.read_bytes(), 0)
        with self._crawler.visiting(f"/{self._crawler.languages[0]}/", folder=""):
            front_page = draw(IndexScreen.of_this_export())
        yield File("index.html", front_page.encode(), 0)
        for language in self._crawler.languages:
            self._queue_steps(language)
        yield from self._crawler.pages(len(self._steps))

    def _queue_steps(self, language: str) -> None:
        with self._crawler.visiting(f"/{language}/", folder="") as links:
            for number, (lesson, step) in enumerate(self._steps):
                self._crawler.step = number
                links.lesson(lesson, step.id)
                which = {"game": lesson.game.id, "lesson": lesson.id, "level": lesson.level}
                slide = {"window": "slides", "number": step.index + 1, "phase": OPEN}
                links.page("teach.without_a_class", **which, **slide)


def _at_each_level(lesson: Lesson) -> list[Lesson]:
    """A drill or puzzles hold one fixed set of tasks for each level."""
    others = (level for level in lesson.levels if level != lesson.level)
    return [lesson, *(reseeded(lesson, lesson.seed or 1, level) for level in others)]
