"""`firstturn feedback` and `firstturn prune`"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO

import click

from tutorial.cli import options
from tutorial.settings import Settings
from tutorial.store.database import Database, DatabaseDown
from tutorial.store.expiry import prune_classes, prune_drafts, prune_games
from tutorial.store.feedback import feedback_csv
from tutorial.store.rate_limits import prune_counts

_TIMEOUT = 60  # Seconds. These commands go through whole tables, and no page waits for them.


@click.command()
@options.data
@options.database
@options.flag(
    "output",
    "Write to this file. PowerShell 5 garbles what is redirected with >.",
    type=click.File("wb", lazy=True),
    default="-",
    metavar="FILE",
)
def feedback(data: Path | None, database: str | None, output: BinaryIO) -> None:
    """Print the ratings and comments as CSV. Times are UTC."""
    with _opened(data, database) as opened:
        table = feedback_csv(opened)
    output.write(table)


@click.command()
@options.data
@options.database
def prune(data: Path | None, database: str | None) -> None:
    """Delete expired classes and drafts, and games that have not been played for long."""
    with _opened(data, database) as opened:
        click.echo(f"Old games deleted: {prune_games(opened)}")
        click.echo(f"Expired drafts deleted: {prune_drafts(opened)}")
        click.echo(f"Expired classes deleted: {prune_classes(opened)}")
        prune_counts(opened)


@contextmanager
def _opened(data: Path | None, url: str | None) -> Iterator[Database]:
    try:
        with closing(Database(Settings(data).data_folder, url, _TIMEOUT)) as opened:
            yield opened
    except DatabaseDown as error:
        raise click.ClickException(f"The database cannot be used: {error}") from None
