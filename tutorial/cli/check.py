"""`firstturn check`"""

from pathlib import Path

import click

from tutorial.authoring import check as checks
from tutorial.cli import options
from tutorial.games import GAMES
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import describe
from tutorial.lessons.shelf import Shelf


@click.command()
@options.locales
@options.lessons
def check(locales: Path | None, lessons: Path | None) -> None:
    """Play every lesson in every language, and name each fault."""
    shelf, languages = (
        Shelf(GAMES, lessons),
        Locales(options.for_translating(locales, lessons).locale_folders),
    )
    if faults := checks.check(shelf, languages):
        for fault in faults:
            click.echo(describe(fault), err=True)
        raise SystemExit(1)
    for (game, name), lesson in shelf.lessons.items():
        click.echo(
            f"{game}/{name}: {len(lesson.steps)} steps, sound in {', '.join(languages.menu)}"
        )
