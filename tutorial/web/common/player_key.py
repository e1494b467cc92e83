"""The cookie by which games between devices and the studio know a browser."""

import secrets

from flask import after_this_request, request
from werkzeug import Response

from tutorial.web.common.security import LONGEST_COOKIE, set_cookie

_COOKIE = "player"


def player_key() -> str:
    """Empty in a browser that has none."""
    return request.cookies.get(_COOKIE, "")[:64]


def give_player_key() -> str:
    """The browser's own, or else a new one. The reply sets it afresh."""
    key = player_key() or secrets.token_urlsafe(24)

    @after_this_request
    def set_key(response: Response) -> Response:
        set_cookie(response, _COOKIE, key, LONGEST_COOKIE)
        return response

    return key
