"""Old classes go, in small pieces, and a wrong clock loses nothing."""

from datetime import timedelta

import pytest
from sqlalchemy import event, update

from tests.helpers import run
from tests.server.running import started, until
from tutorial.store import classes, expiry, tables
from tutorial.store.database import Database, now
from tutorial.store.rate_limits import Allowance, any_spent, prune_counts, spend

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)


def start(database, key="teacher"):
    lesson = {"game": "g", "lesson": "l", "locale": "en", "step": "one", "phase": "open"}
    return classes.start_class(database, key, asks_number=False, **lesson)


def count(database, table):
    with database.transaction() as connection:
        return len(connection.execute(table.select()).all())


@pytest.fixture
def set_clock(monkeypatch):
    """To a time from the real one, which it gives."""
    real = now()

    def move(by):
        for module in ("classes", "expiry", "rate_limits"):
            monkeypatch.setattr(f"tutorial.store.{module}.now", lambda: real + by)
        return real + by

    return move


def test_classes_are_deleted_a_batch_to_a_transaction(database, url, set_clock, monkeypatch):
    monkeypatch.setattr(expiry, "BATCH", 2)
    for key in "abcde":
        start(database, key)
    set_clock(366 * DAY)
    running = start(database)
    assert count(database, tables.classes) == 6  # Starting a class deletes none.
    commits = []
    with database.transaction() as connection:
        engine = connection.engine
    event.listen(engine, "commit", commits.append)
    assert expiry.prune_classes(database) == 5
    assert len(commits) == 3
    assert classes.find_class(database, running.code) == running
    assert run("prune", "--database", url).stdout.endswith("classes deleted: 0\n")


@pytest.mark.parametrize(
    ("clock_at_start", "uptime", "clock_now", "is_kept"),
    [
        pytest.param(0, 364, 364, True, id="still running"),
        pytest.param(0, 366, 366, False, id="seen to expire"),
        pytest.param(0, 1, 400, True, id="the clock jumps forward"),
        pytest.param(400, 0, 0, True, id="the clock is put right"),
        pytest.param(366, 0, 366, True, id="started with a clock a year fast"),
        pytest.param(364 + 15, 0, 364 + 15, True, id="15 days fast, on the last day of the class"),
        pytest.param(381, 0, 381, False, id="expired beyond doubt"),
    ],
)
def test_what_a_server_deletes_unasked(
    tmp_path, set_clock, clock_at_start, uptime, clock_now, is_kept
):
    """The figures are days from the start of a class."""
    database = Database(tmp_path)
    klass = start(database)
    began = set_clock(clock_at_start * DAY)
    set_clock(clock_now * DAY)
    expiry.sweep(database, began, uptime * DAY)
    set_clock(timedelta(0))
    assert classes.find_class(database, klass.code) == (klass if is_kept else None)


@pytest.mark.slow
def test_serve_sweeps_by_itself(tmp_path):
    database = Database(tmp_path)
    start(database)
    with database.transaction() as connection:
        connection.execute(update(tables.classes).values(expires=now() - 16 * DAY))
    running = start(database, "another")
    with started(tmp_path):
        until(lambda: count(database, tables.classes) == 1)
    assert classes.find_class(database, running.code) == running


def test_a_lockout_ends_when_the_clock_is_put_back_and_counting_goes_on(database, set_clock):
    mine = [Allowance("me", 1, MINUTE)]
    set_clock(DAY)
    spend(database, mine)
    assert any_spent(database, mine)
    set_clock(timedelta(0))
    assert not any_spent(database, mine)
    assert spend(database, mine)
    assert not spend(database, mine)


def test_a_server_whose_clock_is_a_second_behind_keeps_the_count(database, set_clock):
    mine = [Allowance("me", 1, MINUTE)]
    set_clock(timedelta(seconds=1))
    spend(database, mine)
    set_clock(timedelta(0))
    assert not spend(database, mine)


def test_a_count_from_a_fast_clock_is_not_stored_until_its_day(database, set_clock):
    set_clock(DAY)
    spend(database, [Allowance("me", 1, MINUTE)])
    set_clock(timedelta(0))
    prune_counts(database)
    assert count(database, tables.tallies) == 0
