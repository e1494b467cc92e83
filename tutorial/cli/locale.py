"""`firstturn locale`"""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import get_args

import click

from tutorial.authoring.check import check
from tutorial.authoring.language_files import LanguageFiles, Status, Unwritable
from tutorial.authoring.strings import BrokenSource, Strings, find_strings
from tutorial.cli import options
from tutorial.core.message import SOURCE_LANGUAGE, Fault
from tutorial.discovery import installed_games
from tutorial.i18n.folders import locale_folders
from tutorial.i18n.language import cldr
from tutorial.i18n.locales import Locales
from tutorial.i18n.packages import belongs_in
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
    elif belongs_in(settings.own_locales, game=None):
        first = installed_games()[0].id
        click.echo(f"Start with interface.po and {first}.po: they give a whole walkthrough.")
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
    languages = _own_languages(settings)
    _warn(settings)
    changed = _write(settings, _files(settings, languages))
    if any(
        language.moved.are_under_way for language in languages
    ):  # Now their old files can let them go.
        _write(settings, _files(settings, _own_languages(settings)), told=changed)
    if not changed:
        click.echo(f"Nothing to update in {settings.own_locales}.")


@locale.command()
@options.folders(to_write=False)
def status(settings: Settings) -> None:
    """Count what is done, missing, outdated and broken."""
    strings, found = _strings(settings), _locales(settings)
    click.echo(f"Your languages are in {settings.own_locales}")
    for code in found.menu:
        language = LanguageFiles(strings, found, code)
        for name in language.catalogues:
            if counts := _counts(language, name):
                click.echo(f"{f'{code}/{name}.po':28} {counts}")
        for file in found.catalogues(code):
            if file.name not in strings.catalogues and not file.is_misnamed:
                click.echo(f"{file.path}: No lesson has this file. Name its folder with --lessons.")
    for fault in check(_lessons(settings), found):
        click.echo(describe(fault))


def _counts(language: LanguageFiles, name: str) -> str:
    if language.is_template(name):
        own = language.own_words(name)
        return f"{own:3} in your own words" if own else ""
    tally, reworded = language.tally(name), language.reworded(name)
    counts = ", ".join(f"{tally[kind]:3} {kind}" for kind in get_args(Status))
    return counts + (f" (sources reworded since, still in use: {reworded})" if reworded else "")


def start_language(settings: Settings, code: str) -> bool:
    """Writes the files that the language lacks, and says whether there were any."""
    language = LanguageFiles(_strings(settings), _locales(settings), code)
    _warn(settings)
    files = _files(settings, [language])
    absent = (pair for pair in files if not language.path(pair[1], settings.own_locales).exists())
    return bool(_write(settings, absent))


def _lessons(settings: Settings) -> LessonIndex:
    return LessonIndex(installed_games(), settings.own_lessons)


def _locales(settings: Settings) -> Locales:
    return Locales(locale_folders(settings.own_locales))


def _strings(settings: Settings) -> Strings:
    try:
        return find_strings(_lessons(settings))
    except BrokenSource as broken:
        raise _refusal("Nothing was changed. First mend this lesson:", broken.faults) from None


def _own_languages(settings: Settings) -> list[LanguageFiles]:
    strings, found = _strings(settings), _locales(settings)
    return [LanguageFiles(strings, found, code) for code in found.folders[0].files]


def _files(
    settings: Settings, languages: Iterable[LanguageFiles]
) -> Iterator[tuple[LanguageFiles, str]]:
    return (
        (language, name)
        for language in languages
        for name in language.names_in(settings.own_locales)
    )


def _warn(settings: Settings) -> None:
    lessons, folder = _lessons(settings), settings.own_locales
    for game, faults in lessons.broken_outside.items():
        if belongs_in(folder, game) and not belongs_in(folder, None):  # It is that game's own.
            raise _refusal("Nothing was changed. First mend this lesson:", faults)
    for fault in (*lessons.of_other_packages, *lessons.broken):
        click.echo(f"Left out until it is mended: {describe(fault)}", err=True)
    for fault in _locales(settings).misplaced:
        click.echo(describe(fault), err=True)


def _write(
    settings: Settings, files: Iterable[tuple[LanguageFiles, str]], told: Collection[Path] = ()
) -> list[Path]:
    """The files that changed. Each is announced, unless the user has been `told` of it."""
    faults, changed = [], []
    for language, name in files:
        path = language.path(name, settings.own_locales)
        try:
            if language.write(name, settings.own_locales):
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
