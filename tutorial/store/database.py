"""The database, opened and migrated when it can be: lessons do not wait for it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection as SqliteConnection

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import SQLAlchemyError

FILE_NAME = "firstturn.sqlite3"


def now() -> datetime:
    """In UTC, as every time is stored."""
    return datetime.now(UTC).replace(tzinfo=None, microsecond=0)


class DatabaseDown(Exception):
    """Its text names the cause."""


class Database:
    def __init__(self, folder: Path, url: str | None = None) -> None:
        """SQLite in the folder, unless there is a URL."""
        self._folder = folder
        self._url = url
        self._engine: Engine | None = None
        self._opening = threading.Lock()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._open().begin() as connection:
                yield connection
        except (SQLAlchemyError, CommandError, OSError, ImportError) as error:
            # The driver's own error, because SQLAlchemy's quotes the statement and its values.
            raise DatabaseDown(str(getattr(error, "orig", None) or error)) from error

    def migrate(self) -> None:
        with self.transaction():
            pass

    def _open(self) -> Engine:
        with self._opening:
            if self._engine is None:
                if not self._url:
                    self._folder.mkdir(parents=True, exist_ok=True)
                url = self._url or URL.create("sqlite", database=str(self._folder / FILE_NAME))
                engine = create_engine(url, pool_pre_ping=True)
                if engine.dialect.name == "sqlite":
                    event.listen(engine, "connect", _tune_sqlite)
                _upgrade(engine)
                self._engine = engine
            return self._engine


def _tune_sqlite(connection: SqliteConnection, _: object) -> None:
    # With a write-ahead log, a class's polls never wait for a vote to be written.
    for setting in ("busy_timeout = 15000", "journal_mode = WAL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {setting}")


def _upgrade(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "tutorial.store:migrations")
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            # Its driver would commit each schema change alone, and a crash could leave half.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
