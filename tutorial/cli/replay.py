"""`firstturn replay` and `firstturn hint`"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import click

from tutorial.core.game import Refusal
from tutorial.core.message import Problem
from tutorial.core.text import decode, read_text
from tutorial.games.lost_cities import coach, records, rules, scoring
from tutorial.games.lost_cities.moves import Play
from tutorial.games.lost_cities.rules import Match
from tutorial.i18n.translator import in_english

SIZE_LIMIT_MB = 64


@click.command()
@click.argument("file", type=click.File("rb"))
def replay(file: BinaryIO) -> None:
    """Print the two scores of each Lost Cities record in FILE (- for standard input)."""
    name = getattr(file, "name", "<stdin>")
    with _faults_at(name):
        text = read_text(file, limit=SIZE_LIMIT_MB)
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            with _faults_at(f"{name}, line {number}"):
                click.echo(" ".join(str(scoring.score(p)) for p in records.replay(line).played))


@click.command()
def hint() -> None:
    """Answer each unfinished Lost Cities record on standard input with the coach's best turn."""
    lines = iter(lambda: sys.stdin.buffer.readline(SIZE_LIMIT_MB * 2**20 + 1), b"")
    for number, data in enumerate(lines, 1):
        with _faults_at(f"<stdin>, line {number}"):
            if line := decode(data, limit=SIZE_LIMIT_MB).strip():
                click.echo(_best_turn(records.replay(line)))


def _best_turn(match: Match) -> str:
    if refusal := rules.out_of_order(match, Play):
        raise click.ClickException(in_english(refusal.reason))
    lay = coach.advise(coach.sight(match, match.mover)).move
    laid = rules.apply(match, lay)
    assert not isinstance(laid, Refusal)
    return records.turn_text(lay, coach.advise(coach.sight(laid, laid.mover)).move)


@contextmanager
def _faults_at(place: str) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise click.ClickException(f"{place}: {in_english(problem.message)}") from None
    except click.ClickException as error:
        raise click.ClickException(f"{place}: {error.message}") from None
