"""Nim, and a game with nothing optional, each as if installed from a package of its own."""

import pickle
import shutil

import polib
import pytest

from tests.classroom.room import Room
from tests.games import tour
from tests.games.outside import BAREST, NIM, installed
from tests.helpers import ROOT, Visitor, is_russian, run
from tutorial import game_files, paths
from tutorial.authoring.check import check
from tutorial.i18n.folders import locale_folders
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import describe
from tutorial.lessons.index import LessonIndex
from tutorial.settings import Settings
from tutorial.web.app import create_app
from tutorial.web.export.static_site import Selection, StaticSite
from tutorial.web.studio.workbench import add_workbench

pytestmark = pytest.mark.xdist_group("other packages")
each_game = pytest.mark.parametrize("game", ["nim", "barest"])


@pytest.fixture(scope="module", autouse=True)
def games(tmp_path_factory):
    with installed(tmp_path_factory.mktemp("packages"), nim=NIM, barest=BAREST) as games:
        yield games


@pytest.fixture(scope="module")
def app(games, tmp_path_factory):
    return create_app(games, Settings(data=tmp_path_factory.mktemp("data")))


def test_they_follow_ours_on_the_home_page(visitor):
    titles = [title.get_text() for title in visitor.open("/en/").page.select(".game h2")]
    assert titles == ["Lost Cities", "Castles", "Count to three", "Nim"]


@each_game
def test_the_lesson_leads_to_its_end(app, game):
    assert tour.finish_lesson(app, game).step == "finish"


def test_nim_brings_its_own_russian(app):
    for visitor in Visitor(app).walk("/ru/nim/walkthrough/", "2"):
        assert is_russian(visitor.text("main"))


@each_game
def test_friends_play_to_a_result(app, game):
    ended = tour.finish_game(app, game, against="friend")
    assert ended.one("[data-result]")["data-result"] == "1 0"
    assert tour.dead_links(ended.client, game, ended.response.request.url) == {}


def test_friends_need_no_hand_over_in_a_game_with_no_secrets(app, visitor):
    visitor.open("/en/nim/play").click("[data-action=new-game]", against="friend")
    assert visitor.text("h1") == "Player 1"
    assert visitor.press("top.1").text("h1") == "Player 2"
    assert visitor.page.select("[data-legal]")


def test_the_computer_plays_to_a_result(app):
    result = tour.finish_game(app, "nim").one("[data-result]")["data-result"]
    assert result in ("1 0", "0 1")


def test_with_no_computer_a_new_game_is_between_friends_and_has_no_hints(app, visitor):
    visitor.open("/en/barest/play").click("[data-action=new-game]").advance()
    assert visitor.page.select("[data-legal]")
    assert "Hint" not in visitor.text("main")


@pytest.mark.parametrize(
    ("game", "number", "spot"), [("nim", 2, "top.1"), ("barest", 1, "two")], ids=["nim", "barest"]
)
def test_a_class_votes_and_gets_its_results(app, game, number, spot):
    room = Room(app, lesson=f"{game}/walkthrough")
    pupil = room.join()
    room.go(f"{number}/open")
    pupil.open(f"/en/class/{room.code}").press(spot)
    assert room.votes() == 1
    assert room.csv()
    pages = (f"{room.url}/{page}" for page in ("presenter", "notes", "results"))
    assert tour.dead_links(room.teacher.client, game, *pages) == {}


@each_game
def test_no_link_is_dead(app, game):
    statuses = tour.crawl(app.test_client(), game, "/en/", "/en/teach", "/en/translate")
    assert f"/en/teach/{game}/walkthrough/plan" in statuses
    assert {path for path, status in statuses.items() if status != 200} == set()


@each_game
@pytest.mark.parametrize("page", ["calculator", "rules"])
def test_a_page_that_a_game_lacks_is_not_found(visitor, game, page):
    visitor.open(f"/en/{game}/{page}", status=404)


@pytest.mark.parametrize("key", ['figure = "board"', "drill"])
def test_a_lesson_cannot_use_an_extra_that_its_game_lacks(games, tmp_path, key):
    drill = "drill = 2\n" * (key == "drill")
    first = 'ask = { fact = "1 + 1" }' if drill else key
    (tmp_path / "mine.toml").write_text(
        f'game = "barest"\nlanguage = "en"\ntitle = "Mine"\n{drill}'
        f'[[step]]\nid = "a"\nsay = "A"\n{first}\n[[step]]\nid = "b"\nsay = "B"\n'
    )
    (fault,) = LessonIndex(games, tmp_path).faults
    assert f"This game has nothing for “{key.split()[0]}”" in describe(fault)


def test_check_finds_no_fault_in_them(games):
    assert check(LessonIndex(games[2:]), Locales(locale_folders(paths.LOCALES))) == []


def test_a_new_language_gets_all_their_strings(tmp_path):
    run("locale", "add", "de", "--locales", tmp_path)
    strings = [entry.msgid for entry in polib.pofile(tmp_path / "de/barest.po")]
    assert "Whoever reaches three wins." in strings
    assert "That goes past three." in strings
    assert "The count is {number}." in strings
    assert "A move is one or two." in strings


def test_nim_is_fully_translated():
    lines = [line for line in run("locale", "status").stdout.splitlines() if "ru/nim" in line]
    assert len(lines) == 3
    assert all("0 missing,   0 outdated,   0 broken" in line for line in lines)


def test_the_translate_page_hands_out_their_files(visitor):
    link = visitor.open("/en/translate?language=ru").one("a[href$='/nim.po']")
    assert polib.pofile(visitor.client.get(link["href"]).text).find("Nim").msgstr == "Ним"


def test_the_workbench_shows_their_strings(games, tmp_path):
    app = create_app(games, Settings(tmp_path / "data", locales=tmp_path))
    add_workbench(app, "de")
    bench = Visitor(app).open("/en/workbench/nim.start")
    assert "Three rows of matches" in bench.text("main")


def test_their_strings_never_reach_our_own_catalogues(tmp_path, monkeypatch):
    ours = shutil.copytree(paths.LOCALES, tmp_path / "locales")
    monkeypatch.setattr(paths, "LOCALES", ours)
    assert "Nothing to update" in run("locale", "update", "--locales", ours).stdout


@each_game
def test_it_is_exported(app, game, tmp_path):
    for file in StaticSite(app, Selection(game, "ru")).files():
        (tmp_path / file.name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file.name).write_bytes(file.content)
    assert (tmp_path / f"ru/{game}/walkthrough/finish.html").is_file()
    assert tour.dead_links_in_export(tmp_path) == set()


def test_a_game_that_was_completed_can_be_sent_to_another_process(games):
    barest = pickle.loads(pickle.dumps(games[2]))
    assert barest.sparring.levels == {}
    assert game_files.folder(barest) == ROOT / "tests/games/barest"


@each_game
def test_each_has_a_path_from_its_lesson_to_a_game(visitor, game):
    visitor.open(f"/en/{game}/")
    assert visitor.one("[data-course]")["data-course"] == "walkthrough"
    assert visitor.one(".leg:last-child h3 a")["href"] == f"/en/{game}/play"
