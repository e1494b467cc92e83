"""Connections to SQLite."""

import sqlite3
from time import monotonic, sleep

from sqlalchemy import URL, Engine, create_engine, event


def engine(url: URL, timeout: float) -> Engine:
    # Writers take turns in no order, so on a slow disk a vote may wait for a whole class's.
    patience = 5 * timeout
    made = create_engine(url, connect_args={"timeout": patience})

    @event.listens_for(made, "connect")
    def tune(connection: sqlite3.Connection, _: object) -> None:
        _use_write_ahead_log(connection, monotonic() + patience)
        # FULL: a commit is on the disk before it is acknowledged. Builds differ in their default.
        for setting in ("synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {setting}")

    return made


def _use_write_ahead_log(connection: sqlite3.Connection, deadline: float) -> None:
    """With it, polls never wait for a vote. The switch to it ignores the busy timeout."""
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or monotonic() > deadline:
                raise
            sleep(0.01)
