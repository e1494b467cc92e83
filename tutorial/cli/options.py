"""Flags that several commands share. Each is also a `FIRSTTURN_*` variable."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import click

from tutorial import paths
from tutorial.i18n.language import tidy_code
from tutorial.i18n.pseudo import PSEUDO_LANGUAGES
from tutorial.settings import Settings

_Command = TypeVar("_Command", bound=Callable[..., None])

FOLDER = click.Path(file_okay=False, path_type=Path)
EXISTING_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def flag(name: str, summary: str, **settings: Any) -> Callable[[_Command], _Command]:
    variable = f"FIRSTTURN_{name.upper().replace('-', '_')}"
    return click.option(f"--{name}", envvar=variable, show_envvar=True, help=summary, **settings)


data = flag("data", "Where the database is kept; by default, your user's data folder.", type=FOLDER)
database = flag("database", "An SQLAlchemy URL, instead of SQLite in that folder.", metavar="URL")
locales = flag("locales", "A folder of languages, which win over ours.", type=EXISTING_FOLDER)
lessons = flag("lessons", "A folder of lessons, which win over ours.", type=EXISTING_FOLDER)
locales_to_write = flag("locales", "The folder of languages to write in.", type=FOLDER)
no_browser = flag("no-browser", "Do not open a browser.", is_flag=True)


def port(default: int) -> Callable[[_Command], _Command]:
    return flag("port", "0 takes any free one.", type=click.IntRange(0, 65535), default=default)


def _language_code(context: click.Context, parameter: click.Parameter, text: str) -> str:
    tidy = tidy_code(text)
    if tidy is None or tidy in PSEUDO_LANGUAGES:
        raise click.BadParameter(f"“{text}” is not a language code such as de or pt-BR.")
    return tidy


code = click.argument("code", callback=_language_code)


def for_translating(locales: Path | None, lessons: Path | None) -> Settings:
    """With no folder named, a checkout's translators work on the shipped files."""
    folder = locales or (paths.LOCALES if paths.IN_CHECKOUT else None)
    return replace(Settings.from_environment(), locales=folder, lessons=lessons)
