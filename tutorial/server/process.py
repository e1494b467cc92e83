"""One process that serves: Uvicorn's settings, and how it starts and stops."""

import asyncio
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any

import uvicorn
from flask import Flask

from tutorial.server.accepting import accept_in_a_thread
from tutorial.server.connections import IDLE_SECONDS, Connection
from tutorial.server.front import build_front
from tutorial.server.listening import BACKLOG, allow_many_connections
from tutorial.server.phone_listener import PhoneListener
from tutorial.store.database import Database
from tutorial.store.expiry import sweep_in_background
from tutorial.web.app import services_of

# Windows' event loop cannot share a listener with other processes, and closes one if a phone
# vanishes while it connects. Uvicorn's other choice there, select(), stops at 512 sockets.
ACCEPTS_IN_A_THREAD = sys.platform == "win32"

_GRACE_SECONDS = 2  # For the requests in hand, once it is told to stop.
_SWITCH_SECONDS = 0.001  # How long a slow page keeps the interpreter from the others at a time.
# A full collection looks over every game in memory, and holds up all requests meanwhile. With
# Python's own thresholds, a busy server would make one every few seconds.
_COLLECTIONS = 2000, 5, 200


def serve(
    app: Flask,
    listener: socket.socket,
    on_ready: Callable[[], None],
    phones: PhoneListener | None = None,
) -> None:
    """Until Ctrl+C or SIGTERM. From `on_ready` on, every connection is answered."""
    allow_many_connections()
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.freeze()  # What was made at start-up stays, so no collection need pause to look it over.
    gc.set_threshold(*_COLLECTIONS)
    config = uvicorn.Config(
        app="",  # Made on the event loop.
        interface="asgi3",
        http=Connection,
        ws="none",
        lifespan="off",
        workers=1,
        proxy_headers=False,  # The app heeds them, and only under `--proxies`.
        access_log=False,  # Some paths are secrets.
        log_config=None,
        log_level="error",
        headers=[("Server", "First Turn")],
        backlog=BACKLOG,
        timeout_keep_alive=IDLE_SECONDS,
    )
    server = uvicorn.Server(config)
    for stop in (signal.SIGINT, signal.SIGTERM):  # Uvicorn raises them again as it ends.
        signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
    database, settings = services_of(app).database, services_of(app).settings
    sweep_in_background(Database(settings.data_folder, settings.database))
    with closing(database), asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(_serve(server, app, listener, on_ready, phones))


async def _serve(
    server: uvicorn.Server,
    app: Flask,
    listener: socket.socket,
    on_ready: Callable[[], None],
    phones: PhoneListener | None,
) -> None:
    stopping = asyncio.Event()
    server.config.app = build_front(app, stopping)
    server.config.load()
    serving = asyncio.create_task(server.serve([] if ACCEPTS_IN_A_THREAD else [listener]))
    settings: dict[str, Any] = {
        "config": server.config,
        "server_state": server.server_state,
        "app_state": {},
    }
    if ACCEPTS_IN_A_THREAD:
        accept_in_a_thread(listener, partial(Connection, **settings), lambda: server.should_exit)
    following = asyncio.create_task(phones.follow_the_switch(**settings)) if phones else None
    on_ready()
    while not (server.should_exit or serving.done()):
        await asyncio.sleep(0.1)
    stopping.set()
    if following:
        following.cancel()
    if not (await asyncio.wait([serving], timeout=_GRACE_SECONDS))[0]:
        os._exit(0)  # A thread cannot be interrupted, and all that was acknowledged is on the disk.
    await serving
