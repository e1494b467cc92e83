"""On a shared device, an address shows a hand only once, so the browser's history never does.

The address names the turn and a count of looks, which must match a cookie. The page with the hand
raises the cookie, and only that page's own links carry the new count. Back, a reload or any other
way in brings an old count, and gets the hand-over screen.
"""

import secrets
from collections.abc import Callable
from typing import TypeAlias

from flask import make_response, request
from werkzeug import Response

from tutorial.play.history import History
from tutorial.store.games import LIFETIME
from tutorial.web.common.security import set_cookie

Ready: TypeAlias = dict[str, int | None]  # The query that shows a friend's hand. Else it is empty.

_COOKIE = "look"
_WRAP = 10**9


def ready_for(turn: int) -> Ready:
    """Only for a deliberate act: the hand-over's button, or a move."""
    return {"ready": turn, "look": _looks()}


def ready_after(before: History, after: History) -> Ready:
    """For the page that follows a move. It is of no use once the device has to change hands."""
    turn = request.args.get("ready", type=int)
    if turn == before.turn and after.viewer == before.viewer:
        turn = after.turn  # A new one, if the others took the shortcut.
    return {} if turn is None else ready_for(turn)


def is_ready(turn: int) -> bool:
    """A client that keeps no cookies can be held only to the turn."""
    ready, look = (request.args.get(name, type=int) for name in ("ready", "look"))
    return ready == turn and _looks() in (None, look)


def show_once(turn: int, draw: Callable[[Ready], str]) -> Response:
    """Draws a page with a hand, given the query for its links, and counts the look."""
    look = (_looks() or 0) % _WRAP + 1
    response = make_response(draw({"ready": turn, "look": look}))
    set_cookie(response, _COOKIE, str(look), LIFETIME)
    return response


def forget_page() -> Response:
    """An empty style sheet for a page with a hand, for when there is no script to blank it.

    Chrome keeps even a `no-store` page for the Back button, unless a cookie changes after it loads.
    """
    response = Response(mimetype="text/css")
    set_cookie(response, "forget", secrets.token_urlsafe(6), LIFETIME)
    return response


def _looks() -> int | None:
    return request.cookies.get(_COOKIE, type=int)
