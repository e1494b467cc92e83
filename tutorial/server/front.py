"""What a request meets between Uvicorn and Flask."""

import asyncio
from typing import cast

from a2wsgi import WSGIMiddleware
from flask import Flask

from tutorial.server.asgi import App


def build_front(app: Flask, stopping: asyncio.Event) -> App:
    """Called on the running event loop. It gets HTTP requests only, and no lifespan events.

    `stopping` is set when the server is told to stop, which then waits for every open request.
    """
    # A request meets the last of these first.
    return cast(App, WSGIMiddleware(app))  # type: ignore[arg-type]
