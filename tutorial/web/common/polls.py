"""Answers pupils' polls before Flask, with one query for all classes instead of one a phone."""

import threading
from collections.abc import Iterable
from time import monotonic
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from cachetools import TTLCache

from tutorial.changes import digest
from tutorial.store.classes import Class, class_versions
from tutorial.store.database import Database, DatabaseDown

SECONDS = 0.25  # How late this process may notice what the teacher did through another.
_MOST_CLASSES, _WATCH_SECONDS = 1000, 60  # Past either, one poll goes to Flask again.


def poll_token(klass: Class) -> str:
    """Names the teacher's latest step. Only those in the class can know it."""
    return digest((klass.key_hash, klass.version))


class Polls:
    def __init__(self, app: WSGIApplication, database: Database) -> None:
        self._app, self._database = app, database
        self._unchanged: TTLCache[str, Class] = TTLCache(_MOST_CLASSES, _WATCH_SECONDS)  # By query.
        self._next_check = 0.0
        self._lock = threading.Lock()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        query = environ.get("QUERY_STRING", "")
        if query and environ["REQUEST_METHOD"] == "GET" and self._is_unchanged(query):
            start_response("204 No Content", [("Cache-Control", "no-store")])
            return []
        return self._app(environ, start_response)

    def watch(self, klass: Class) -> None:
        with self._lock:
            self._unchanged[f"since={poll_token(klass)}"] = klass

    def forget(self, klass: Class) -> None:
        with self._lock:
            self._unchanged.pop(f"since={poll_token(klass)}", None)

    def _is_unchanged(self, query: str) -> bool:
        with self._lock:
            if query not in self._unchanged:
                return False
            if monotonic() < self._next_check:
                return True
            self._next_check = monotonic() + SECONDS
            watched = list(filter(None, map(self._unchanged.get, list(self._unchanged))))
        try:
            versions = class_versions(self._database, [klass.code for klass in watched])
        except DatabaseDown:
            versions = {}  # Flask will say what is wrong.
        for klass in watched:
            if versions.get(klass.code) != klass.version:
                self.forget(klass)
        with self._lock:
            return query in self._unchanged
