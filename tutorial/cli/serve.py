"""`firstturn serve`"""

import socket
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from tutorial.cli import options
from tutorial.cli.launch import run_server
from tutorial.server.listening import EVERYWHERE, LOOPBACK
from tutorial.settings import Settings


@click.command()
@options.flag("host", "The address to listen on; by default, this computer only.")
@options.port(8000)
@options.flag("lan", "Let other devices on your network in.", is_flag=True)
@options.flag(
    "proxies",
    "Trust the X-Forwarded headers of this many proxies.",
    type=click.IntRange(0),
    default=0,
    metavar="N",
)
@options.flag(
    "workers",
    "Serve with this many processes.",
    type=click.IntRange(1),
    default=1,
    metavar="N",
)
@options.no_browser
@options.data
@options.database
@options.locales
@options.lessons
def serve(
    host: str | None,
    port: int,
    lan: bool,
    proxies: int,
    workers: int,
    no_browser: bool,
    data: Path | None,
    database: str | None,
    locales: Path | None,
    lessons: Path | None,
) -> None:
    """Serve the lessons, and open them in a browser."""
    host = host or (EVERYWHERE if lan else LOOPBACK)
    serve_on = partial(_serve_on, Settings(data, database, locales, lessons, proxies))
    run_server(serve_on, host, port, open_browser=not no_browser, workers=workers)


def _serve_on(settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    # Imported here, so that the workers' parent stays small.
    from tutorial.discovery import installed_games
    from tutorial.server import process
    from tutorial.web.app import create_app

    app = create_app(installed_games(), settings)
    app.config["LISTENS_EVERYWHERE"] = listener.getsockname()[0] == EVERYWHERE
    process.serve(app, listener, on_ready)
