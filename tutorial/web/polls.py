"""Answers most pupils' polls before Flask: what one phone has just heard holds for its class."""

import threading
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from cachetools import TTLCache

from tutorial.changes import digest
from tutorial.store.classes import Class

SECONDS = 0.5  # How late this process may notice what the teacher did through another.
_CLASSES = 10_000


def poll_token(klass: Class) -> str:
    """Names the teacher's latest step. Only those in the class can know it."""
    return digest((klass.key_hash, klass.version))


class QuietClasses:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._queries: TTLCache[str, None] = TTLCache(_CLASSES, SECONDS)
        self._lock = threading.Lock()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with self._lock:
            is_quiet = environ.get("QUERY_STRING", "") in self._queries
        if is_quiet and environ["REQUEST_METHOD"] == "GET":
            start_response("204 No Content", [("Cache-Control", "no-store")])
            return []
        return self._app(environ, start_response)

    def add(self, klass: Class) -> None:
        with self._lock:
            self._queries[f"since={poll_token(klass)}"] = None

    def discard(self, klass: Class) -> None:
        with self._lock:
            self._queries.pop(f"since={poll_token(klass)}", None)
