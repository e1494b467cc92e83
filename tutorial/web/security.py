"""Headers that keep a page to itself, and the guard against writes from other sites."""

from flask import Response, abort, current_app, request

BODY_LIMIT = 256 * 1024

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-src {0}; frame-ancestors {0}"
)


def add_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY.format(current_app.config["FRAMES"])
    response.headers["X-Content-Type-Options"] = "nosniff"
    # `no-referrer` would blank the Origin header that the guard relies on.
    response.headers["Referrer-Policy"] = "same-origin"
    return response


def refuse_cross_site_writes() -> None:
    """A request with neither header is not a browser's, so it is nobody's forgery."""
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return
    if site := request.headers.get("Sec-Fetch-Site"):
        allowed = site in ("same-origin", "none")
    else:
        origin = request.headers.get("Origin")
        allowed = origin is None or origin.partition("://")[2] == request.host
    if not allowed:
        abort(403)
