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


def outdated(database: Database, versions: Collection[Version]) -> set[Version]:
    """Those whose counter has moved, or whose row is gone. It takes one query for each table."""
    current: set[Version] = set()
    with database.transaction() as connection:
        for table in {version.counter.table for version in versions}:
            asked = [version for version in versions if version.counter.table is table]
            counters, query = _reading(frozenset(version.counter for version in asked))
            rows = list({version.row for version in asked})
            for row, *values in connection.execute(query, {"rows": rows}).all():
                current.update(Version(c, row, v) for c, v in zip(counters, values, strict=True))
    return set(versions) - current


@cache
def _reading(counters: frozenset[Column[int]]) -> tuple[list[Column[int]], Executable]:
    """The counters of one table, in the order in which the query gives them."""
    columns = list(counters)
    (key,) = columns[0].table.primary_key
    return columns, select(key, *columns).where(key.in_(bindparam("rows", expanding=True)))
