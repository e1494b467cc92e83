"""Deletes what has expired, in batches so small that no vote waits long for one."""

import threading
import time
from contextlib import closing, suppress
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Table, delete, select

from tutorial.store import games, rate_limits, tables
from tutorial.store.database import Database, DatabaseDown, now

BATCH = 20  # Rows. A class takes its pupils and their answers with it.
CLOCK_DOUBT = timedelta(days=15)  # How fast the clock may be when a server starts.
_PAUSE_SECONDS = 0.1  # Between batches: the longest that a writer sleeps on SQLite's lock.
_FIRST_SWEEP_SECONDS, _SWEEP_SECONDS = 5, 3600


def prune_classes(database: Database) -> int:
    """Takes the clock at its word. Gives how many were deleted, as `prune_games` does."""
    return _delete(database, tables.classes, tables.classes.c.expires <= now())


def prune_games(database: Database) -> int:
    return _delete(database, tables.games, tables.games.c.touched <= now() - games.LIFETIME)


def prune_drafts(database: Database, by: datetime | None = None) -> int:
    drafts = tables.drafts.c
    return _delete(
        database, tables.drafts, (drafts.expires <= (by or now())) & drafts.published.is_(None)
    )


def sweep(database: Database, started: datetime, uptime: timedelta) -> None:
    """Deletes expired classes and drafts unasked, and so without trusting the clock.

    A jump forward since `started` is ignored. A class that expired during `uptime` goes at once.
    One that seemed expired from the start may be running under a fast clock, so it gets longer.
    """
    present, expires = min(now(), started + uptime), tables.classes.c.expires
    seen_to_expire = expires.between(started, present)
    _delete(database, tables.classes, seen_to_expire | (expires < present - CLOCK_DOUBT))
    prune_drafts(database, by=present - CLOCK_DOUBT)
    rate_limits.prune_counts(database)


def sweep_in_background(database: Database) -> None:
    """Every hour while this process lives. It closes the database in between: give it its own."""
    started, began = now(), time.monotonic()

    def keep_sweeping() -> None:
        time.sleep(_FIRST_SWEEP_SECONDS)
        while True:
            with closing(database), suppress(DatabaseDown):  # Requests report an outage.
                sweep(database, started, timedelta(seconds=time.monotonic() - began))
            time.sleep(_SWEEP_SECONDS)

    threading.Thread(target=keep_sweeping, name="expiry", daemon=True).start()


def _delete(database: Database, table: Table, expired: ColumnElement[bool]) -> int:
    (key,) = table.primary_key
    batch = select(key).where(expired).limit(BATCH).with_for_update(skip_locked=True)
    total = 0
    while True:
        with database.transaction() as connection:
            deleted = connection.execute(delete(table).where(key.in_(batch))).rowcount
        total += deleted
        if deleted < BATCH:
            return total
        time.sleep(_PAUSE_SECONDS)
