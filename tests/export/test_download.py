"""What a teacher and a script are told while a ZIP is made. The test plays the child process."""

import os
import queue
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.export.small import short_lessons
from tests.helpers import Visitor, run, skip
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import build_app
from tutorial.web.export import orders, zips
from tutorial.web.export.zip_process import Stopped

CASTLES, LOST_CITIES = "/en/teach/castles/download", "/en/teach/lost-cities/download"
EVERYTHING, RELEASED = "/en/teach/download", "/en/teach/first-turn.zip"


class Child:
    """One build. Each method returns once the server has taken the news in."""

    def __init__(self, selection, path):
        self.selection, self._path = selection, path
        self._thread, self._news = threading.current_thread(), queue.Queue()

    def __iter__(self):
        self._path.write_bytes(b"half")
        while news := self._news.get():
            if isinstance(news, Exception):
                raise news
            yield news
            self._news.task_done()
        self._path.write_text(f"ZIP of {self.selection and tuple(self.selection)}")

    def advance(self, percent):
        self._news.put(b"." * percent)
        self._news.join()

    def end(self, error=None):
        self._news.put(error)
        self._thread.join()


class Children:
    def __init__(self):
        self.started = []

    def make_zip(self, factory, selection, path):
        self.started.append(child := Child(selection, path))
        return child

    def __getitem__(self, number):
        deadline = time.monotonic() + 10
        while len(self.started) <= number and time.monotonic() < deadline:
            time.sleep(0.005)
        return self.started[number]


@pytest.fixture
def children(monkeypatch):
    children = Children()
    monkeypatch.setattr(zips, "make_zip", children.make_zip)
    yield children
    for child in children.started:
        child.end()


@pytest.fixture
def worker(tmp_path, lessons, children):
    """Each call gives a visitor of another worker, or of the same server after a restart."""
    (tmp_path / "locales").mkdir()
    settings = Settings(data=tmp_path / "data", lessons=lessons, locales=tmp_path / "locales")
    return lambda: Visitor(build_app(GAMES, settings))


@pytest.fixture
def teacher(worker):
    return worker()


def wait(teacher, status=200):
    """As a browser with no JavaScript does."""
    refresh = teacher.one("noscript [http-equiv=refresh]")["content"]
    return teacher.open(refresh.partition("url=")[2], status)


def is_ready(teacher):
    return "Refresh" in teacher.response.headers


def test_a_teacher_sees_the_progress_and_then_the_download_starts(teacher, children):
    teacher.open("/ru/teach/castles/download")
    assert "Замки" in teacher.text("main")
    assert teacher.one("progress")["value"] == "0"

    children[0].advance(40)
    assert wait(teacher).one("progress")["value"] == "40"
    assert "40%" in teacher.text("main")

    children[0].end()
    address = wait(teacher).one("[download]")["href"]
    assert teacher.response.headers["Refresh"] == f"0; url={address}"
    with teacher.client.get(address) as download:
        assert download.text == "ZIP of ('castles', 'ru')"
        assert "filename=first-turn-castles-ru.zip" in download.headers["Content-Disposition"]


def test_workers_share_one_build_and_its_zip(worker, children):
    worker().open(CASTLES)
    children[0].advance(25)
    elsewhere = worker().open(CASTLES)
    assert elsewhere.one("progress")["value"] == "25"
    children[0].end()
    assert is_ready(wait(elsewhere))
    assert len(children.started) == 1


def test_a_second_game_waits_for_its_turn_and_is_told_so(worker, children):
    worker().open(CASTLES)
    children[0].advance(25)
    second = worker().open(LOST_CITIES)
    assert "waiting for its turn" in second.text("main")
    assert second.one("progress")["value"] == "0"
    children[0].end()
    assert "0%" in wait(second).text("main")
    assert children[1].selection.game == "lost-cities"


def test_one_game_does_not_wait_for_everything(teacher, children):
    teacher.open(EVERYTHING)
    assert children[0].selection is None
    teacher.open(CASTLES)
    assert children[1].selection.game == "castles"


def test_a_lesson_that_changes_meanwhile_gets_into_the_download(teacher, children, lessons):
    teacher.open(LOST_CITIES)
    short_lessons(lessons, "Corrected")
    children[0].end()
    assert not is_ready(wait(teacher))
    children[1].end()
    assert is_ready(wait(teacher))


def test_a_new_language_outdates_the_zip_and_the_old_one_goes(
    teacher, children, tmp_path, temporary
):
    teacher.open(EVERYTHING)
    children[0].end()
    assert is_ready(teacher.open("/ru/teach/download"))
    run("locale", "add", "de", "--locales", tmp_path / "locales")
    assert not is_ready(teacher.open(EVERYTHING))
    children[1].end()
    assert len(list(temporary.rglob("*.zip"))) == 1


def test_an_upgrade_outdates_the_zip(worker, children, monkeypatch):
    worker().open(CASTLES)
    children[0].end()
    monkeypatch.setattr(orders, "_program_version", lambda: "newer")
    assert not is_ready(worker().open(CASTLES))
    children[1].end()


def test_a_failure_is_told_and_tried_again_only_on_request(teacher, children, temporary, caplog):
    teacher.open(CASTLES)
    children[0].end(OSError(28, "No space left on device"))
    assert "could not be made" in wait(teacher, 500).text("main")
    assert "No space left on device" in caplog.text
    assert [file for file in temporary.rglob("first-turn*") if file.stat().st_size] == []
    assert len(children.started) == 1

    teacher.click("main .primary")
    children[1].end()
    assert is_ready(wait(teacher))


def test_a_build_that_stopped_with_the_server_begins_again(teacher, children):
    teacher.open(CASTLES)
    children[0].advance(70)
    children[0].end(Stopped())
    assert wait(teacher).one("progress")["value"] == "0"
    children[1].end()
    assert is_ready(wait(teacher))


def test_strangers_pile_up_neither_builds_nor_files(teacher, children, temporary, monkeypatch):
    monkeypatch.setattr(zips, "KEPT", 2)
    addresses = [f"/{code}{game[3:]}" for code in ("en", "ru") for game in (CASTLES, LOST_CITIES)]
    for number in range(len(addresses)):
        for address in addresses[number:] * 2:
            teacher.open(address)
        children[number].end()
        assert len(children.started) == number + 1
    kept = sorted(file.name.partition(".")[0] for file in temporary.rglob("first-turn*"))
    assert kept == ["first-turn-castles-ru", "first-turn-lost-cities-ru"]


def test_the_data_folder_is_not_needed(teacher, children, tmp_path):
    (tmp_path / "data").write_text("Nothing can be written under this.")
    teacher.open(CASTLES)
    children[0].end()
    assert is_ready(wait(teacher))


def test_with_no_temporary_folder_the_data_folder_serves(teacher, children, tmp_path, temporary):
    temporary.rmdir()
    teacher.open(CASTLES)
    children[0].end()
    assert is_ready(wait(teacher))
    assert list((tmp_path / "data").rglob("*.zip"))


def test_another_users_temporary_folder_is_not_trusted(teacher, children, temporary, monkeypatch):
    if not hasattr(os, "getuid"):
        skip("each user has a temporary folder of their own")
    teacher.open(CASTLES)
    children[0].end()
    monkeypatch.setattr(os, "getuid", lambda: temporary.stat().st_uid + 1)
    assert not is_ready(teacher.open(CASTLES))
    children[1].end()


def test_with_nowhere_to_write_the_teacher_is_told(teacher, tmp_path, temporary):
    temporary.rmdir()
    (tmp_path / "data").write_text("Nothing can be written under this.")
    assert "could not be made" in teacher.open(CASTLES, 500).text("main")


@pytest.mark.parametrize("page", ["download", "first-turn.zip"])
def test_a_game_that_we_lack(teacher, children, page):
    teacher.open(f"/en/teach/chess/{page}", 404)
    assert children.started == []


def test_a_script_is_sent_from_address_to_address_until_it_has_the_zip(
    teacher, children, monkeypatch
):
    monkeypatch.setattr(orders, "PATIENCE", 0)
    first = teacher.client.get(RELEASED).location
    second = teacher.client.get(first).location
    assert len({RELEASED, first, second}) == 3
    children[0].end()
    with teacher.client.get(second) as download:
        assert download.text == "ZIP of None"
        assert download.headers["Content-Disposition"] == "attachment; filename=first-turn.zip"


def test_a_script_is_told_of_a_failure(teacher, children):
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(teacher.client.get, RELEASED)
        children[0].end(RuntimeError())
    assert reply.result().status_code == 500


def test_waiting_scripts_cannot_take_all_of_the_servers_threads(worker, children):
    scripts, replies = [worker().client for _ in range(3)], queue.Queue()
    with ThreadPoolExecutor() as pool:
        for script in scripts:
            pool.submit(script.head, RELEASED).add_done_callback(replies.put)
        assert replies.get().result().status_code == 503
        children[0].end()
    assert [replies.get().result().status_code for _ in range(2)] == [200, 200]


def test_a_teacher_gets_the_package_of_the_tasks_that_the_page_offers(tmp_path, children):
    teacher = Visitor(build_app(GAMES, Settings(data=tmp_path))).open("/ru/teach")
    link = teacher.page.select_one("[href*='/lost-cities/drill/download'][href*='level=2']")
    seed = int(re.search(r"seed=(\d+)", link["href"])[1])
    teacher.click(link)
    children[0].end()
    assert "Пакет SCORM" in wait(teacher).text("main")
    with teacher.client.get(teacher.one("[download]")["href"]) as download:
        assert download.request.path == "/ru/teach/lost-cities/drill/scorm.zip"
        assert download.text == f"ZIP of ('lost-cities', 'drill', 'ru', {seed}, 2)"


def test_packages_are_made_one_at_a_time_and_wait_for_no_game(teacher, children, monkeypatch):
    monkeypatch.setattr(orders, "PATIENCE", 0)
    teacher.open(CASTLES)
    for seed in range(2, 7):
        reply = teacher.client.get(f"/en/teach/castles/drill/scorm.zip?seed={seed}")
        assert f"seed={seed}" in reply.location
    children[1].advance(1)
    assert [child.selection[-2] for child in children.started if len(child.selection) > 2] == [2]
