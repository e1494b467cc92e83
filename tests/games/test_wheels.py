"""Our wheel and the example's, installed side by side, far from the checkout."""

import shutil
import subprocess
import venv
from io import BytesIO
from zipfile import ZipFile

import polib
import pytest

from tests.classroom.room import Room
from tests.export.small import short_lessons
from tests.games import tour
from tests.games.remote import Remote
from tests.helpers import ROOT, serving

pytestmark = [pytest.mark.install, pytest.mark.xdist_group("wheels")]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A folder with a fresh `venv`. The wheels are built from git, so they lack what it lacks."""
    folder = tmp_path_factory.mktemp("installed")
    venv.create(folder / "venv", with_pip=True)
    pip, source = [folder / "venv/bin/pip", "--quiet"], f"git+{ROOT.as_uri()}"
    sources = source, f"{source}#subdirectory=examples/nim"
    subprocess.run([*pip, "wheel", "--no-deps", "-w", folder, *sources], check=True)
    wanted = ["-c", ROOT / "constraints.txt", *folder.glob("*.whl"), "pytest"]
    subprocess.run([*pip, "install", "--no-compile", *wanted], check=True)
    return folder


@pytest.fixture(scope="module")
def app(home):
    flags = "--port", "0", "--no-browser", "--workers", "2", "--data", home / "data"
    with serving(home / "venv/bin/firstturn", *flags, cwd=home) as url:
        yield Remote(url)


def run(home, program, *arguments):
    command = [home / "venv/bin" / program, *arguments]
    return subprocess.check_output(command, cwd=home, encoding="utf-8")


@pytest.mark.parametrize(
    ("game", "answer", "locale", "title"),
    [
        ("lost-cities", "-118", "en", "You know Lost Cities!"),
        ("lost-cities", "-118", "ru", "Теперь вы умеете играть!"),
        ("nim", "2", "en", "You know Nim!"),
        ("nim", "2", "ru", "Теперь вы умеете играть в «Ним»!"),
    ],
)
def test_a_lesson_leads_to_its_end_and_has_all_its_files(app, game, answer, locale, title):
    ended = tour.finish_lesson(app, game, locale, answer)
    assert ended.text("h1") == title
    assert tour.dead_links(ended.client, "static", ended.response.request.url) == {}


def test_nim_is_on_the_home_page(visitor):
    titles = [title.get_text() for title in visitor.open("/en/").page.select(".game h2")]
    assert titles == ["Lost Cities", "Castles", "Nim"]


def test_friends_play_nim(app):
    assert tour.finish_game(app, "nim", against="friend").one("[data-result]")


def test_a_class_votes_in_nim(app):
    room = Room(app, lesson="nim/walkthrough")
    pupil = room.join()
    room.go("2/open")
    pupil.open(f"/en/class/{room.code}").press("top.1")
    assert room.votes() == 1


def test_no_link_of_nim_is_dead(app):
    statuses = tour.crawl(app.test_client(), "nim", "/en/", "/en/teach")
    assert "/en/teach/nim/walkthrough/plan" in statuses
    assert {path for path, status in statuses.items() if status != 200} == set()


def test_the_translate_page_hands_out_nims_russian(visitor):
    link = visitor.open("/en/translate?language=ru").one("a[href$='/nim.po']")
    assert polib.pofile(visitor.client.get(link["href"]).text).find("Nim").msgstr == "Ним"


def test_check_plays_nim(home):
    assert "nim/walkthrough: 6 steps, sound in en, ru" in run(home, "firstturn", "check")


def test_a_new_language_gets_nims_strings(home, tmp_path):
    run(home, "firstturn", "locale", "add", "de", "--locales", tmp_path)
    assert polib.pofile(tmp_path / "de/nim.po").find("Three rows of matches")


def test_nim_is_exported(home, tmp_path):
    short = short_lessons(tmp_path / "lessons")
    run(home, "firstturn", "export", tmp_path / "stick", "--lessons", short)
    assert (tmp_path / "stick/ru/nim/walkthrough/finish.html").is_file()
    assert tour.dead_links_in_export(tmp_path / "stick") == set()


def test_the_server_makes_nims_zip(app):
    reply = app.test_client().get("/ru/teach/nim/first-turn.zip", follow_redirects=True)
    assert "ru/nim/walkthrough/finish.html" in ZipFile(BytesIO(reply.data)).namelist()


def test_nim_passes_the_shipped_kit(home):
    shutil.copy(ROOT / "examples/nim/test_nim.py", home)
    assert " passed" in run(home, "pytest", "--quiet", "test_nim.py")
