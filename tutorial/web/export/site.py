"""The lessons as files: the real pages, rendered with links that lead from file to file."""

import io
import threading
from collections.abc import Iterable, Iterator
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Flask, current_app, render_template, request

from tutorial.core.message import Message
from tutorial.i18n.translator import Translator
from tutorial.web.common.content import CONTENT
from tutorial.web.common.errors import Refused
from tutorial.web.context import context
from tutorial.web.export.links import ExportLinks, Site

_zipping = threading.Lock()


def static_site(app: Flask) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content."""
    site = Site()
    with app.app_context(), app.test_request_context("/"):
        content, static_files = context().content, context().static_files.files
        _link_to_files(site)
        readers = [Translator(context().locales, code) for code in context().locales.menu]
        slogan = Message("Learn a board game by playing it")
        index = render_template("export/index.html", frame=None, readers=readers, slogan=slogan)
    yield site.current, index.encode()
    for url, name in site.queue:  # It grows as each page asks for its links.
        site.current = name
        # A context of its own each time, or the pages would share one request's language.
        with app.app_context(), app.test_request_context(url):
            request.environ[CONTENT] = content
            _link_to_files(site)
            response = app.full_dispatch_request()
        if response.status_code != 200:
            raise RuntimeError(f"{url} cannot be exported: {response.status}")
        yield site.current, response.get_data()
    for name, file in static_files.items():
        yield f"static/{name}", file.read_bytes()


def _link_to_files(site: Site) -> None:
    context().links = ExportLinks("", context().links.locale, "static", site)


def zipped_site() -> bytes:
    """Built once, and again only after a lesson or a catalogue has changed."""
    app: Flask = current_app._get_current_object()  # type: ignore[attr-defined]
    version, content = app.extensions.get("firstturn.zip", (None, b""))
    if version != context().content.version:
        # To wait for it would tie up the server's few threads, and stop the lessons.
        if not _zipping.acquire(blocking=False):
            raise Refused(Message("The ZIP is being made. Try again in a minute."), status=503)
        try:
            content = _zipped(static_site(app))
            app.extensions["firstturn.zip"] = context().content.version, content
        finally:
            _zipping.release()
    return bytes(content)


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, data in files:
            archive.writestr(name, data)
    return buffer.getvalue()
