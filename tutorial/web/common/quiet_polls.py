"""A micro-cache before Flask, for polls that are not held: thirty phones share one 204."""

from collections.abc import Iterable
from time import monotonic
from urllib.parse import urlencode
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from tutorial.store.database import Database
from tutorial.web.common.polls import POLL, Poll, poll_of

SECONDS = 0.25  # How late this process may notice what the teacher did through another.


class QuietPolls:
    def __init__(self, app: WSGIApplication, database: Database) -> None:
        self._app = app
        self._forget()
        database.subscribe(lambda row: self._forget())

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        query = environ.get("QUERY_STRING", "")
        if environ["REQUEST_METHOD"] != "GET" or "since=" not in query or poll_of(environ):
            return self._app(environ, start_response)
        if monotonic() > self._expiry:
            self._forget()
        # If a change is announced while the view runs, what it found is added to a discarded set.
        current = self._current
        if query in current:
            start_response("204 No Content", [("Cache-Control", "no-store")])
            return []
        poll = environ[POLL] = Poll()
        body = self._app(environ, start_response)
        if poll.hold and poll.hold.is_secret:
            current.add(urlencode({"since": poll.hold.since}))
        return body

    def _forget(self) -> None:
        self._current: set[str] = set()
        self._expiry = monotonic() + SECONDS
