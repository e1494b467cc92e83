"""`firstturn translate`"""

import socket
from collections.abc import Callable

import click

from tutorial.cli import options
from tutorial.cli.launch import run_server
from tutorial.cli.locale import start_language
from tutorial.discovery import installed_games
from tutorial.server import process
from tutorial.server.listening import LOOPBACK
from tutorial.settings import Settings
from tutorial.web.app import create_app
from tutorial.web.studio.workbench import add_workbench


@click.command()
@options.code
@options.folders(to_write=True)
@options.port(8001)
@options.no_browser
def translate(code: str, settings: Settings, port: int, no_browser: bool) -> None:
    """Open the translator's workbench for the language CODE, on this computer only."""
    start_language(settings, code)
    click.echo(f"Your translations are saved in {settings.own_locales}")

    def serve_on(listener: socket.socket, on_ready: Callable[[], None]) -> None:
        app = create_app(installed_games(), settings)
        add_workbench(app, code)
        process.serve(app, listener, on_ready)

    run_server(serve_on, LOOPBACK, port, open_browser=not no_browser)
