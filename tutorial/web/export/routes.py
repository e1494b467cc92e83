"""The download: a page that shows its progress, and the ZIP itself.

With no game in the address, it holds everything. `waited` in the query counts how often the visitor
has asked before. One who has waited is told of a failure, while a newcomer gets a new try.
"""

from flask import Blueprint, make_response, redirect, request, send_file
from werkzeug import Response

from tutorial.core.message import Message
from tutorial.web.common.caching import keep_private
from tutorial.web.common.errors import Refused
from tutorial.web.common.screen import Link, draw
from tutorial.web.context import context
from tutorial.web.export.orders import current_zip, wait_for
from tutorial.web.export.screens import ProgressScreen, ReadyScreen
from tutorial.web.export.zips import Failed, Ready

blueprint = Blueprint("export", __name__, url_prefix="/<locale>/teach")


@blueprint.get("/download")
@blueprint.get("/<game>/download")
def progress(locale: str, game: str | None = None) -> Response:
    status, links = current_zip(game).order(retry=not _waited()), context().links
    if isinstance(status, Failed):
        raise _failure(game)
    contents = context().games[game].title if game else Message("All games, in all languages")
    if isinstance(status, Ready):
        zip_url = links.page(".download", game=game)
        ready = draw(
            ReadyScreen(contents=contents, zip_url=zip_url, teach_url=links.page("teach.home"))
        )
        return keep_private(make_response(ready, {"Refresh": f"0; url={zip_url}"}))
    again_url = links.page(".progress", game=game, waited=1)
    page = ProgressScreen(contents=contents, percent=status.percent, again_url=again_url)
    return keep_private(make_response(draw(page)))


@blueprint.get("/first-turn.zip")
@blueprint.get("/<game>/first-turn.zip")
def download(locale: str, game: str | None = None) -> Response:
    """Whoever follows redirects gets the ZIP in the end, however long it takes to make."""
    wanted = current_zip(game)
    status = wait_for(wanted, retry=not _waited())
    if isinstance(status, Failed):
        raise _failure(game)
    if isinstance(status, Ready):
        name = f"{wanted.name}.zip"
        return send_file(status.path, "application/zip", as_attachment=True, download_name=name)
    # Each address is new, or a client would take the redirects for a loop.
    return keep_private(
        redirect(context().links.page(".download", game=game, waited=_waited() + 1))
    )


def _waited() -> int:
    return request.args.get("waited", 0, int)


def _failure(game: str | None) -> Refused:
    cause = Message(
        "The ZIP could not be made. Perhaps the server’s disk is full. Whoever runs the server will"
        " find the cause in its log."
    )
    again = Link(Message("Make the ZIP again"), context().links.page(".progress", game=game))
    return Refused(cause, again, status=500)
