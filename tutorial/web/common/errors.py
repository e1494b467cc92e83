"""Error pages, in the reader's language and with a way on."""

from dataclasses import dataclass

from cachetools.func import ttl_cache
from flask import Response, current_app, make_response, request
from werkzeug.exceptions import BadHost, HTTPException, SecurityError

from tutorial.core.message import Message
from tutorial.store.database import DatabaseDown, DiskFull, NewerDatabase
from tutorial.web.common.screen import Link, Screen, draw
from tutorial.web.common.security import BODY_LIMIT, PATH_LIMIT, QUERY_LIMIT


@dataclass(frozen=True, kw_only=True)
class ErrorScreen(Screen):
    template = "common/error.html"
    title: Message
    cause: Message
    way_on: Link | None
    is_missing: bool


class Refused(HTTPException):
    """An error that knows its cause."""

    def __init__(self, cause: Message, way_on: Link | None = None, status: int = 422) -> None:
        super().__init__()
        self.cause, self.way_on, self.code = cause, way_on, status


class Missing(Refused):
    def __init__(self, cause: Message, way_on: Link | None = None) -> None:
        super().__init__(cause, way_on, 404)


_TITLES = {404: Message("This page is not on the map"), 500: Message("Something broke on our side")}
_CAUSES = {
    403: Message("This form came from another site, so nothing was saved."),
    404: Message("The address may be mistyped or cut short."),
    413: Message(
        "That is more than the limit of {limit} KB. Go back and shorten it.",
        limit=BODY_LIMIT // 1024,
    ),
    414: Message(
        "This address is too long. The limit is {limit} characters, and {n} KB after the “?”.",
        limit=PATH_LIMIT,
        n=QUERY_LIMIT // 1024,
    ),
    429: Message("Too many tries in a short time. Wait a minute, and try again."),
    500: Message("It is not your fault. Try again in a moment."),
}
_DATABASE_CAUSES = {
    DiskFull: Message("The server’s disk is full, so nothing was saved. Lessons still work."),
    NewerDatabase: Message("A newer First Turn has used this server’s database. Upgrade this one."),
}


def error_page(error: HTTPException) -> Response | HTTPException:
    # Under a refused host name, no link can be built.
    if isinstance(request.routing_exception, BadHost | SecurityError):
        return error
    status = error.code or 500
    cause = _CAUSES.get(status, Message("This address cannot be used in that way."))
    screen = ErrorScreen(
        title=_TITLES.get(status, Message("That did not work")),
        cause=error.cause if isinstance(error, Refused) else cause,
        way_on=error.way_on if isinstance(error, Refused) else None,
        is_missing=status == 404,
    )
    response = make_response(draw(screen), status, error.get_headers())
    response.vary.update(("Accept-Language", "Cookie"))
    return response


def database_down(error: DatabaseDown) -> Response | HTTPException:
    _log_outage(str(error))
    cause = Message("The server cannot reach its database just now. Lessons and slides still work.")
    return error_page(Refused(_DATABASE_CAUSES.get(type(error), cause), status=503))


@ttl_cache(ttl=60)
def _log_outage(cause: str) -> None:
    """Once a minute, though every phone asks each second."""
    current_app.logger.error("The database cannot be used: %s", cause)


def excerpt(text: str) -> str:
    """Enough of what was typed to recognise it."""
    return text if len(text) <= 40 else f"{text[:40]}…"
