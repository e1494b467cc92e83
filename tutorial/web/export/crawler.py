"""A crawl of the real routes, with links that lead from file to file."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from heapq import heappop, heappush
from typing import NamedTuple

from flask import Flask, request

from tutorial.web.common.content import CONTENT, Content
from tutorial.web.context import context
from tutorial.web.export.links import ExportLinks, Linker


class File(NamedTuple):
    name: str
    content: bytes
    percent: int  # How much of the export came before it. It never falls, and stays below 100.


class Crawler:
    """To ask for a link, while `visiting`, is to queue its page.

    Only drawing a page tells which pages it leads to, so their number is not known ahead. The
    crawl goes step by step through the lessons, a language at a time, and measures itself in steps.
    """

    def __init__(self, app: Flask, content: Content, links: type[ExportLinks]) -> None:
        self.languages = list(content.locales.menu)
        self.step = 0  # The pages that are found now are counted with it.
        self.linked: set[str] = set()  # The URLs of pages and static files, so far.
        self._app, self._content, self._links = app, content, links
        self._linker = Linker(links.file_name, on_link=self._queue_page)
        self._queue: list[tuple[int, int, str]] = []  # A heap, by language and step, of URLs.

    @contextmanager
    def visiting(self, url: str, folder: str) -> Iterator[ExportLinks]:
        """A request for the URL, whose links lead from a file in that folder."""
        with self._app.test_request_context(url):
            request.environ[CONTENT] = self._content
            language = context().links.locale
            context().links = links = self._links("", language, "static", self._linker, folder)
            yield links

    def pages(self, steps: int) -> Iterator[File]:
        """Each page once. Raises `RuntimeError` if one cannot be drawn."""
        percent, total = 0, len(self.languages) * max(steps, 1)
        while self._queue:
            languages_done, self.step, url = heappop(self._queue)
            percent = max(percent, 100 * (languages_done * steps + self.step) // total)
            name = self._links.file_name(url)
            with self.visiting(url, folder=posixpath.dirname(name)):
                response = self._app.full_dispatch_request()
            if response.status_code != 200:
                raise RuntimeError(f"{url} cannot be exported: {response.status}")
            yield File(name, response.get_data(), percent)

    def _queue_page(self, url: str) -> None:
        folder = url.split("/")[1]
        if folder != "static" and url not in self.linked:
            heappush(self._queue, (self.languages.index(folder), self.step, url))
        self.linked.add(url)
