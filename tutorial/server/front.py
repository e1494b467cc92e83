"""What a request meets between Uvicorn and Flask."""

import asyncio

from flask import Flask

from tutorial.server.asgi import App
from tutorial.server.connections import watched
from tutorial.server.held_polls import HeldPolls
from tutorial.server.notifier import Notifier
from tutorial.server.page_cache import PageCache
from tutorial.server.thread_pools import ThreadPools
from tutorial.server.whole_requests import WholeRequests
from tutorial.web.app import services_of


def build_front(app: Flask, stopping: asyncio.Event) -> App:
    """Called on the running event loop. It gets HTTP requests only, and no lifespan events.

    `stopping` is set when the server is told to stop, which then waits for every open request.
    """
    # A request meets the last of these first.
    front: App = ThreadPools(app)
    front = HeldPolls(front, Notifier(services_of(app).database, stopping), stopping)
    if not app.debug:
        front = PageCache(front, services_of(app).watcher)
    return WholeRequests(watched(front))
