"""`firstturn serve`"""

from pathlib import Path

import click

from tutorial.cli import options
from tutorial.cli.server import run_server
from tutorial.games import GAMES
from tutorial.server.listening import LOOPBACK
from tutorial.settings import Settings
from tutorial.web.app import create_app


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
    no_browser: bool,
    data: Path | None,
    database: str | None,
    locales: Path | None,
    lessons: Path | None,
) -> None:
    """Serve the lessons, and open them in a browser."""
    app = create_app(GAMES, Settings(data, database, locales, lessons, proxies))
    host = host or ("0.0.0.0" if lan else LOOPBACK)
    app.config["LISTENS_EVERYWHERE"] = host == "0.0.0.0"
    run_server(app, host, port, open_browser=not no_browser)
