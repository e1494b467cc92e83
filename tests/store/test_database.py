import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert

from tests.helpers import Visitor, lesson_path, run
from tests.store.postgres import PASSWORD
from tutorial.store import tables
from tutorial.store.database import FILE_NAME, Database, DatabaseDown, now
from tutorial.store.meetings import find_meeting


def test_the_migrations_build_todays_tables(database):
    with database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_a_class_from_before_seeds_were_kept_still_has_seed_1(url, tmp_path, monkeypatch):
    upgrade = command.upgrade
    klass = dict.fromkeys(("key_hash", "game", "lesson", "locale", "step", "phase"), "x")
    klass |= {"created": now(), "expires": now(), "version": 1, "activity": 1}
    klass |= {"code": "123456", "asks_number": False, "own_pace": False}
    with monkeypatch.context() as earlier, closing(Database(tmp_path, url)) as old:
        earlier.setattr(command, "upgrade", lambda config, _: upgrade(config, "0006"))
        with old.transaction() as connection:
            connection.execute(insert(tables.classes).values(klass))
            connection.exec_driver_sql("INSERT INTO scripts VALUES ('123456', 'words', 'text')")
    with closing(Database(tmp_path, url)) as today:
        meeting = find_meeting(today, "123456", 0)
    assert (meeting.catalogue, meeting.source) == ("words", "text")
    assert meeting.seed == 1
    assert meeting.level is None


def test_many_may_open_an_empty_database_at_once(url, tmp_path):
    together = threading.Barrier(6)

    def start(_):
        together.wait()
        Database(tmp_path, url, timeout=60).migrate()

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(start, range(6)))


def test_sqlite_waits_for_another_process_that_is_creating_the_file(tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr("tutorial.store.sqlite.sleep", lambda _: other.rollback())
        Database(tmp_path).migrate()


def test_sqlite_in_any_folder_puts_each_commit_on_the_disk(tmp_path):
    with Database(tmp_path / "100% новая папка?").transaction() as connection:
        asked = ("journal_mode", "synchronous")
        assert [connection.exec_driver_sql(f"PRAGMA {n}").scalar() for n in asked] == ["wal", 2]


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("precious" * 100)
    with pytest.raises(DatabaseDown, match="not a database"):
        Database(tmp_path).migrate()
    assert (tmp_path / FILE_NAME).read_text() == "precious" * 100


def test_a_database_from_a_newer_version_says_so(database, url, app_on):
    with database.transaction() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    refused = run("prune", "--database", url)
    assert (refused.exit_code, "newer First Turn" in refused.stderr) == (1, True)
    visitor = Visitor(app_on(url)).open(lesson_path())
    assert "newer First Turn" in visitor.open("/en/join/123456", 503).text("main")


@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg2"])
def test_a_url_as_hosting_services_give_it(postgres, tmp_path, scheme):
    url = postgres.new_database().replace("postgresql", scheme)
    with closing(Database(tmp_path, f"{url}?sslmode=prefer&connect_timeout=9")) as database:
        database.migrate()


def test_a_missing_driver_says_how_to_install_it(postgres, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "tutorial.store.postgres", raising=False)
    monkeypatch.delattr("tutorial.store.postgres", raising=False)
    assert "pip install" in run("prune", "--database", postgres.url("postgres")).stderr


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("postgresql://tester:{0}x@{1}/postgres", "password authentication failed"),
        ("postgresql://tester:{0}@{1}/missing", "does not exist"),
        ("postgresql://tester:{0}@{1}/postgres?colour=red", "colour"),
        ("postgresql://tester:x@{0}@{1}/postgres", "%40"),
        ("postgresql://tester:{0}", "URL must be"),
        ("postgresql:/tester:{0}@{1}/postgres", "URL must be"),
        ("mysql://tester:{0}@{1}/postgres", "URL must be"),
        ("sqlite://", "URL must be"),
    ],
)
def test_a_wrong_url_is_explained_without_its_password(postgres, typed, cause):
    refused = run("prune", "--database", typed.format(PASSWORD, f"127.0.0.1:{postgres.port}"))
    assert refused.exit_code == 1
    assert cause in refused.output and PASSWORD not in refused.output
