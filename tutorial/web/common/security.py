"""Headers that keep a page to itself, and the guard against writes from other sites."""

from datetime import timedelta
from string import punctuation
from urllib.parse import quote

from flask import Flask, abort, current_app, request
from werkzeug import Response

from tutorial.web.common.draft_prefix import translation_id, without_draft

BODY_LIMIT = 256 * 1024
PATH_LIMIT = 1000
QUERY_LIMIT = 64 * 1024  # The workbench previews a whole text in its query.
LONGEST_COOKIE = timedelta(days=400)  # That browsers allow.
_HOST_LIMIT = 300  # Above any real name, and it still fits in a QR code.
_HAS_FRAME = "firstturn.has_frame"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-src {0}; frame-ancestors {1}"
)


def guard(app: Flask) -> None:
    app.config.update(MAX_CONTENT_LENGTH=BODY_LIMIT, FRAMES="'none'")
    app.before_request(_escape_raw_bytes)
    app.before_request(_refuse_bad_addresses)
    app.before_request(_refuse_cross_site_writes)
    app.after_request(_add_headers)


def allow_own_frames(app: Flask) -> None:
    """Lets the app's pages show each other in a frame. No other site may, either way."""
    app.config["FRAMES"] = "'self'"


def allow_a_frame() -> None:
    """Lets this one page show a draft translation's pages in a frame."""
    request.environ[_HAS_FRAME] = True


def _add_headers(response: Response) -> Response:
    del response.date  # Werkzeug dates some replies, and the server dates them all.
    response.headers["X-Content-Type-Options"] = "nosniff"
    if response.mimetype == "text/html":
        usual = current_app.config["FRAMES"]
        frames = "'self'" if _HAS_FRAME in request.environ else usual
        ancestors = "'self'" if translation_id() else usual  # Its workbench shows it.
        response.headers["Content-Security-Policy"] = _POLICY.format(frames, ancestors)
        # `no-referrer` would blank the Origin header that the guard relies on.
        response.headers["Referrer-Policy"] = "same-origin"
    return response


def set_cookie(response: Response, name: str, value: str, lifetime: timedelta | None) -> None:
    """Under a sub-path, the site's other apps are not sent it. One that is set within a draft
    translation is the whole site's, so that a class or a game outlasts the draft.

    A lifetime of zero deletes it, and with none it lasts until the browser is closed.
    """
    path, secure = without_draft(request.script_root) or "/", request.is_secure
    response.set_cookie(
        name, value, lifetime, path=path, secure=secure, httponly=True, samesite="Lax"
    )


def is_cross_site() -> bool:
    """A request with neither header is not a browser's, so it is nobody's forgery."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("Origin")
    return origin is not None and origin.partition("://")[2] != request.host


def _escape_raw_bytes() -> None:
    """As a browser would. Werkzeug reads any escape in a query, but fails at a stray byte."""
    if not request.query_string.isascii():
        request.query_string = quote(request.query_string, safe=punctuation).encode()


def _refuse_bad_addresses() -> None:
    try:
        if len(request.host_url) > _HOST_LIMIT:
            abort(400)
    except ValueError:  # Werkzeug lets a name such as `xn--` in, and then cannot decode it.
        abort(400)
    if len(request.path) > PATH_LIMIT or len(request.query_string) > QUERY_LIMIT:
        abort(414)


def _refuse_cross_site_writes() -> None:
    if request.method not in ("GET", "HEAD", "OPTIONS") and is_cross_site():
        abort(403)
