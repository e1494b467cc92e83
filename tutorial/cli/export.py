"""`firstturn export`"""

from pathlib import Path

import click

from tutorial.cli import options
from tutorial.games import GAMES
from tutorial.i18n.translator import describe
from tutorial.lessons.index import LessonIndex
from tutorial.settings import Settings
from tutorial.web.app import build_app
from tutorial.web.export.site import static_site


@click.command()
@click.argument("folder", metavar="DIR", type=options.FOLDER)
@options.folders(to_write=False)
def export(folder: Path, settings: Settings) -> None:
    """Write the lessons into DIR as pages that need no server."""
    if faults := LessonIndex(GAMES, settings.lessons).broken:
        raise click.ClickException("\n".join(["Nothing was exported.", *map(describe, faults)]))
    try:
        for name, content in static_site(build_app(GAMES, settings)):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise click.ClickException(f"Cannot write {error.filename}: {error.strerror}.") from None
    click.echo(f"Open {folder / 'index.html'}")
