"""Counts for rate limits, kept here so that every process sees the same ones."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import ColumnElement, Connection, and_, case, delete, or_, select

from tutorial.store.database import Database, now, upsert
from tutorial.store.tables import tallies

LONGEST_PERIOD = timedelta(hours=1)
_SKEW = timedelta(seconds=5)  # Between the clocks of servers that share a database.


@dataclass(frozen=True)
class Allowance:
    """Its period runs from the first use, and then the count starts again."""

    whose: str
    most: int
    period: timedelta  # LONGEST_PERIOD at most.

    @property
    def key(self) -> str:
        return hashlib.sha256(f"{self.whose!a} {self.period}".encode()).hexdigest()


def any_spent(database: Database, allowances: Iterable[Allowance]) -> bool:
    spent = [
        and_(tallies.c.key == each.key, tallies.c.used >= each.most, ~_is_over(each.period))
        for each in allowances
    ]
    with database.transaction() as connection:
        return connection.execute(select(tallies.c.key).where(or_(*spent))).first() is not None


def spend(database: Database, allowances: Iterable[Allowance]) -> bool:
    """Uses one of each. False if any had none left."""
    with database.transaction() as connection:
        # In one order everywhere, so that two requests never wait for each other's rows.
        spent = [_spend(connection, each) for each in sorted(allowances, key=lambda a: a.key)]
        _delete_expired(connection)
    return all(spent)


def prune_counts(database: Database) -> None:
    with database.transaction() as connection:
        _delete_expired(connection)


def _spend(connection: Connection, allowance: Allowance) -> bool:
    first = {"used": 1, "expires": now() + allowance.period}
    over = _is_over(allowance.period)
    again = {
        "used": case((over, 1), else_=tallies.c.used + 1),
        "expires": case((over, first["expires"]), else_=tallies.c.expires),
    }
    counting = (
        upsert(connection, tallies)
        .values(key=allowance.key, **first)
        .on_conflict_do_update(
            index_elements=["key"], set_=again, where=over | (tallies.c.used < allowance.most)
        )
    )
    return connection.execute(counting).rowcount == 1


def _is_over(period: timedelta) -> ColumnElement[bool]:
    """An end that is more than a period away was set before the clock was put back."""
    return (tallies.c.expires <= now()) | (tallies.c.expires > now() + period + _SKEW)


def _delete_expired(connection: Connection) -> None:
    expired = select(tallies.c.key).where(_is_over(LONGEST_PERIOD))
    unused = expired.with_for_update(skip_locked=True)
    connection.execute(delete(tallies).where(tallies.c.key.in_(unused)))
