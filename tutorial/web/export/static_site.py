"""The lessons as files: a crawl of the real routes, with links that lead from file to file."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from heapq import heappop, heappush
from typing import NamedTuple

from flask import Flask, request

from tutorial.classroom.slides import OPEN
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.loader import reseeded
from tutorial.web.common.content import CONTENT
from tutorial.web.common.screen import draw
from tutorial.web.context import Services, context
from tutorial.web.export.links import ExportLinks, Linker, file_name
from tutorial.web.export.screens import IndexScreen


class Selection(NamedTuple):
    """The one game and language that a smaller export holds."""

    game: str
    language: str


class File(NamedTuple):
    name: str
    content: bytes
    percent: int  # How much of the export came before it. It never falls, and stays below 100.


class StaticSite:
    """Everything, or the selection, with the lessons as they are when this is created.

    Only drawing a page tells which pages it leads to, so their number is not known ahead. The
    crawl goes step by step through the lessons, a language at a time, and measures itself in steps.
    """

    def __init__(self, app: Flask, selection: Selection | None = None) -> None:
        services: Services = app.extensions["firstturn"]
        whole = services.watcher.content()
        self._app, self._static_files = app, services.static_files.files
        self._content = whole.only(*selection) if selection else whole
        games = self._content.lesson_index.games
        self._other_games = whole.lesson_index.games.keys() - games.keys()
        self._languages = list(self._content.locales.menu)
        lessons = self._content.lesson_index.lessons.values()
        every_level = (each for lesson in lessons for each in _at_each_level(lesson))
        self._steps = [(lesson, step) for lesson in every_level for step in lesson.steps]
        self._linker = Linker(on_link=self._queue_page)
        self._queue: list[tuple[int, int, str]] = []  # A heap, by language and step, of URLs.
        self._queued: set[str] = set()
        self._step = 0  # The pages that are found now are counted with it.

    def files(self) -> Iterator[File]:
        """Each file once. Raises `RuntimeError` if a page links to one that cannot be drawn."""
        for name, path in self._static_files.items():
            if name.partition("/")[0] not in self._other_games:
                yield File(f"static/{name}", path.read_bytes(), 0)
        with self._visiting(f"/{self._languages[0]}/", folder=""):
            front_page = draw(IndexScreen.of_this_export())
        yield File("index.html", front_page.encode(), 0)
        for language in self._languages:
            self._queue_steps(language)
        percent, total = 0, len(self._languages) * max(len(self._steps), 1)
        while self._queue:
            languages_done, self._step, url = heappop(self._queue)
            done = languages_done * len(self._steps) + self._step
            percent = max(percent, 100 * done // total)
            yield File(file_name(url), self._page(url), percent)

    def _queue_steps(self, language: str) -> None:
        """To ask for a link is to queue its page."""
        with self._visiting(f"/{language}/", folder="") as links:
            for number, (lesson, step) in enumerate(self._steps):
                self._step = number
                links.lesson(lesson, step.id)
                which = {"game": lesson.game.id, "lesson": lesson.id, "level": lesson.level}
                slide = {"window": "slides", "number": step.index + 1, "phase": OPEN}
                links.page("teach.without_a_class", **which, **slide)

    def _queue_page(self, url: str) -> None:
        folder = url.split("/")[1]
        if folder != "static" and url not in self._queued:
            self._queued.add(url)
            heappush(self._queue, (self._languages.index(folder), self._step, url))

    def _page(self, url: str) -> bytes:
        with self._visiting(url, folder=posixpath.dirname(file_name(url))):
            response = self._app.full_dispatch_request()
        if response.status_code != 200:
            raise RuntimeError(f"{url} cannot be exported: {response.status}")
        return response.get_data()

    @contextmanager
    def _visiting(self, url: str, folder: str) -> Iterator[ExportLinks]:
        """A request for the URL, whose links lead from a file in that folder."""
        with self._app.test_request_context(url):
            request.environ[CONTENT] = self._content
            language = context().links.locale
            context().links = links = ExportLinks("", language, "static", self._linker, folder)
            yield links


def _at_each_level(lesson: Lesson) -> list[Lesson]:
    """A drill or puzzles hold one fixed set of tasks for each level."""
    others = (level for level in lesson.levels if level != lesson.level)
    return [lesson, *(reseeded(lesson, lesson.seed or 1, level) for level in others)]
