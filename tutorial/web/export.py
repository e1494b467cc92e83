"""The lessons as files: the real pages, rendered with links that lead from file to file."""

import io
import posixpath
import threading
from collections.abc import Iterable, Iterator
from dataclasses import replace
from urllib.parse import quote, unquote
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Flask, current_app, g, render_template

from tutorial import paths
from tutorial.changes import digest
from tutorial.core.message import Message
from tutorial.i18n.translator import Translator
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Address, Page, build_page
from tutorial.web.context import edition, locales
from tutorial.web.errors import Refused
from tutorial.web.links import lesson_url

_zipping = threading.Lock()


class Site:
    """While a page is exported, `g.site` is asked for each link, and queues the page behind it."""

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


def replies(page: Page) -> dict[str, str]:
    """A question's reply pages, by a scrambled guess, so that the answer is not in the page."""
    question = page.step.question
    assert question
    guesses = {
        str((guess + 2**30) * 48271 % (2**31 - 1)): guess  # As in `exported.js`.
        for guess in (question.answer, *question.hints)
    }
    guesses["other"] = question.unexpected
    return {key: lesson_url(page.lesson, page.answered(guess)) for key, guess in guesses.items()}


def static_site(app: Flask) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content."""
    site = Site()
    with app.app_context(), app.test_request_context("/"):
        g.site, content = site, edition()
        readers = [Translator(locales(), code) for code in locales().menu]
        slogan = Message("Learn a board game by playing it")
        index = render_template("teach/index.html", readers=readers, slogan=slogan)
    yield site.current, index.encode()
    for url, name in site.queue:  # It grows as each page asks for its links.
        site.current = name
        # A context of its own each time, or the pages would share one request's language.
        with app.app_context(), app.test_request_context(url):
            g.site, g.edition = site, content
            response = app.full_dispatch_request()
        if response.status_code != 200:
            raise RuntimeError(f"{url} cannot be exported: {response.status}")
        yield site.current, response.get_data()
    for file in sorted(paths.STATIC.rglob("*.*")):
        yield f"static/{file.relative_to(paths.STATIC).as_posix()}", file.read_bytes()


def zipped_site() -> bytes:
    """Built once, and again only after a lesson or a catalogue has changed."""
    app: Flask = current_app._get_current_object()  # type: ignore[attr-defined]
    version, content = app.extensions.get("firstturn.zip", (None, b""))
    if version != edition().version:
        # To wait for it would tie up the server's few threads, and stop the lessons.
        if not _zipping.acquire(blocking=False):
            raise Refused(Message("The ZIP is being made. Try again in a minute."), status=503)
        try:
            content = _zipped(static_site(app))
            app.extensions["firstturn.zip"] = edition().version, content
        finally:
            _zipping.release()
    return bytes(content)


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, data in files:
            archive.writestr(name, data)
    return buffer.getvalue()
