"""Headers that keep a page to itself, and the guard against writes from other sites."""

from flask import Response, abort, request

BODY_LIMIT = 256 * 1024

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # `no-referrer` would blank the Origin header that the guard relies on.
    "Referrer-Policy": "same-origin",
}


def add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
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
