"""Flags that several commands share. Each is also a `FIRSTTURN_*` variable."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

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
