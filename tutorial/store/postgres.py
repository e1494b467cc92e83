"""Connections to PostgreSQL, none of which waits for ever."""

from math import ceil
from typing import Any

import psycopg
from psycopg.pq import TransactionStatus
from sqlalchemy import URL, Engine, create_engine, event


class _Connection(psycopg.Connection[Any]):
    """No setting of libpq's ends the wait for a frozen server, whose kernel still answers."""

    timeout: float

    def wait(self, *arguments: Any, **options: Any) -> Any:
        try:
            return super().wait(*arguments, **{**options, "timeout": self.timeout})
        except psycopg.OperationalError:
            if self.pgconn.transaction_status != TransactionStatus.ACTIVE:
                raise
            self.close()
            # Not the driver's error, after which the pool would wait again, for a new connection.
            raise TimeoutError(f"PostgreSQL did not answer in {self.timeout:g} seconds") from None


def engine(url: URL, timeout: float) -> Engine:
    made = create_engine(url, pool_pre_ping=True, pool_timeout=timeout)

    @event.listens_for(made, "do_connect")
    def connect(_: object, __: object, arguments: Any, options: dict[str, Any]) -> _Connection:
        defaults: dict[str, Any] = {"connect_timeout": ceil(timeout), "client_encoding": "utf8"}
        connection = _Connection.connect(*arguments, **defaults | options)
        connection.timeout = timeout
        # Or a process that froze would hold its class's row, and those who gave up would pile up.
        for setting in ("idle_in_transaction_session_timeout", "statement_timeout"):
            connection.execute(f"SET {setting} = {ceil(timeout * 3000)}")
        connection.commit()
        return connection

    return made
