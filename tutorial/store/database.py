"""The database, opened and migrated when it can be: lessons do not wait for it."""

import errno
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from time import monotonic

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, Table, func, make_url, select
from sqlalchemy.dialects.postgresql import Insert as PostgresInsert
from sqlalchemy.dialects.sqlite import Insert as SqliteInsert
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from tutorial.store import sqlite

FILE_NAME = "firstturn.sqlite3"
TIMEOUT = 3.0  # Seconds that a request waits for one answer.
PAUSE = 2.0  # Seconds without a try, after a wait in vain.

_CHANNEL = "firstturn"
_MIGRATING = threading.Lock()  # Alembic keeps its state in globals.
_MIGRATION_LOCKS = {
    # Also because its driver would commit each schema change alone, and a crash could leave half.
    "sqlite": "BEGIN IMMEDIATE",
    "postgresql": "SELECT pg_advisory_xact_lock(hashtext('firstturn migration'))",
}


def now() -> datetime:
    """In UTC, as every time is stored."""
    return datetime.now(UTC).replace(tzinfo=None, microsecond=0)


class DatabaseDown(Exception):
    """Its text names the cause, and holds no password and nothing that is stored."""


class DiskFull(DatabaseDown):
    pass


class NewerDatabase(DatabaseDown):
    pass


class Database:
    def __init__(self, folder: Path, url: str | None = None, timeout: float = TIMEOUT) -> None:
        """SQLite in the folder, unless there is a URL."""
        self._folder, self._url, self._timeout = folder, url, timeout
        self._engine: Engine | None = None
        self._is_migrated = False
        self._hang: str | None = None  # The latest failure, if it was a slow one.
        self._next_try = 0.0
        self._subscribers: list[Callable[[str], None]] = []

    @property
    def file(self) -> Path | None:
        """Where it is, if it is SQLite."""
        if not self._url:
            return self._folder / FILE_NAME
        with suppress(DatabaseDown):
            url = _read_url(self._url)
            if url.drivername == "sqlite" and url.database:
                return Path(url.database)
        return None

    @contextmanager
    def transaction(self, *, announce: str | None = None) -> Iterator[Connection]:
        """Commits at its end, or raises `DatabaseDown`. Subscribers are then told `announce`,
        which is the key of the row that has changed.

        While the database hangs, one thread waits for it and the rest are free for lessons."""
        began = monotonic()
        if hang := self._hang:
            if began < self._next_try:
                raise DatabaseDown(hang)
            self._next_try = began + 5 * self._timeout
        try:
            with self._open().begin() as connection:
                yield connection
                if announce and connection.dialect.name == "postgresql":
                    connection.execute(select(func.pg_notify(_CHANNEL, announce)))
        except (SQLAlchemyError, OSError) as error:
            failure = _explained(error)
            self._hang = str(failure) if monotonic() - began > self._timeout / 2 else None
            self._next_try = monotonic() + PAUSE
            raise failure from None
        except DatabaseDown:
            self._hang = None
            raise
        self._hang = None
        if announce:
            self._tell_subscribers(announce)

    def subscribe(self, subscriber: Callable[[str], None]) -> None:
        """It is called, on any thread, with the key of each row whose change is announced."""
        self._subscribers.append(subscriber)

    def listen(self, stop: threading.Event) -> None:
        """Passes on what other processes announce, through any outage, until `stop` is set.

        SQLite carries no announcements, so there it returns at once."""
        while not stop.is_set():
            with suppress(DatabaseDown):
                with self.transaction() as connection:
                    engine = connection.engine
                if engine.dialect.name == "sqlite":
                    return
                from tutorial.store import postgres

                postgres.listen(engine, _CHANNEL, self._tell_subscribers, stop)
            stop.wait(PAUSE)

    def migrate(self) -> None:
        with self.transaction():
            pass
        self.close()  # A server may fork next, and its workers must not share a connection.

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()

    def _tell_subscribers(self, row: str) -> None:
        for subscriber in self._subscribers:
            subscriber(row)

    def _open(self) -> Engine:
        engine = self._engine = self._engine or self._create_engine()
        if not self._is_migrated:
            _upgrade(engine)
            self._is_migrated = True
        return engine

    def _create_engine(self) -> Engine:
        if self._url:
            url = _read_url(self._url)
        else:
            self._folder.mkdir(parents=True, exist_ok=True)
            url = URL.create("sqlite", database=str(self._folder / FILE_NAME))
        if url.get_backend_name() == "sqlite":
            return sqlite.engine(url, self._timeout)
        try:
            from tutorial.store import postgres
        except ImportError:
            raise DatabaseDown(
                "PostgreSQL needs its driver. Install First Turn with the postgres extra, or run:"
                ' pip install "psycopg[binary]"'
            ) from None
        return postgres.engine(url, self._timeout)


def upsert(connection: Connection, table: Table) -> PostgresInsert | SqliteInsert:
    """An insert that takes `on_conflict_do_…`, and whose `rowcount` says whether it wrote."""
    insert = SqliteInsert(table) if connection.dialect.name == "sqlite" else PostgresInsert(table)
    return insert.execution_options(preserve_rowcount=True)


def _read_url(text: str) -> URL:
    """A URL that is misread puts its password where an error would quote it."""
    try:
        url = make_url(text)
        kind = url.get_backend_name()
        if kind in ("postgresql", "postgres") and text.count("@") < 2:
            return url.set(drivername="postgresql+psycopg")
        if kind == "sqlite" and url.database not in (None, "", ":memory:"):
            return url.set(drivername="sqlite")
    except (ArgumentError, ValueError):
        pass
    raise DatabaseDown(
        "Its URL must be postgresql://user:password@host/name or sqlite:///file."
        " In a password, write @ as %40."
    )


def _upgrade(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "tutorial.store:migrations")
    with engine.begin() as connection:
        connection.exec_driver_sql(_MIGRATION_LOCKS[engine.dialect.name])
        found = MigrationContext.configure(connection).get_current_revision()
        with _MIGRATING:
            known = {s.revision for s in ScriptDirectory.from_config(config).walk_revisions()}
            if found and found not in known:
                raise NewerDatabase(
                    f"A newer First Turn has used it (format {found}). Upgrade this one, or"
                    " restore a backup. Nothing was changed."
                )
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def _explained(error: Exception) -> DatabaseDown:
    # The first line of the driver's own error: later ones, and SQLAlchemy's, quote stored values.
    cause = getattr(error, "orig", None) or error
    codes = {getattr(cause, name, None) for name in ("errno", "sqlite_errorname", "sqlstate")}
    kind = DiskFull if codes & {errno.ENOSPC, "SQLITE_FULL", "53100"} else DatabaseDown
    return kind(str(cause).partition("\n")[0])
