"""`Links` in an export: each leads from file to file."""

import posixpath
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import ClassVar
from urllib.parse import quote, unquote

from tutorial.changes import digest
from tutorial.lessons.address import Address
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Page
from tutorial.lessons.page_builder import build_page
from tutorial.web.export.misses import Share, shares
from tutorial.web.links import Links, same_page_under


class Linker:
    """What all the pages of one export share. It works each link out only once."""

    def __init__(self, file_name: Callable[[str], str], on_link: Callable[[str], None]) -> None:
        """`on_link` hears of every URL that is linked to, at least once."""
        self._file_name, self._on_link = file_name, on_link
        self._first_with_look: dict[tuple[Lesson, str], Address] = {}
        self._shares = cache(shares)
        self.href = cache(self._href)
        self.lesson_path = cache(self._lesson_path)

    def shared(self, lesson: Lesson, address: Address) -> Share | None:
        """None but for a miss in a decision."""
        decision = lesson.by_id[address.step].decision
        if decision is None or address.shown:
            return None
        position, presses = decision.follow(address.presses)
        return self._shares(lesson, address.step, position).get(presses) if presses else None

    def _href(self, url: str, folder: str) -> str:
        url, mark, fragment = url.partition("#")
        self._on_link(url)
        return quote(posixpath.relpath(f"/{self._file_name(url)}", f"/{folder}")) + mark + fragment

    def _lesson_path(self, lesson: Lesson, address: Address) -> str:
        """Many wrong presses get the same reply, and so can share a file."""
        if address.missed or address.known:  # A script remembers a test's results.
            return self.lesson_path(lesson, replace(address, missed=(), known=()))
        if shared := self.shared(lesson, address):
            return f"{shared.page.address.path(lesson)}#{shared.fragment}"
        if address.presses:
            page = build_page(lesson, address)
            line = page.position and page.position.line
            look = repr((line, page.held, page.verdict, page.solution, page.here))
            address = self._first_with_look.setdefault((lesson, look), address)
        return address.path(lesson)


@dataclass(frozen=True)
class ExportLinks(Links):
    linker: Linker
    folder: str  # Of the file that these links stand in.

    has_server: ClassVar[bool] = False

    @staticmethod
    def file_name(url: str) -> str:
        """The file that stands for a URL. A query becomes part of its name."""
        path, _, query = url.partition("?")
        name = unquote(path).lstrip("/")
        if name.startswith("static/"):
            return name
        name += "index" if path.endswith("/") else ""
        return f"{name}--{digest(query)}.html" if query else f"{name}.html"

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

    def page_for(self, asked: Page) -> Page:
        shared = self.linker.shared(asked.lesson, asked.address)
        return shared.page if shared else asked

    def in_language(self, code: str, rest: str) -> str:
        return self._href(same_page_under(code, rest))

    def _lesson(self, lesson: Lesson, address: Address) -> str:
        return self._in_this_language(self.linker.lesson_path(lesson, address))

    def _href(self, url: str) -> str:
        return self.linker.href(url, self.folder)
