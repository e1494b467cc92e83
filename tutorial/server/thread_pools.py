"""Runs Flask in threads, with a pool for each blueprint: slow pages delay only their own kind."""

from typing import Any

from a2wsgi import WSGIMiddleware
from flask import Flask
from werkzeug.exceptions import HTTPException

from tutorial.server.asgi import Receive, Scope, Send

THREADS = 4  # In each pool. They start when they are first needed.


class ThreadPools:
    def __init__(self, app: Flask) -> None:
        self._routes = app.url_map.bind("")
        self._pools: dict[str, Any] = {
            name: WSGIMiddleware(app, THREADS)  # type: ignore[arg-type]
            for name in ("", *app.blueprints)
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            endpoint, _ = self._routes.match(scope["path"], scope["method"])
        except HTTPException:
            endpoint = ""
        await self._pools[endpoint.rpartition(".")[0]](scope, receive, send)
