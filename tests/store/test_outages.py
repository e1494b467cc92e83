import os
import signal
import socket
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import event

from tests.classroom.room import Room
from tests.helpers import Visitor, lesson_path
from tests.store.postgres import PASSWORD
from tutorial.store.database import PAUSE, TIMEOUT, Database, DatabaseDown
from tutorial.store.feedback import all_feedback


@contextmanager
def frozen(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def test_a_lesson_never_touches_the_database(app_on, monkeypatch):
    visitor = Visitor(app_on(None))
    monkeypatch.delattr(Database, "transaction")
    for path in ("/", "/healthz", lesson_path("deck"), lesson_path("finish"), "/en/castles/rules"):
        visitor.open(path)


def test_while_postgres_is_down_lessons_work_and_then_the_class_goes_on(postgres, app_on, caplog):
    url = postgres.new_database()
    room = Room(app_on(url))
    room.go("32/open")
    pupil = room.join()
    question = pupil.page
    postgres.stop()
    try:
        assert "database" in pupil.click("[data-advance]", 503, answer="5").text("main")
        started_meanwhile = Visitor(app_on(url)).open(lesson_path("deck"))
    finally:
        postgres.start()
    pupil.page = question
    pupil.answer("5")
    assert room.votes() == 1
    started_meanwhile.open(f"/join/{room.code}")
    assert "cannot be used" in caplog.text and PASSWORD not in caplog.text


def test_a_server_that_accepts_and_never_answers_is_cut_short_on(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgresql://tester@127.0.0.1:{silent.getsockname()[1]}/none"
        with pytest.raises(DatabaseDown, match="timeout"):
            Database(tmp_path, url, timeout=1).migrate()


def test_a_server_that_freezes_is_cut_short_on(postgres, tmp_path, monkeypatch):
    monkeypatch.setattr("tutorial.store.database.PAUSE", 0)
    with closing(Database(tmp_path, postgres.new_database())) as database:
        with (
            pytest.raises(DatabaseDown, match="did not answer"),
            database.transaction() as connection,
            frozen(connection.exec_driver_sql("SELECT pg_backend_pid()").scalar()),
        ):
            connection.exec_driver_sql("SELECT 1")
        assert all_feedback(database) == []


def test_after_a_wait_in_vain_there_is_a_pause_and_then_one_try_at_a_time(tmp_path, monkeypatch):
    clock = [0]
    monkeypatch.setattr("tutorial.store.database.monotonic", lambda: clock[0])
    database = Database(tmp_path)

    def is_refused():
        with pytest.raises(DatabaseDown, match="hung"):
            all_feedback(database)

    with pytest.raises(DatabaseDown), database.transaction():
        clock[0] += TIMEOUT
        raise TimeoutError("hung")
    is_refused()
    clock[0] += PAUSE
    with database.transaction():
        is_refused()
    with database.transaction():
        assert all_feedback(database) == []


def test_on_a_full_disk_results_can_be_read_and_saving_resumes_with_room(app_on):
    room = Room(app_on(None))
    room.join()
    database = room.app.extensions["firstturn"].database
    with database.transaction() as connection:
        engine = connection.engine

    def fill(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")  # It may not grow.

    event.listen(engine, "checkout", fill)
    player = Visitor(room.app)
    while player.client.post("/en/lost-cities/play").status_code == 303:
        pass
    page = player.open("/en/lost-cities/play").click("[data-action=new-game]", 503)
    assert "disk is full" in page.text("main")
    room.look("results")
    event.remove(engine, "checkout", fill)
    database.close()
    player.open("/en/lost-cities/play").click("[data-action=new-game]")
