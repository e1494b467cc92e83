"""`firstturn replay`"""

from typing import BinaryIO

import click

from tutorial.core.message import Problem
from tutorial.core.text import decode
from tutorial.games.lost_cities import records, scoring
from tutorial.i18n.translator import in_english

SIZE_LIMIT_MB = 64


@click.command()
@click.argument("file", type=click.File("rb"))
def replay(file: BinaryIO) -> None:
    """Print the two scores of each Lost Cities record in FILE (- for standard input)."""
    place = name = getattr(file, "name", "<stdin>")
    try:
        text = decode(file.read(SIZE_LIMIT_MB * 2**20 + 1), limit=SIZE_LIMIT_MB)
        for number, line in enumerate(text.split("\n"), 1):
            if line.strip():
                place = f"{name}, line {number}"
                first, second = map(scoring.score, records.replay(line).played)
                click.echo(f"{first} {second}")
    except Problem as problem:
        raise click.ClickException(f"{place}: {in_english(problem.message)}") from None
