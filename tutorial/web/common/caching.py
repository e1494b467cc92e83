"""Who may keep a reply, and for how long."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from flask import make_response, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

_Arguments = ParamSpec("_Arguments")

WHILE_UNCHANGED = "no-cache"
FOR_GOOD = f"max-age={365 * 24 * 3600}, immutable"


def public(view: Callable[_Arguments, ResponseReturnValue]) -> Callable[_Arguments, Response]:
    """For a page that depends on its address alone. Anyone may keep it, as the page cache does."""

    @wraps(view)
    def marked(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Response:
        return make_public(make_response(view(*args, **kwargs)), WHILE_UNCHANGED)

    return marked


def make_public(response: Response, freshness: str) -> Response:
    """It becomes a 304 if the browser has it already."""
    if response.status_code == 200:
        response.headers["Cache-Control"] = f"public, {freshness}"
        response.add_etag(weak=True)  # Of the content, so every process gives the same one.
        response.make_conditional(request)
    return response


def keep_private(response: Response) -> Response:
    response.cache_control.no_store = True
    return response
