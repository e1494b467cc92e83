"""The app's archive, unpacked and used with no Python. The release runs this on every system."""

import os
import shlex
import shutil
import socket
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import polib
import pytest
from tenacity import retry, stop_after_delay, wait_fixed

from tests.export.small import short_lessons
from tests.games import tour
from tests.games.remote import Remote
from tests.helpers import ROOT, Visitor, serving, visitor_with

pytestmark = [pytest.mark.install, pytest.mark.xdist_group("app")]

BROWSER = """
import os, sys
with open(os.path.join(os.path.dirname(__file__), "opened"), "a") as file:
    print(sys.argv[1], os.environ.get("LD_LIBRARY_PATH"), file=file)
"""
DATA = {"darwin": "Library/Application Support/firstturn", "win32": "firstturn"}


def contents(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """`BUILT_APP` may name a folder that has the archive already."""
    built = os.environ.get("BUILT_APP")
    if not built:
        built = tmp_path_factory.mktemp("dist")
        subprocess.run([sys.executable, ROOT / "packaging/build.py", built], check=True)
    (archive,) = Path(built).glob("firstturn-*")
    place = tmp_path_factory.mktemp("stick") / "школа № 1"
    shutil.unpack_archive(archive, place)
    before = contents(place)
    yield place / "First Turn"
    assert contents(place) == before  # So it may be read-only.


@pytest.fixture(scope="module")
def program(folder):
    return folder / ("firstturn.exe" if sys.platform == "win32" else "firstturn")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("users") / "учитель 1"
    home.mkdir()
    (home / "browser.py").write_text(BROWSER)
    return home


@pytest.fixture(scope="module")
def computer(home):
    """How to start a process on a computer with no Python, whose browser notes what it opens."""
    browser = shlex.join([sys.executable, str(home / "browser.py"), "%s"])
    env = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
    env |= dict.fromkeys(("HOME", "PATH", "TMPDIR", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(home))
    return {"env": env | {"BROWSER": browser}, "cwd": home, "stdin": subprocess.DEVNULL}


@pytest.fixture(scope="module")
def running(program, computer):
    """Double-clicked, while another program has its port."""
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = str(other.getsockname()[1])
        computer = computer | {"env": computer["env"] | {"FIRSTTURN_PORT": taken}}
        with serving(program, **computer) as url:
            yield SimpleNamespace(url=url, taken=taken)


@pytest.fixture(scope="module")
def app(running):
    return Remote(running.url)


@retry(stop=stop_after_delay(60), wait=wait_fixed(0.1), reraise=True)
def opened(home, number):
    """The address that the browser was given that time, and its `LD_LIBRARY_PATH`."""
    return (home / "opened").read_text().splitlines()[number - 1].split(" ", 1)


def test_a_double_click_opens_the_browser_on_a_free_port(running, home):
    url, libraries = opened(home, 1)
    assert url.startswith(f"{running.url}/")
    assert not running.url.endswith(f":{running.taken}")
    assert libraries == "None"


def test_a_second_double_click_opens_the_running_one(running, program, computer, home):
    first = opened(home, 1)
    said = subprocess.check_output([program], encoding="utf-8", timeout=120, **computer)
    assert "уже работает" in said
    assert opened(home, 2) == first


def test_a_lesson_leads_to_its_end_in_russian(app):
    assert tour.finish_lesson(app, "lost-cities", "ru", "-118").text("h1") == (
        "Теперь вы умеете играть!"
    )


@pytest.mark.parametrize("game", ["lost-cities", "castles"])
def test_a_game_has_its_files_and_can_be_played(app, game):
    assert tour.dead_links(app.test_client(), "static", f"/ru/{game}/walkthrough/") == {}
    player = Visitor(app).open(f"/ru/{game}/play").click("[data-action=new-game]")
    for _ in range(6):
        player.click(player.page.select_one("[data-legal], [data-advance]"))
    assert player.verdict is None


def test_a_class_is_kept_in_the_usual_folder(app, home):
    teacher = Visitor(app).open("/ru/teach").click("[data-action=start-class]")
    code = teacher.one("[data-class-code]")["data-class-code"]
    assert Visitor(app).open(f"/join/{code}").click("[data-action=join]").one("[data-poll]")
    assert (home / DATA.get(sys.platform, ".local/share/firstturn") / "firstturn.sqlite3").is_file()


@pytest.mark.parametrize("name", ["interface", "teaching", "castles"])
def test_the_translate_page_hands_out_the_same_strings_as_a_checkout(app, tmp_path, name):
    def strings(visitor):
        link = visitor.open("/en/translate?language=de").one(f"a[href$='/{name}.po']")
        return [entry.msgid for entry in polib.pofile(visitor.client.get(link["href"]).text)]

    assert strings(Visitor(app)) == strings(visitor_with(tmp_path))


def test_a_printed_command_runs_as_printed(program, computer):
    said = subprocess.check_output([program, "locale", "add", "fr"], encoding="utf-8", **computer)
    command = said.rpartition("on its page: ")[2].strip() + " --port 0 --no-browser"
    words = [word.strip('"') for word in shlex.split(command, posix=sys.platform != "win32")]
    with serving(*words, **computer) as url:
        assert "workbench" in Visitor(Remote(url)).open("/").response.request.path


def test_workers_make_a_zip(program, computer, tmp_path):
    flags = "--workers", "2", "--port", "0", "--no-browser"
    with serving(program, *flags, "--lessons", short_lessons(tmp_path), **computer) as url:
        address = "/ru/teach/lost-cities/first-turn.zip"
        reply = Remote(url).test_client().get(address, follow_redirects=True)
    assert "ru/lost-cities/walkthrough/guess.html" in ZipFile(BytesIO(reply.data)).namelist()


def test_it_has_a_read_me_and_the_licences_of_what_it_holds(folder):
    assert "Как остановить" in (folder / "Read me - Прочтите.txt").read_text(encoding="utf-8")
    licences = (folder / "Licences.txt").read_text(encoding="utf-8").lower()
    for name in ("first turn", "python", "htmx", "alegreya", "flask", "markupsafe", "pyinstaller"):
        assert f"======== {name} " in licences
    assert [*folder.glob("_internal/psycopg*"), *folder.glob("_internal/*readline*")] == []
