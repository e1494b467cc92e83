"""Answers before Flask, with the replies that said `Cache-Control: public`."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from tutorial.web.common.content import CONTENT, ContentWatcher

# All of a request that a public reply may depend on.
_KEY = ("HTTP_HOST", "SCRIPT_NAME", "PATH_INFO", "QUERY_STRING", "HTTP_ACCEPT_ENCODING")
_REPEATED_IN_304 = ("Cache-Control", "ETag", "Vary")


class PageCache:
    def __init__(self, app: WSGIApplication, watcher: ContentWatcher) -> None:
        self._app, self._watcher = app, watcher

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] != "GET":
            return self._app(environ, start_response)
        key = tuple(map(environ.get, _KEY))
        content = environ[CONTENT] = self._watcher.content()
        reply = content.recall(key)
        if reply is None:
            started: list[Any] = []  # Flask starts its reply before it returns the body.
            chunks = self._app(environ, lambda *start: started.extend(start))  # type: ignore[arg-type]
            headers = dict(started[1])
            if not headers.get("Cache-Control", "").startswith("public"):
                start_response(*started)
                return chunks
            reply = headers, b"".join(chunks)
            content.keep(key, reply, len(reply[1]))
        headers, body = reply
        if headers["ETag"] in environ.get("HTTP_IF_NONE_MATCH", ""):
            repeated = [pair for pair in headers.items() if pair[0] in _REPEATED_IN_304]
            start_response("304 Not Modified", repeated)
            return []
        start_response("200 OK", list(headers.items()))
        return [body]
