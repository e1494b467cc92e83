"""Runs Flask in threads, with a pool for each blueprint: slow pages delay only their own kind.

a2wsgi's own middleware passes each part of a reply between threads, which makes a vote a third
dearer. Here an ordinary request goes to a thread and back once.
"""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from contextvars import Context
from io import BytesIO
from wsgiref.types import WSGIEnvironment

from a2wsgi.wsgi import build_environ
from flask import Flask
from werkzeug.exceptions import HTTPException
from werkzeug.test import run_wsgi_app
from werkzeug.wsgi import ClosingIterator

from tutorial.server.asgi import Event, Receive, Scope, Send
from tutorial.web.common.draft_prefix import FOLDER

THREADS = 4  # In each pool. They start when they are first needed.
PIECE = 256 * 1024  # A longer reply is read as it is sent, and a slow reader takes no thread.


class ThreadPools:
    """The request's body must come in one piece."""

    def __init__(self, app: Flask) -> None:
        self._app, self._routes = app, app.url_map.bind("")
        names = "", FOLDER, *app.blueprints
        self._pools = {name: ThreadPoolExecutor(THREADS, name) for name in names}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = BytesIO((await receive()).get("body", b""))
        environ = dict(build_environ(scope, body))  # type: ignore[arg-type]
        loop, pool, context = asyncio.get_running_loop(), self._pool_for(scope), Context()
        pieces, more = _answer(self._app, environ), True
        while more:
            events = await loop.run_in_executor(pool, context.run, pieces.__next__)
            for event in events:
                await send(event)
            more = events[-1]["more_body"]

    def _pool_for(self, scope: Scope) -> ThreadPoolExecutor:
        if scope["path"].startswith(FOLDER):  # Any page of a draft translation.
            return self._pools[FOLDER]
        try:
            endpoint, _ = self._routes.match(scope["path"], scope["method"])
        except HTTPException:
            endpoint = ""
        return self._pools[endpoint.rpartition(".")[0]]


def _answer(app: Flask, environ: WSGIEnvironment) -> Iterator[list[Event]]:
    """The events of the app's reply, a piece of its body at a time."""
    chunks, status, headers = run_wsgi_app(app, environ)
    fields = [(name.lower().encode(), value.encode("latin-1")) for name, value in headers]
    events = [{"type": "http.response.start", "status": int(status[:3]), "headers": fields}]
    piece = b""
    with closing(ClosingIterator(chunks)):
        for chunk in chunks:
            if len(piece) >= PIECE:
                yield [*events, {"type": "http.response.body", "body": piece, "more_body": True}]
                events, piece = [], b""
            piece += chunk
    yield [*events, {"type": "http.response.body", "body": piece, "more_body": False}]
