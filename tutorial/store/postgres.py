"""Connections to PostgreSQL, none of which waits for ever."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from math import ceil
from time import monotonic, sleep
from typing import Any

import psycopg
from psycopg.pq import TransactionStatus
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import InvalidatePoolError, SQLAlchemyError
from sqlalchemy.pool import ConnectionPoolEntry

_POOL_SIZE = 15  # Each is opened when it is first needed, and then kept.
_LISTEN_SECONDS = 1.0  # Between a listener's checks that its connection is alive and still wanted.


class _Watchdog:
    """Hangs up on a server that is too long over one answer.

    No setting of libpq's ends the wait for a frozen server, whose kernel still answers."""

    def __init__(self, connection: psycopg.Connection[Any], timeout: float) -> None:
        self._connection, self._timeout = connection, timeout
        self._has_hung_up = False
        self.reset()
        threading.Thread(target=self._watch, name="watchdog", daemon=True).start()

    def reset(self) -> None:
        """To be called before each question."""
        self._deadline = monotonic() + self._timeout

    def explain(self) -> None:
        """Raises `TimeoutError` if it was this that broke the connection."""
        if self._has_hung_up:
            raise TimeoutError(f"PostgreSQL did not answer in {self._timeout:g} seconds")

    def _watch(self) -> None:
        link = self._connection.pgconn
        with suppress(psycopg.OperationalError, OSError):  # It was closed meanwhile.
            while not self._connection.closed:
                if (
                    link.transaction_status == TransactionStatus.ACTIVE
                    and monotonic() > self._deadline
                ):
                    self._has_hung_up = True
                    with socket.socket(fileno=socket.dup(link.socket)) as line:
                        line.shutdown(socket.SHUT_RDWR)
                sleep(self._timeout / 10)


def engine(url: URL, timeout: float) -> Engine:
    made = create_engine(
        url, pool_size=_POOL_SIZE, max_overflow=0, pool_use_lifo=True, pool_timeout=timeout
    )

    @event.listens_for(made, "do_connect")
    def connect(
        _: object, entry: ConnectionPoolEntry, arguments: Any, options: dict[str, Any]
    ) -> psycopg.Connection[Any]:
        defaults: dict[str, Any] = {"connect_timeout": ceil(timeout), "client_encoding": "utf8"}
        connection = psycopg.connect(*arguments, **defaults | options)
        entry.info["watchdog"] = _Watchdog(connection, timeout)
        # Or a process that froze would hold its class's row, and those who gave up would pile up.
        for setting in ("idle_in_transaction_session_timeout", "statement_timeout"):
            connection.execute(f"SET {setting} = {ceil(timeout * 3000)}")
        connection.commit()
        return connection

    @event.listens_for(made, "checkout")
    def ping(connection: psycopg.Connection[Any], entry: ConnectionPoolEntry, _: object) -> None:
        """The pool's own ping would come before the watchdog is reset."""
        entry.info["watchdog"].reset()
        try:
            connection.execute("")
        except psycopg.Error as error:
            entry.info["watchdog"].explain()  # Or the pool would wait again, for a new connection.
            raise InvalidatePoolError from error

    @event.listens_for(made, "before_cursor_execute")
    @event.listens_for(made, "commit")
    @event.listens_for(made, "rollback")
    def reset(connection: Connection, *_: object) -> None:
        if not connection.invalidated:
            connection.info["watchdog"].reset()

    @event.listens_for(made, "handle_error")
    def explain(failure: ExceptionContext) -> None:
        if failure.connection and not failure.connection.invalidated:
            failure.connection.info["watchdog"].explain()

    return made


def listen(
    engine: Engine, channel: str, hear: Callable[[str], None], stop: threading.Event
) -> None:
    """Calls `hear` with each NOTIFY's payload, until `stop` is set or the connection fails."""
    with suppress(SQLAlchemyError, psycopg.Error, OSError), engine.connect() as connection:
        driver: Any = connection.connection.driver_connection
        try:
            while not stop.is_set():
                connection.exec_driver_sql(f"LISTEN {channel}")
                connection.commit()
                for notice in driver.notifies(timeout=_LISTEN_SECONDS):
                    hear(notice.payload)
        finally:
            connection.invalidate()  # Back in the pool, it would go on collecting them.
