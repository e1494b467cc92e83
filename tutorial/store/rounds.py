"""Rounds of games between a class's pupils. A result is kept here, since its game is pruned."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import insert, select, update

from tutorial.store.classes import Class, change_class, lock_if_unchanged
from tutorial.store.database import Database, now
from tutorial.store.games import StoredGame
from tutorial.store.tables import games, pairings, rounds

ROUND_LIMIT = 300
COMPUTER = -1  # In place of a pupil's id, as is `pupils.REMOVED`.

Result: TypeAlias = Literal["first", "second", "tie", "unplayed"]


class Round(NamedTuple):
    code: str
    number: int  # The class's version at the time.
    game: str
    started: datetime
    minutes: int


class Pairing(NamedTuple):
    code: str
    round: int
    number: int  # Of the table, from 1.
    first: int  # The id of the pupil in seat 0.
    second: int
    game_id: str
    result: Result | None = None


def begin_round(
    database: Database, klass: Class, round: Round, tables: Sequence[tuple[Pairing, StoredGame]]
) -> bool:
    """False, with nothing written, if the teacher has done anything since the class was read."""
    with database.transaction(announce=klass.code) as connection:
        if not lock_if_unchanged(connection, klass):
            return False
        connection.execute(insert(rounds).values(round._asdict()))
        connection.execute(insert(games), [asdict(game) for _, game in tables])
        connection.execute(insert(pairings), [pairing._asdict() for pairing, _ in tables])
        change_class(connection, klass.code, round=round.number, led=now())
    return True


def rounds_of(database: Database, code: str) -> list[Round]:
    """The earliest first."""
    query = select(rounds).where(rounds.c.code == code).order_by(rounds.c.number)
    with database.transaction() as connection:
        return list(map(Round._make, connection.execute(query)))


def pairings_of(database: Database, code: str, since: int = 0) -> list[Pairing]:
    """Of that round and all later ones, in their order."""
    query = select(pairings).where(pairings.c.code == code, pairings.c.round >= since)
    with database.transaction() as connection:
        rows = connection.execute(query.order_by(pairings.c.round, pairings.c.number))
        return list(map(Pairing._make, rows))


def keep_result(database: Database, code: str, game_id: str, result: Result) -> None:
    still_open = update(pairings).filter_by(code=code, game_id=game_id, result=None)
    with database.transaction() as connection:
        connection.execute(still_open.values(result=result))
