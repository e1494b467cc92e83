"""Which files an export holds. `browser/test_export.py` opens a whole one."""

import os
import subprocess
import sys

import pytest

from tests.export.small import LESSON, dead_links
from tests.games.outside import BAREST, NIM, installed
from tests.helpers import guide_blocks, run, skip
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import build_app
from tutorial.web.export.static_site import Selection, StaticSite

LOST_CITIES = GAMES[:1]


def site(games, lessons, selection=None):
    return StaticSite(build_app(games, Settings(data=lessons / "data", lessons=lessons)), selection)


def contents(site):
    return {file.name: file.content for file in site.files()}


def test_one_game_in_one_language_knows_of_no_other(lessons):
    castles = guide_blocks("lesson-format.md", "toml")[-1]
    (lessons / "horse.toml").write_text(castles, encoding="utf-8")
    files = contents(site(GAMES, lessons, Selection("lost-cities", "ru")))
    pages = b"".join(content for name, content in files.items() if name.endswith(".html"))
    assert "ru/lost-cities/walkthrough/guess.html" in files
    assert "ru/teach/lost-cities/walkthrough/worksheet.html" in files
    assert dead_links(files) == []
    assert {name.partition("/")[0] for name in files} == {"index.html", "ru", "static"}
    assert [name for name in files if "castles" in name] == []
    assert "Замки".encode() not in pages
    assert b"horse" not in pages
    assert b"hreflang" not in pages
    assert b'class="dealing"' not in pages


def test_everything_is_in_every_language_and_each_file_comes_once(lessons):
    names = [file.name for file in site(LOST_CITIES, lessons).files()]
    english, russian = ({n[3:] for n in names if n.startswith(code)} for code in ("en/", "ru/"))
    assert "lost-cities/walkthrough/guess.html" in english
    assert english == russian
    assert len(names) == len(set(names))


def test_the_progress_keeps_pace_with_the_pages(lessons):
    pages = (file for file in site(LOST_CITIES, lessons).files() if file.name.endswith(".html"))
    percents = [page.percent for page in pages]
    assert percents == sorted(percents)
    assert percents[0] == 0
    assert 40 <= percents[len(percents) // 2] <= 60
    assert 90 <= percents[-1] < 100


def test_a_lesson_that_changes_meanwhile_is_exported_as_it_was(lessons):
    begun = site(GAMES, lessons, Selection("lost-cities", "en"))
    (lessons / "walkthrough.toml").write_text(LESSON.format(title="Changed"), encoding="utf-8")
    assert b"Changed" not in b"".join(contents(begun).values())


@pytest.mark.parametrize("game", ["nim", "barest"])
def test_a_game_from_another_package(tmp_path, lessons, game):
    with installed(tmp_path, nim=NIM, barest=BAREST) as games:
        files = contents(site(games, lessons, Selection(game, "en")))
    assert any(name.startswith(f"en/{game}/walkthrough/") for name in files)
    assert ("static/nim/board.css" in files) == (game == "nim")
    assert dead_links(files) == []


def test_a_broken_lesson_stops_the_command(tmp_path, lessons):
    (lessons / "bad.toml").write_text("title =")
    result = run("export", tmp_path / "out", "--lessons", lessons)
    assert result.exit_code == 1
    assert "bad.toml:1" in result.stderr
    assert not (tmp_path / "out").exists()


def test_into_a_pipe_the_command_prints_only_the_way_in(tmp_path, lessons, monkeypatch):
    monkeypatch.setattr("tutorial.cli.export.installed_games", lambda: LOST_CITIES)
    result = run("export", tmp_path / "out", "--lessons", lessons)
    assert result.output == f"Open {tmp_path / 'out/index.html'}\n"
    assert (tmp_path / "out/index.html").exists()


def test_on_a_terminal_the_command_shows_its_progress(tmp_path):
    if not hasattr(os, "openpty"):
        skip("no pseudo-terminals")
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "tutorial", "export", tmp_path / "out"]
    with subprocess.Popen(command, stderr=terminal) as export, open(screen, "rb", 0) as shown:
        os.close(terminal)
        seen = b""
        while b"%" not in seen:
            seen += shown.read(200)
        export.kill()
    assert b"Exporting" in seen
