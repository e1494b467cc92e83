"""A database that an earlier version wrote. It is never made again: every version must open it."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.classroom.room import groups
from tests.helpers import ROOT, run, visitor_with
from tutorial.store.database import FILE_NAME

CODE = "340541"
TEACHER_KEY = "cfEdCMtq1cT4WhuOBZ4spPEPzVlm3pZ5"
PUPIL_KEY = "Gqs4b_VAL8Eos8GJfevKV68w13MNqG1c"
LOST_CITIES = "/en/lost-cities/play/K_nyqLdylKLARaHHx3ROqg"
CASTLES = "/en/castles/play/gWJlVOEZSWGzGsgbliVAWQ"


def edit(tmp_path, statement):
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as connection, connection:
        connection.execute(statement)


@pytest.fixture
def visitor(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copyfile(ROOT / "tests/data/database-0003.sqlite3", tmp_path / "data" / FILE_NAME)
    edit(tmp_path, "UPDATE classes SET expires = '9999' || substr(expires, 5)")
    return visitor_with(tmp_path)


def test_its_class_goes_on(visitor):
    visitor.client.set_cookie("pupil", PUPIL_KEY)
    assert visitor.open(f"/join/{CODE}").text(".name-tag") == "Albatross"
    visitor.open(f"/en/teach/key?key={TEACHER_KEY}")
    assert (visitor.step, visitor.one("[data-votes]")["data-votes"]) == ("play-red-4", "3")
    table = visitor.open(f"/en/teach/{CODE}/results.csv").response.text
    assert all(row in table for row in ("Flamingo,1,", "Toucan,2,", "Albatross,3,", "white 2"))
    visitor.open(f"/en/teach/{CODE}/presenter", method="POST", data={"to": "32/revealed"})
    assert groups(visitor) == ["3 got it right −118", "6 forgot the cost of 20 −98"]


def test_its_games_go_on(visitor):
    for path, shown in [
        (LOST_CITIES, {"deck": 29, "you.score": -69, "opponent.score": -64}),
        (CASTLES, {"days": 1, "south.d": 11, "south.barracks": 8, "north.garrison": 12}),
    ]:
        visitor.open(path)
        assert {spot: visitor.value(spot) for spot in shown} == shown
        assert visitor.click(visitor.page.select("[data-legal]")[0]).verdict is None


def test_its_rating_is_there(visitor):
    row = '2026-12-25 09:00:36,lost-cities,walkthrough,ru,5,"Всё понятно,\nспасибо! 🎲"\n'
    assert run("feedback").stdout.endswith(row)


def test_a_game_under_newer_rules_says_so(visitor, tmp_path):
    edit(tmp_path, """UPDATE games SET rules_version = 999, moves = '["fly away"]'""")
    for path in (CASTLES, LOST_CITIES, f"{LOST_CITIES}/review/1"):
        assert "newer First Turn" in visitor.open(path, 409).text("main")
