"""Whether rows have changed since they were read, asked of many at once."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from sqlalchemy import Column, Executable, bindparam, select

from tutorial.store.database import Database


class Version(NamedTuple):
    """How far a counter had got when its row was read. Any table with one key column will do."""

    counter: Column[int]
    row: str  # Its primary key.
    value: int
    is_sole: bool = False  # The row has no other counter, so any change to it is to this one.


def outdated(database: Database, versions: Collection[Version]) -> set[Version]:
    """Those whose counter has moved, or whose row is gone. It takes one query for each table."""
    found: set[Version] = set()
    with database.transaction() as connection:
        for table in {version.counter.table for version in versions}:
            asked = [version for version in versions if version.counter.table is table]
            places, query = _reading(frozenset(version.counter for version in asked))
            keys = list({version.row for version in asked})
            rows = {row[0]: row for row in connection.execute(query, {"rows": keys}).all()}
            found.update(
                v for v in asked if v.row not in rows or rows[v.row][places[v.counter]] != v.value
            )
    return found


@cache
def _reading(counters: frozenset[Column[int]]) -> tuple[dict[Column[int], int], Executable]:
    """A query for the counters of one table, and the place of each in its rows."""
    places = {counter: place for place, counter in enumerate(counters, 1)}
    (key,) = next(iter(counters)).table.primary_key
    return places, select(key, *places).where(key.in_(bindparam("rows", expanding=True)))
