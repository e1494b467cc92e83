"""`firstturn feedback`"""

import csv
import io
from dataclasses import astuple, fields
from pathlib import Path

import click

from tutorial.cli import options
from tutorial.settings import Settings
from tutorial.store.database import Database, DatabaseDown
from tutorial.store.feedback import Feedback, all_feedback


@click.command()
@options.data
@options.database
def feedback(data: Path | None, database: str | None) -> None:
    """Print the ratings and comments as CSV. Times are UTC."""
    try:
        rows = all_feedback(Database(Settings(data).data_folder, database))
    except DatabaseDown as error:
        raise click.ClickException(f"The database cannot be read: {error}") from None
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(field.name for field in fields(Feedback))
    writer.writerows(map(_cell, astuple(row)) for row in rows)
    # Excel takes a file for UTF-8 only if it begins with a byte order mark; ASCII needs none.
    text = table.getvalue()
    click.echo(text.encode("utf-8" if text.isascii() else "utf-8-sig"), nl=False)


def _cell(value: object) -> object:
    """A comment stays text: it runs no formula in a spreadsheet and no escape in a terminal."""
    if not isinstance(value, str):
        return value
    text = "".join(
        c for c in value if c in "\n\t" or not ("\0" <= c < " " or "\x7f" <= c <= "\x9f")
    )
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
