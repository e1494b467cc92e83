"""`firstturn locale`"""

from collections.abc import Iterable
from pathlib import Path
from typing import get_args

import click

from tutorial import paths
from tutorial.authoring.check import check
from tutorial.authoring.strings import find_strings
from tutorial.authoring.work import Standing, Unwritable, Work
from tutorial.cli import options
from tutorial.games import GAMES
from tutorial.i18n.language import cldr
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import describe
from tutorial.lessons.shelf import Shelf
from tutorial.settings import Settings


@click.group()
def locale() -> None:
    """Start, refresh and report on translations."""


@locale.command()
@options.code
@options.locales_to_write
@options.lessons
def add(code: str, locales: Path | None, lessons: Path | None) -> None:
    """Start the PO files of the language CODE, such as de or pt-BR."""
    settings = options.for_translating(locales, lessons)
    if not start_language(settings, code):
        click.echo(f"{code} is already there, and was left as it is. To refresh it: locale update")
        return
    click.echo(f"Start with interface.po and {GAMES[0].id}.po: they give a whole walkthrough.")
    if not cldr(code):
        click.echo(
            f"We know nothing of “{code}”. In each file's header, please set X-Language-Name,"
            " X-Text-Direction and Plural-Forms."
        )


@locale.command()
@options.locales_to_write
@options.lessons
def update(locales: Path | None, lessons: Path | None) -> None:
    """Merge changed source text into the PO files, keeping every translation."""
    settings = options.for_translating(locales, lessons)
    works = [_work(settings, code) for code in _codes(settings.own_locales)]
    if not _write(settings, ((work, name) for work in works for name in work.files)):
        click.echo(f"Nothing to update in {settings.own_locales}.")


@locale.command()
@options.locales
@options.lessons
def status(locales: Path | None, lessons: Path | None) -> None:
    """Count what is done, missing, outdated and broken."""
    settings = options.for_translating(locales, lessons)
    found = Locales(settings.locale_folders)
    for code in found.menu:
        work = _work(settings, code)
        for name in work.files:
            if not work.is_template(name):
                tally = work.tally(name)
                counts = ", ".join(f"{tally[kind]:3} {kind}" for kind in get_args(Standing))
                click.echo(f"{f'{code}/{name}.po':28} {counts}")
    for fault in check(Shelf(GAMES, lessons), found):
        click.echo(describe(fault))


def start_language(settings: Settings, code: str) -> bool:
    """Writes the files that the language lacks, and says whether there were any."""
    work = _work(settings, code)
    absent = (name for name in work.files if not work.path(name, settings.own_locales).exists())
    return _write(settings, ((work, name) for name in absent))


def _work(settings: Settings, code: str) -> Work:
    shelf = Shelf(GAMES, settings.lessons)
    return Work(find_strings(shelf), Locales(settings.locale_folders), code)


def _codes(folder: Path) -> list[str]:
    return [code for code, files in Locales([folder]).catalogues.items() if files]


def _write(settings: Settings, files: Iterable[tuple[Work, str]]) -> bool:
    faults, changed = [], False
    for fault in Shelf(GAMES, settings.lessons).faults:
        click.echo(f"Left out until it is mended: {describe(fault)}", err=True)
    for work, name in files:
        if work.is_template(name) and settings.own_locales != paths.LOCALES.resolve():
            continue
        path = work.path(name, settings.own_locales)
        try:
            if work.write(name, settings.own_locales):
                click.echo(f"Wrote {path}")
                changed = True
        except Unwritable as refusal:
            faults += refusal.faults
        except OSError as error:
            raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from None
    if faults:
        heading = "These files were left as they are, so that nothing in them is lost:"
        raise click.ClickException("\n".join([heading, *map(describe, faults)]))
    return changed
