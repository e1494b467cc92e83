"""Flags that several commands share. Each is also a `FIRSTTURN_*` variable."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

import click

from tutorial.i18n.codes import mistake_in, tidy_code
from tutorial.i18n.pseudo import PSEUDO_LANGUAGES
from tutorial.i18n.translator import in_english
from tutorial.settings import Settings

_Command = TypeVar("_Command", bound=Callable[..., None])

FOLDER = click.Path(file_okay=False, path_type=Path)
EXISTING_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def flag(name: str, summary: str, **settings: Any) -> Callable[[_Command], _Command]:
    variable = f"FIRSTTURN_{name.upper().replace('-', '_')}"
    return click.option(f"--{name}", envvar=variable, show_envvar=True, help=summary, **settings)


data = flag("data", "The data folder, for the database, lessons and languages.", type=FOLDER)
database = flag("database", "An SQLAlchemy URL, instead of SQLite in that folder.", metavar="URL")
locales = flag("locales", "A folder of languages, which win over ours.", type=EXISTING_FOLDER)
lessons = flag("lessons", "A folder of lessons, which win over ours.", type=EXISTING_FOLDER)
locales_to_write = flag("locales", "The folder of languages to write in.", type=FOLDER)
no_browser = flag("no-browser", "Do not open a browser.", is_flag=True)


def port(default: int) -> Callable[[_Command], _Command]:
    return flag("port", "0 takes any free one.", type=click.IntRange(0, 65535), default=default)


def _language_code(context: click.Context, parameter: click.Parameter, text: str) -> str:
    if mistake := mistake_in(text):
        raise click.BadParameter(in_english(mistake.message))
    tidy = tidy_code(text)
    if tidy is None or tidy in PSEUDO_LANGUAGES:
        raise click.BadParameter(f"“{text}” is not a language code such as de or pt-BR.")
    return tidy


code = click.argument("code", callback=_language_code)


def folders(*, to_write: bool) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The flags that say where languages and lessons are. The command gets them as `settings`."""

    def add_flags(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def run(data: Path | None, locales: Path | None, lessons: Path | None, **rest: Any) -> None:
            named = replace(Settings.from_environment(), data=data, locales=locales)
            command(settings=replace(named, lessons=lessons), **rest)

        return data((locales_to_write if to_write else locales)(lessons(run)))

    return add_flags
