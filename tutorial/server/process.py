"""One process that serves."""

import asyncio
import logging
import socket
from contextlib import suppress

import uvicorn
from flask import Flask

from tutorial.server.front import build_front
from tutorial.server.listening import allow_many_connections

IDLE_SECONDS = 20  # A browser leaves its spare connections open for minutes.


def serve(app: Flask, listener: socket.socket) -> None:
    """Until Ctrl+C or SIGTERM."""
    allow_many_connections()
    logging.basicConfig(format="[%(asctime)s] %(levelname)s in %(module)s: %(message)s")
    loop_factory = uvicorn.Config("", log_config=None).get_loop_factory()
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=loop_factory) as runner:
        runner.run(_serve(app, listener))


async def _serve(app: Flask, listener: socket.socket) -> None:
    stopping = asyncio.Event()
    config = uvicorn.Config(
        build_front(app, stopping),
        interface="asgi3",
        http="httptools",
        ws="none",
        lifespan="off",
        proxy_headers=False,  # The app heeds them, and only under `--proxies`.
        access_log=False,  # Some paths are secrets.
        log_config=None,
        log_level="error",
        headers=[("Server", "First Turn")],
        timeout_keep_alive=IDLE_SECONDS,
    )
    server = uvicorn.Server(config)

    async def notice_the_stop() -> None:
        while not server.should_exit:
            await asyncio.sleep(0.1)
        stopping.set()

    noticing = asyncio.create_task(notice_the_stop())
    await server.serve([listener])
    noticing.cancel()
