"""A PostgreSQL that freezes at any point is given up on, and one that is only busy is not."""

import time
from contextlib import ExitStack, closing

import pytest

from tests.store.test_outages import frozen
from tutorial.store.database import Database, DatabaseDown
from tutorial.store.feedback import all_feedback

TIMEOUT = 1


@pytest.fixture
def database(postgres, tmp_path, monkeypatch):
    monkeypatch.setattr("tutorial.store.database.PAUSE", 0)
    url = postgres.new_database()
    Database(tmp_path, url).migrate()
    with closing(Database(tmp_path, url, TIMEOUT)) as opened:
        yield opened


def backend(connection):
    return connection.exec_driver_sql("SELECT pg_backend_pid()").scalar()


def test_a_server_that_froze_between_two_transactions(database):
    with database.transaction() as connection:
        pid = backend(connection)
    with frozen(pid), pytest.raises(DatabaseDown, match="did not answer"):
        all_feedback(database)
    assert all_feedback(database) == []


def test_a_server_that_freezes_before_the_commit(database):
    with (
        pytest.raises(DatabaseDown, match="did not answer"),
        ExitStack() as afterwards,
        database.transaction() as connection,
    ):
        afterwards.enter_context(frozen(backend(connection)))
    assert all_feedback(database) == []


def test_each_answer_has_the_whole_time_and_so_does_a_connection_that_has_rested(database):
    with database.transaction() as connection:
        pid = backend(connection)
        for _ in range(4):
            connection.exec_driver_sql(f"SELECT pg_sleep({TIMEOUT / 3})")
    time.sleep(1.2 * TIMEOUT)
    with database.transaction() as connection:
        assert backend(connection) == pid
