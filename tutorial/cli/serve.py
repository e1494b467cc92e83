"""`firstturn serve`"""

import socket
from collections.abc import Callable
from ctypes import c_bool
from functools import partial
from ipaddress import ip_address
from multiprocessing import RawValue
from pathlib import Path

import click

from tutorial.cli import options
from tutorial.cli.launch import run_server
from tutorial.owner_key import owner_key
from tutorial.server.listening import EVERYWHERE, LOOPBACK
from tutorial.server.logs import log_to_stderr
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
    log_to_stderr()
    settings = Settings(data, database, locales, lessons, proxies)
    key = owner_key(settings.data_folder)
    phones_wanted = c_bool() if workers == 1 else RawValue(c_bool)
    serve_on = partial(_serve_on, settings, key, phones_wanted)
    run_server(serve_on, host, port, open_browser=not no_browser, workers=workers, key=key)


def _serve_on(
    settings: Settings,
    key: str,
    phones_wanted: c_bool,
    listener: socket.socket,
    on_ready: Callable[[], None],
) -> None:
    # Imported here, so that the workers' parent stays small.
    from tutorial.discovery import installed_games
    from tutorial.server import process
    from tutorial.server.phone_listener import PhoneListener
    from tutorial.web.app import create_app
    from tutorial.web.common.ownership import Ownership

    bound = listener.getsockname()[0]
    # A proxy's headers are trusted, so nothing else may reach the port.
    has_switch = ip_address(bound).is_loopback and not settings.proxies
    phones = PhoneListener(listener, phones_wanted) if has_switch else None
    app = create_app(installed_games(), settings)
    app.config.update(
        LISTENS_EVERYWHERE=bound == EVERYWHERE,
        OWNERSHIP=Ownership(key, is_announced=True, phones=phones, open_folder=click.launch),
    )
    process.serve(app, listener, on_ready, phones)
