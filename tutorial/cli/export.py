"""`firstturn export`"""

from pathlib import Path

import click

from tutorial.cli import options
from tutorial.games import GAMES
from tutorial.i18n.translator import describe
from tutorial.lessons.shelf import Shelf
from tutorial.settings import Settings
from tutorial.web.export import static_site
from tutorial.web.factory import build_app


@click.command()
@click.argument("folder", metavar="DIR", type=options.FOLDER)
@options.folders(to_write=False)
def export(folder: Path, settings: Settings) -> None:
    """Write the lessons into DIR as pages that need no server."""
    if faults := Shelf(GAMES, settings.lessons).broken:
        raise click.ClickException("\n".join(["Nothing was exported.", *map(describe, faults)]))
    try:
        for name, content in static_site(build_app(GAMES, settings)):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise click.ClickException(f"Cannot write {error.filename}: {error.strerror}.") from None
    click.echo(f"Open {folder / 'index.html'}")
