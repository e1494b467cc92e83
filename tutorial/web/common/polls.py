"""A view's side of `data-poll`: saying whether a page is out of date, and what would make it so.

The view checks who is asking, and then calls `is_current`. That is all that a page needs in order
to be held open and woken by `server/held_polls.py`.
"""

import gzip
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from math import inf
from wsgiref.types import WSGIEnvironment

from flask import request
from werkzeug.http import parse_cookie

from tutorial.changes import digest
from tutorial.store.classes import Class
from tutorial.store.database import now
from tutorial.store.row_versions import Version

POLL = "firstturn.poll"  # The key of a request's `Poll`, in its ASGI scope or WSGI environment.
STUCK_CHECK_SECONDS = 10


@dataclass(frozen=True)
class Hold:
    """What a page was drawn from, and so what a poll from it waits for."""

    since: str  # Names this state, in the query of `data-poll`.
    versions: tuple[Version, ...]
    gathered: tuple[Version, ...] = ()  # These change in bursts, so one page may stand for several.
    seconds: float = inf  # Until time alone may put the page out of date.
    # Whether `since` cannot be guessed, so that anyone who sends it may be told 204.
    is_secret: bool = False


@dataclass
class Poll:
    """What the server and a view tell each other about one request."""

    others: Collection[str] = ()  # The Cookie headers of more polls that woke at the same address.
    hold: Hold | None = None
    pages: dict[str, bytes] = field(default_factory=dict)  # For those others, by Cookie header.
    are_gzipped: bool = False


def for_pupils(klass: Class) -> Hold:
    since = digest((klass.key_hash, klass.version, klass.is_meeting))
    seconds = klass.meeting_left.total_seconds() if klass.is_meeting else _seconds_left(klass)
    return Hold(since, (klass.teachers_version,), seconds=seconds, is_secret=True)


def for_teacher(klass: Class) -> Hold:
    """The teacher also sees what pupils do; and at their own pace, time alone makes one stuck."""
    tick, into = divmod(time.time(), STUCK_CHECK_SECONDS)
    return Hold(
        f"{klass.version}.{klass.activity}.{int(tick) if klass.own_pace else 0}",
        (klass.teachers_version,),
        gathered=(klass.pupils_version,),
        seconds=STUCK_CHECK_SECONDS - into if klass.own_pace else _seconds_left(klass),
    )


def is_current(hold: Hold) -> bool:
    """Whether this is a poll from a page that is up to date, which the view answers with 204.

    Otherwise the page that the view draws must have `hold.since` in its `data-poll`. Either way,
    the server may from now on hold this browser's polls without asking the view."""
    if poll := poll_of(request.environ):
        poll.hold = hold
    return request.args.get("since") == hold.since


def answer_the_others(cookie: str, draw: Callable[[Collection[str]], Mapping[str, str]]) -> None:
    """Gives a page to each poll that woke together with this one, so that it needs no request.

    `draw` gets their values of that cookie, and returns a page for each value that it lets in.
    Whoever it leaves out asks for themselves."""
    poll = poll_of(request.environ)
    if not (poll and poll.others):
        return
    values = {header: parse_cookie(header).get(cookie, "") for header in poll.others}
    pages = draw(values.values())
    poll.are_gzipped = bool(request.accept_encodings["gzip"])
    for header, value in values.items():
        if value in pages:
            body = pages[value].encode()
            poll.pages[header] = gzip.compress(body, compresslevel=1) if poll.are_gzipped else body


def poll_of(environ: WSGIEnvironment) -> Poll | None:
    found: Poll | None = environ.get(POLL) or environ.get("asgi.scope", {}).get(POLL)
    return found


def _seconds_left(klass: Class) -> float:
    return (klass.expires - now()).total_seconds()
