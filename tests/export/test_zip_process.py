"""The real child process."""

import io
import subprocess
from functools import partial
from zipfile import ZipFile

import pytest

from tests.export.small import dead_links
from tests.games.outside import NIM, installed
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import build_app
from tutorial.web.export.static_site import Selection
from tutorial.web.export.zip_process import make_zip


def unpacked(content):
    archive = ZipFile(io.BytesIO(content))
    return {name: archive.read(name) for name in archive.namelist()}


def test_the_released_address_gives_a_script_everything(tmp_path, lessons):
    with installed(tmp_path, nim=NIM) as games:
        but_castles = [game for game in games if game.id != "castles"]
        app = build_app(but_castles, Settings(data=tmp_path / "data", lessons=lessons))
        with app.test_client().get("/ru/teach/first-turn.zip", follow_redirects=True) as reply:
            assert reply.mimetype == "application/zip"
            files = unpacked(reply.data)
    assert "en/lost-cities/walkthrough/guess.html" in files
    assert "ru/teach/nim/walkthrough/slides/1/open.html" in files
    assert "static/nim/board.css" in files
    assert dead_links(files) == []


def test_a_child_that_cannot_write_says_why(tmp_path, lessons, capfd):
    factory = partial(build_app, GAMES, Settings(data=tmp_path, lessons=lessons))
    with pytest.raises(subprocess.CalledProcessError):
        list(make_zip(factory, Selection("lost-cities", "en"), tmp_path / "gone/out.zip"))
    assert "No such file or directory" in capfd.readouterr().err


@pytest.mark.slow
def test_a_child_that_nobody_listens_to_stops_quietly(tmp_path, capfd):
    factory = partial(build_app, GAMES, Settings(data=tmp_path))
    ticks = make_zip(factory, Selection("castles", "en"), tmp_path / "out.zip")
    next(ticks)
    ticks.close()
    assert "en/castles/test/result.html" not in ZipFile(tmp_path / "out.zip").namelist()
    assert capfd.readouterr().err == ""
