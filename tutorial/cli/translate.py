"""`firstturn translate`"""

from pathlib import Path

import click

from tutorial.cli import options
from tutorial.cli.locale import start_language
from tutorial.cli.server import LOOPBACK, run_server
from tutorial.games import GAMES
from tutorial.web.factory import create_app
from tutorial.web.workbench import add_workbench


@click.command()
@options.code
@options.locales_to_write
@options.lessons
@options.port(8001)
@options.no_browser
def translate(
    code: str, locales: Path | None, lessons: Path | None, port: int, no_browser: bool
) -> None:
    """Open the translator's workbench for the language CODE, on this computer only."""
    settings = options.for_translating(locales, lessons)
    start_language(settings, code)
    app = create_app(GAMES, settings)
    add_workbench(app, code)
    run_server(app, LOOPBACK, port, open_browser=not no_browser)
