import shutil
import tomllib
from importlib.metadata import EntryPoint

import pytest

from tests.classroom.room import Room
from tests.games.outside import NIM, installed
from tests.helpers import ROOT, Visitor, run, write_po
from tutorial import discovery, paths
from tutorial.games import GAMES
from tutorial.i18n.packages import belongs_in, owners
from tutorial.i18n.translator import describe
from tutorial.lessons.index import LessonIndex
from tutorial.settings import Settings
from tutorial.web.app import create_app

LESSON = "lessons/walkthrough.toml"
FOREIGN_PART = '[[part]]\ncatalogue = "interface"\ntitle = "Mine"\n'


def spoil(folder, file, old, new):
    """A copy of the barest game, in the package `spoilt`, with one file changed or removed."""
    path = shutil.copytree(ROOT / "tests/games/barest", folder / "spoilt") / file
    if new is None:
        path.unlink()
    else:
        path.write_text(path.read_text().replace(old, new, 1) if old else new)
    return installed(folder, barest="spoilt.game:Barest", nim=NIM)


def test_ours_are_declared_as_entry_points_and_found_once():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"]
    assert [EntryPoint("", value, "").load() for value in declared[discovery.GROUP].values()] == [
        type(game) for game in GAMES[:2]
    ]
    assert discovery.installed_games()[:2] == GAMES[:2]
    assert discovery.discover().faults == ()


def test_ours_are_found_with_no_install(monkeypatch):
    monkeypatch.setattr(discovery, "entry_points", lambda group: ())
    found = discovery.discover.__wrapped__()
    assert [game.id for game in found.games] == [game.id for game in GAMES]


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("game.py", "from tutorial", "import absent\nfrom tutorial", "No module named 'absent'"),
        ("game.py", "class Barest", "class Renamed", "has no attribute 'Barest'"),
        ("game.py", "def view", "def vew", "lacks these members: view."),
        ("game.py", '"barest"', '"castles"', "Another game already has the id “castles”."),
        ("game.py", '"barest"', '"teach"', "keeps the id “teach” for its own pages."),
        ("game.py", '"barest"', '"My game"', "“My game” must begin with a small Latin letter"),
        ("templates/board.html", None, None, "It has no templates/board.html."),
        (
            "game.py",
            "    id =",
            "    pages = {'rules': dict}\n    id =",
            "no templates/rules.html.",
        ),
        ("templates/cover.html", None, "{% if %}", "Its cover.html:1 has a fault"),
        ("catalogue.toml", None, "[[part]]\nname = 1", "Its catalogue.toml has a fault"),
        ("catalogue.toml", None, FOREIGN_PART, "“interface” must begin with “barest”."),
        ("reworded.toml", None, "[[string", "Its reworded.toml has a fault"),
        (LESSON, None, None, "It has no lessons/walkthrough.toml."),
    ],
)
def test_a_broken_game_is_named_and_stops_no_other(tmp_path, file, old, new, cause):
    with spoil(tmp_path, file, old, new) as games:
        index = LessonIndex(games)
    (fault,) = map(describe, index.faults)
    assert "The game “barest” is left out." in fault
    assert cause in fault
    assert list(index.games) == [*(game.id for game in GAMES), "nim"]
    assert index.broken == []


def test_people_are_told_of_a_broken_game(tmp_path, caplog):
    told = "The game “barest” is left out."
    with spoil(tmp_path, "game.py", "def view", "def vew") as games:
        visitor = Visitor(create_app(games, Settings(data=tmp_path / "data")))
        assert told in caplog.text
        assert told in visitor.open("/en/").text("main")
        visitor.open("/en/barest/walkthrough/", status=404)
        checked = run("check")
    assert checked.exit_code == 1
    assert told in checked.stderr


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("game.py", "return ()", "return 1 / 0", "ZeroDivisionError"),
        (LESSON, 'move = "two"', 'move = "six"', "A move is one or two."),
    ],
)
def test_a_broken_lesson_is_named_and_stops_nothing_else(tmp_path, caplog, file, old, new, cause):
    with spoil(tmp_path, file, old, new) as games:
        visitor = Visitor(create_app(games, Settings(data=tmp_path / "data")))
        assert cause in caplog.text
        assert cause in visitor.open("/en/").text(".faults")
        assert visitor.one('.ways [href="/en/barest/play"]')
        assert cause in visitor.open("/en/barest/walkthrough/", status=422).text("main")
        assert "nim.po" in visitor.open("/en/translate?code=de").text("main")
        assert cause in run("check").stderr


def test_a_package_gets_no_language_while_its_lesson_is_broken_and_is_told_why(tmp_path):
    with spoil(tmp_path, LESSON, 'move = "two"', 'move = "six"'):
        added = run("locale", "add", "de", "--locales", tmp_path / "spoilt/locales")
    assert added.exit_code == 1
    assert "A move is one or two." in added.stderr


def test_a_class_and_a_game_outlast_a_typo_in_their_packages_lesson(tmp_path, caplog):
    with spoil(tmp_path, LESSON, "", (ROOT / "tests/games/barest" / LESSON).read_text()) as games:
        app = create_app(games, Settings(data=tmp_path / "data"))
        room = Room(app, lesson="barest/walkthrough")
        player = Visitor(app).open("/en/barest/play").click("[data-action=new-game]")
        (tmp_path / "spoilt" / LESSON).write_text('game = "barest"\ntitle "Oops"')
        assert room.look().one("[data-step]")
        assert player.advance().page.select("[data-legal]")
        assert "walkthrough.toml" in caplog.text


def test_a_packages_first_language_needs_no_restart(tmp_path):
    with spoil(tmp_path, "static/board.css", "", "") as games:
        visitor = Visitor(create_app(games, Settings(data=tmp_path / "data")))
        visitor.open("/de/", status=404)
        write_po(tmp_path / "spoilt/locales", "de", "", name="barest")
        visitor.open("/de/", status=200)


def test_every_name_that_a_game_would_clash_with_is_reserved(app):
    after_locale = (rule.rule.split("/") for rule in app.url_map.iter_rules())
    routes = {parts[2] for parts in after_locale if parts[1] == "<locale>" and parts[2].isalpha()}
    shared = (*paths.TEMPLATES.iterdir(), *paths.STATIC.iterdir())
    folders = {path.name for path in shared if path.is_dir()} - {game.id for game in GAMES}
    catalogues = {name for name, game in owners().items() if game is None}
    assert routes | folders | catalogues <= discovery.RESERVED


def test_a_package_keeps_only_its_own_translations(tmp_path):
    nims = ROOT / "examples/nim/firstturn_nim/locales"
    with installed(tmp_path, nim=NIM):
        kept = {
            folder: [game for game in (None, "castles", "nim") if belongs_in(folder, game)]
            for folder in (paths.LOCALES, nims, tmp_path)
        }
    assert kept[paths.LOCALES] == [None, "castles"]
    assert kept[nims] == ["nim"]
    assert kept[tmp_path] == [None, "castles", "nim"]
