"""`firstturn locale`"""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import get_args

import click

from tutorial.authoring.check import check
from tutorial.authoring.strings import BrokenSource, Strings, find_strings
from tutorial.authoring.work import Standing, Unwritable, Work
from tutorial.cli import options
from tutorial.core.message import SOURCE_LANGUAGE, Fault
from tutorial.games import GAMES
from tutorial.i18n.language import cldr
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import describe
from tutorial.lessons.index import LessonIndex
from tutorial.settings import Settings


@click.group()
def locale() -> None:
    """Start, refresh and report on translations."""


@locale.command()
@options.code
@options.folders(to_write=True)
def add(code: str, settings: Settings) -> None:
    """Start the PO files of the language CODE, such as de or pt-BR."""
    if not start_language(settings, code):
        click.echo(f"{code} is already there, in {settings.own_locales}, and was left as it is.")
        click.echo(f"To refresh it: {settings.command('locale', 'update')}")
        return
    if code == SOURCE_LANGUAGE:
        click.echo("Fill in only the strings that you want to reword.")
    else:
        click.echo(f"Start with interface.po and {GAMES[0].id}.po: they give a whole walkthrough.")
    if not cldr(code):
        click.echo(
            f"We know nothing of “{code}”. In each file's header, please set X-Language-Name,"
            " X-Text-Direction and Plural-Forms."
        )
    click.echo(f"To see each sentence on its page: {settings.command('translate', code)}")


@locale.command()
@options.folders(to_write=True)
def update(settings: Settings) -> None:
    """Merge changed source text into the PO files, keeping every translation."""
    works = _own_works(settings)
    _warn(settings)
    changed = _write(settings, _files(works))
    if any(work.moves.are_under_way for work in works):  # Now their old files can let them go.
        _write(settings, _files(_own_works(settings)), told=changed)
    if not changed:
        click.echo(f"Nothing to update in {settings.own_locales}.")


@locale.command()
@options.folders(to_write=False)
def status(settings: Settings) -> None:
    """Count what is done, missing, outdated and broken."""
    strings, found = _strings(settings), Locales(settings.locale_folders)
    click.echo(f"Your languages are in {settings.own_locales}")
    for code in found.menu:
        work = Work(strings, found, code)
        for name in work.files:
            if counts := _counts(work, name):
                click.echo(f"{f'{code}/{name}.po':28} {counts}")
        for file in found.catalogues[code]:
            if file.name not in strings.catalogues and not file.is_stray:
                click.echo(f"{file.path}: No lesson has this file. Name its folder with --lessons.")
    for fault in check(LessonIndex(GAMES, settings.lessons), found):
        click.echo(describe(fault))


def _counts(work: Work, name: str) -> str:
    if work.is_template(name):
        own = work.own_words(name)
        return f"{own:3} in your own words" if own else ""
    tally, reworded = work.tally(name), work.reworded(name)
    counts = ", ".join(f"{tally[kind]:3} {kind}" for kind in get_args(Standing))
    return counts + (f" (sources reworded since, still in use: {reworded})" if reworded else "")


def start_language(settings: Settings, code: str) -> bool:
    """Writes the files that the language lacks, and says whether there were any."""
    work = Work(_strings(settings), Locales(settings.locale_folders), code)
    _warn(settings)
    absent = (name for name in work.files if not work.path(name, settings.own_locales).exists())
    return bool(_write(settings, [(work, name) for name in absent]))


def _strings(settings: Settings) -> Strings:
    try:
        return find_strings(LessonIndex(GAMES, settings.lessons))
    except BrokenSource as broken:
        raise _refusal("Nothing was changed. First mend this lesson:", broken.faults) from None


def _own_works(settings: Settings) -> list[Work]:
    strings, found = _strings(settings), Locales(settings.locale_folders)
    codes = dict.fromkeys(code for code, _ in found.folders[0].files)
    return [Work(strings, found, code) for code in codes]


def _files(works: Iterable[Work]) -> Iterator[tuple[Work, str]]:
    return ((work, name) for work in works for name in work.files)


def _warn(settings: Settings) -> None:
    for fault in LessonIndex(GAMES, settings.lessons).broken:
        click.echo(f"Left out until it is mended: {describe(fault)}", err=True)
    for fault in Locales(settings.locale_folders).misplaced:
        click.echo(describe(fault), err=True)


def _write(
    settings: Settings, files: Iterable[tuple[Work, str]], told: Collection[Path] = ()
) -> list[Path]:
    """The files that changed. Each is announced, unless the user has been `told` of it."""
    faults, changed = [], []
    for work, name in files:
        path = work.path(name, settings.own_locales)
        try:
            if work.write(name, settings.own_locales):
                changed.append(path)
                if path not in told:
                    click.echo(f"Wrote {path}")
        except Unwritable as refusal:
            faults += refusal.faults
        except OSError as error:
            raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from None
    if faults:
        raise _refusal(
            "These files were left as they are, so that nothing in them is lost:", faults
        )
    return changed


def _refusal(heading: str, faults: Iterable[Fault]) -> click.ClickException:
    return click.ClickException("\n".join([heading, *map(describe, faults)]))
