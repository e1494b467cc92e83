"""A database at revision 0004, with what its own version showed of it. Never make it again."""

import json
import shutil
from datetime import timedelta

import pytest

from tests.classroom.room import Room
from tests.helpers import ROOT, Visitor, run
from tests.store.test_formats import edit
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.store.database import FILE_NAME
from tutorial.web.app import create_app

SHOWN = json.loads((ROOT / "tests/data/database-0004.json").read_text(encoding="utf-8"))
CORRECTED = {"castles, finished": "5 4"}  # It counted none of the loser's four towers.
COLUMNS = ("Pupil", "Number in the register", "Step", "Result", "How many")


@pytest.fixture
def app(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copyfile(ROOT / "tests/data/database-0004.sqlite3", tmp_path / "data" / FILE_NAME)
    edit(tmp_path, "UPDATE classes SET expires = '9999' || substr(expires, 5)")
    return create_app(GAMES, Settings(data=tmp_path / "data"))


def return_to(app, name):
    shown = SHOWN["classes"][name]
    pupils = [Visitor(app) for _ in shown["pupils"]]
    for pupil, seat in zip(pupils, shown["pupils"], strict=True):
        pupil.client.set_cookie("pupil", seat["key"])
        pupil.open(f"/join/{shown['code']}")
    return Room(app, key=shown["key"]), pupils


@pytest.mark.parametrize("name", SHOWN["classes"])
def test_a_class_has_its_place_its_pupils_and_its_results(app, name):
    shown, (room, pupils) = SHOWN["classes"][name], return_to(app, name)
    assert room.teacher.step == shown["step"]
    assert [pupil.text(".name-tag") for pupil in pupils] == [p["name"] for p in shown["pupils"]]
    assert [pupil.step for pupil in pupils] == [p["step"] for p in shown["pupils"]]
    assert [" | ".join(row[column] for column in COLUMNS) for row in room.csv()] == shown["results"]


def test_an_open_vote_can_still_be_changed_and_a_closed_one_stays(app):
    room, (_, puma, _) = return_to(app, "led")
    puma.press("you.hand.R4").press("you.column.R")
    room.go("32/open")
    puma.open(f"/join/{room.code}").answer("-118")
    assert [row["Result"] for row in room.csv()[:2]] == ["wrong", "right"]


def test_the_grid_still_knows_who_is_stuck_and_who_has_finished(app, monkeypatch):
    monkeypatch.setattr("tutorial.classroom.pace.STUCK_AFTER", timedelta.max)
    room, _ = return_to(app, "alone")
    standings = [tile["class"] for tile in room.teacher.page.select(".grid li")]
    assert standings == [["stuck"], ["working"], ["finished"]]


@pytest.mark.parametrize("name", SHOWN["games"])
def test_a_game_stands_where_it_stood_and_goes_on(app, name):
    shown = SHOWN["games"][name]
    player = Visitor(app).open(shown["path"])
    while player.page.select("[data-advance]"):
        player.advance()
    assert {spot: str(player.value(spot)) for spot in shown["values"]} == shown["values"]
    if shown["result"]:
        assert player.one("[data-result]")["data-result"] == CORRECTED.get(name, shown["result"])
    else:
        assert player.click(player.page.select("[data-legal]")[0]).verdict is None


def test_its_rating_is_there(app):
    assert run("feedback").stdout.endswith(",lost-cities,walkthrough,ru,4,Спасибо!\n")
