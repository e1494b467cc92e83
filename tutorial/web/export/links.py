"""`Links` in an export: each leads from file to file."""

import posixpath
from dataclasses import dataclass, replace
from typing import ClassVar
from urllib.parse import quote, unquote

from tutorial.changes import digest
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Address, Page, build_page
from tutorial.web.links import Links, same_page_under


class Site:
    """While a page is exported, it is asked for each link, and queues the page behind it."""

    def __init__(self) -> None:
        self.queue: list[tuple[str, str]] = []  # A URL and its file.
        self.current = "index.html"
        self._files: dict[str, str] = {}
        self._addresses: dict[tuple[Lesson, Address], Address] = {}
        self._looks: dict[tuple[Lesson, str], Address] = {}

    def link(self, url: str) -> str:
        if url not in self._files:
            path, _, query = url.partition("?")
            file = unquote(path).lstrip("/")
            if not file.startswith("static/"):
                file += "index" if file.endswith("/") else ""
                file += f"--{digest(query)}.html" if query else ".html"
                self.queue.append((url, file))
            self._files[url] = file
        return quote(posixpath.relpath(self._files[url], posixpath.dirname(self.current) or "."))

    def one_address(self, lesson: Lesson, address: Address) -> Address:
        """Many wrong presses get the same reply, and so can share a file."""
        address = replace(address, missed=(), known=())  # A script remembers a test's results.
        if address.presses and (lesson, address) not in self._addresses:
            page = build_page(lesson, address)
            look = repr((address.step, page.held, page.verdict, page.here))
            self._addresses[lesson, address] = self._looks.setdefault((lesson, look), address)
        return self._addresses.get((lesson, address), address)


@dataclass(frozen=True)
class ExportLinks(Links):
    site: Site

    has_server: ClassVar[bool] = False

    def replies(self, page: Page) -> dict[str, str]:
        """A question's reply pages, by a scrambled guess, so that the answer is not in the page."""
        question = page.step.question
        assert question
        guesses = {
            str((guess + 2**30) * 48271 % (2**31 - 1)): guess  # As in `exported.js`.
            for guess in (question.answer, *question.hints)
        }
        guesses["other"] = question.unexpected
        return {
            key: self.lesson(page.lesson, page.answered(guess)) for key, guess in guesses.items()
        }

    def in_language(self, code: str, rest: str) -> str:
        return self._href(same_page_under(code, rest))

    def _lesson(self, lesson: Lesson, address: Address) -> str:
        return super()._lesson(lesson, self.site.one_address(lesson, address))

    def _href(self, url: str) -> str:
        return self.site.link(url)
