"""The download: a page that shows its progress, and the ZIP itself.

With a lesson in the address, it is a SCORM package; with no game, it holds everything. `waited` in
the query counts how often the visitor has asked before. One who has waited is told of a failure,
while a newcomer gets a new try.
"""

from typing import Any, NamedTuple

from flask import Blueprint, abort, make_response, redirect, request, send_file
from werkzeug import Response

from tutorial.core.message import Message
from tutorial.web.common.caching import keep_private
from tutorial.web.common.errors import Refused
from tutorial.web.common.lessons import find_lesson
from tutorial.web.common.screen import Link, draw
from tutorial.web.common.seeds import dealt
from tutorial.web.context import context
from tutorial.web.export.orders import current_zip, wait_for
from tutorial.web.export.scorm import OneLesson
from tutorial.web.export.screens import ProgressScreen, ReadyScreen
from tutorial.web.export.static_site import Selection
from tutorial.web.export.zips import Failed, Ready, Zip

blueprint = Blueprint("export", __name__, url_prefix="/<locale>/teach")


class _Wanted(NamedTuple):
    zip: Zip
    title: Message
    address: dict[str, Any]  # What names it in a URL.

    def url(self, endpoint: str, waited: int | None = None) -> str:
        return context().links.page(endpoint, **self.address, waited=waited)


@blueprint.get("/download")
@blueprint.get("/<game>/download")
@blueprint.get("/<game>/<lesson>/download")
def progress(locale: str, game: str | None = None, lesson: str | None = None) -> Response:
    wanted = _wanted(game, lesson)
    status = wanted.zip.order(retry=not _waited())
    if isinstance(status, Failed):
        raise _failure(wanted)
    if isinstance(status, Ready):
        ready = ReadyScreen(
            contents=wanted.title,
            is_package=bool(lesson),
            zip_url=wanted.url(".download"),
            teach_url=context().links.page("teach.home"),
        )
        return keep_private(make_response(draw(ready), {"Refresh": f"0; url={ready.zip_url}"}))
    again_url = wanted.url(".progress", waited=1)
    page = ProgressScreen(contents=wanted.title, percent=status.percent, again_url=again_url)
    return keep_private(make_response(draw(page)))


@blueprint.get("/first-turn.zip")
@blueprint.get("/<game>/first-turn.zip")
@blueprint.get("/<game>/<lesson>/scorm.zip")
def download(locale: str, game: str | None = None, lesson: str | None = None) -> Response:
    """Whoever follows redirects gets the ZIP in the end, however long it takes to make."""
    wanted = _wanted(game, lesson)
    status = wait_for(wanted.zip, retry=not _waited())
    if isinstance(status, Failed):
        raise _failure(wanted)
    if isinstance(status, Ready):
        name = f"{wanted.zip.name}.zip"
        return send_file(status.path, "application/zip", as_attachment=True, download_name=name)
    # Each address is new, or a client would take the redirects for a loop.
    return keep_private(redirect(wanted.url(".download", waited=_waited() + 1)))


def _wanted(game: str | None, lesson: str | None) -> _Wanted:
    games, language = context().games, context().links.locale
    if game is None:
        return _Wanted(current_zip(None), Message("All games, in all languages"), {})
    if game not in games:
        abort(404)
    if lesson is None:
        return _Wanted(current_zip(Selection(game, language)), games[game].title, {"game": game})
    found = dealt(find_lesson(game, lesson), request.args)
    package = current_zip(OneLesson(game, lesson, language, found.seed, found.level), found.version)
    address = {"game": game, "lesson": lesson, "seed": found.seed, "level": found.level}
    return _Wanted(package, found.title, address)


def _waited() -> int:
    return request.args.get("waited", 0, int)


def _failure(wanted: _Wanted) -> Refused:
    cause = Message(
        "The ZIP could not be made. Perhaps the server’s disk is full. Whoever runs the server will"
        " find the cause in its log."
    )
    return Refused(cause, Link(Message("Make the ZIP again"), wanted.url(".progress")), status=500)
