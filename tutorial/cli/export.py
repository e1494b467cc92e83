"""`firstturn export`"""

import sys
from pathlib import Path

import click

from tutorial.cli import options
from tutorial.discovery import installed_games
from tutorial.i18n.translator import describe
from tutorial.lessons.index import LessonIndex
from tutorial.settings import Settings
from tutorial.web.app import build_app
from tutorial.web.export.static_site import StaticSite


@click.command()
@click.argument("folder", metavar="DIR", type=options.FOLDER)
@options.folders(to_write=False)
def export(folder: Path, settings: Settings) -> None:
    """Write the lessons into DIR as pages that need no server."""
    index = LessonIndex(installed_games(), settings.own_lessons)
    if index.broken:
        faults = map(describe, index.broken)
        raise click.ClickException("\n".join(["Nothing was exported.", *faults]))
    for fault in index.of_other_packages:
        click.echo(describe(fault), err=True)
    try:
        _write(StaticSite(build_app(installed_games(), settings)), folder)
    except OSError as error:
        raise click.ClickException(f"Cannot write {error.filename}: {error.strerror}.") from None
    click.echo(f"Open {folder / 'index.html'}")


def _write(site: StaticSite, folder: Path) -> None:
    hidden = not sys.stderr.isatty()
    with click.progressbar(
        length=100, label="Exporting", file=sys.stderr, hidden=hidden, show_eta=False
    ) as bar:
        for file in site.files():
            (folder / file.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / file.name).write_bytes(file.content)
            bar.update(file.percent - bar.pos)
        bar.update(100 - bar.pos)
