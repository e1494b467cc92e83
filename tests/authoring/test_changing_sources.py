"""A contributor edits our own lessons and templates, with the translator's tools at hand."""

import shutil

import polib
import pytest

from tests.helpers import Visitor, run
from tutorial import game_files, paths
from tutorial.games import GAMES
from tutorial.i18n.packages import parts
from tutorial.settings import Settings
from tutorial.web.app import create_app
from tutorial.web.studio.workbench import add_workbench

START = "/en/workbench/lost-cities.start"


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(paths.LOCALES / "ru", tmp_path / "languages/be")
    return tmp_path / "languages"


@pytest.fixture
def bench(tmp_path, folder):
    app = create_app(GAMES, Settings(tmp_path / "data", locales=folder))
    add_workbench(app, "be")
    return Visitor(app)


def break_lesson(name, tmp_path, monkeypatch):
    """Gives the place of a typo, made in a copy of a shipped lesson."""
    shipped = game_files.lessons
    copies = {"lost-cities": shutil.copytree(shipped(GAMES[0]), tmp_path / "lessons")}
    monkeypatch.setattr(game_files, "lessons", lambda game: copies.get(game.id) or shipped(game))
    file = tmp_path / f"lessons/{name}.toml"
    before, _, after = file.read_text(encoding="utf-8").partition("\nsay = ")
    file.write_text(f"{before}\nsey = {after}", encoding="utf-8")
    return file, len(before.split("\n")) + 1


@pytest.mark.parametrize("name", ["walkthrough", "test"])
def test_a_typo_gives_file_and_line_and_changes_nothing(folder, tmp_path, monkeypatch, name):
    file, line = break_lesson(name, tmp_path, monkeypatch)
    before = {path: path.read_bytes() for path in folder.rglob("*.po")}
    for command in ("check", "locale update", "locale status", "locale add de", "translate de"):
        result = run(*command.split(), "--locales", folder)
        assert result.exit_code == 1
        assert f"{file}:{line}: " in result.stderr
    assert {path: path.read_bytes() for path in folder.rglob("*.po")} == before


def test_the_pages_name_the_typo_and_give_back_what_was_typed(tmp_path, monkeypatch):
    _, line = break_lesson("walkthrough", tmp_path, monkeypatch)
    bench = Visitor(app := create_app(GAMES, Settings(tmp_path / "data")))
    add_workbench(app, "be")
    for address in ("/en/translate?code=be", "/en/translate/be/interface.po", START):
        assert f"See line {line}." in bench.open(address, 422).text(".warn")
    bench.open(START, 422, method="POST", data={"id": "s0", "text": "Мой тэкст"})
    assert bench.text("blockquote") == "Мой тэкст"


@pytest.fixture
def copied_templates(tmp_path, monkeypatch):
    monkeypatch.setattr(
        paths, "TEMPLATES", shutil.copytree(paths.TEMPLATES, tmp_path / "templates")
    )
    parts.cache_clear()  # They name their files by whole paths.
    yield
    parts.cache_clear()


@pytest.mark.slow
def test_an_open_workbench_does_not_roll_back_an_update(bench, folder, copied_templates):
    bench.open("/en/workbench/interface--the-home-page")
    home = paths.TEMPLATES / "site/home.html"
    text = home.read_text(encoding="utf-8").replace(
        '_("One idea at a time")', '_("Just one idea at a time")'
    )
    home.write_text(text, encoding="utf-8")
    run("locale", "update", "--locales", folder)
    row = bench.page.find("p", string="Teach a class").find_parent("form")
    bench.click(row.button, text="Далучыцца")
    po = polib.pofile(str(folder / "be/interface.po"))
    assert po.find("Teach a class").msgstr == "Далучыцца"
    assert po.find("Just one idea at a time").previous_msgid == "One idea at a time"
