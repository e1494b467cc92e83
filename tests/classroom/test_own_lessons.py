"""A class keeps its lesson as it began."""

import pytest

from tests.classroom.room import Room, catch_up, groups
from tests.helpers import ROOT, Visitor
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import create_app

TEXT = (ROOT / "tutorial/games/lost_cities/lessons/test.toml").read_text(encoding="utf-8")
EDITS = {
    "inserted": TEXT.replace("[[step]]", '[[step]]\nid = "new"\nsay = "New."\n\n[[step]]', 1),
    "renamed": TEXT.replace('id = "plain-column"', 'id = "renamed"'),
    "broken": TEXT.replace("title =", "title"),
    "deleted": None,
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_in_mid_class_changes_nothing_even_after_a_restart(tmp_path, edit):
    settings, file = Settings(data=tmp_path, lessons=tmp_path), tmp_path / "mine.toml"
    file.write_text(TEXT, encoding="utf-8")
    room = Room(create_app(GAMES, settings), lesson="lost-cities/mine")
    room.lead_to("plain-column")
    pupil = room.join()
    file.write_text(EDITS[edit], encoding="utf-8") if EDITS[edit] else file.unlink()

    assert "Your answer is −5" in pupil.answer("-5").text("#reply")
    room.restart(create_app(GAMES, settings), pupil)
    assert groups(room.look().advance()) == ["1 got it right −5"]
    assert catch_up(pupil).verdict == "right"
    assert Visitor(room.app).open(f"/join/{room.code}").click("[data-action=join]").step
    assert room.look("results").page.select(".learnt")
    assert [(row["Step"], row["Result"]) for row in room.csv()] == [
        ("5", "right"),
        ("5", "no answer"),
    ]


def test_a_pupil_can_go_over_a_rule_after_a_drill_that_is_a_test(tmp_path):
    drill = (ROOT / "tutorial/games/lost_cities/lessons/drill.toml").read_text(encoding="utf-8")
    script = drill.replace("drill = 5", "drill = 1\ntest = true")
    (tmp_path / "mine.toml").write_text(script, encoding="utf-8")
    app = create_app(GAMES, Settings(data=tmp_path, lessons=tmp_path))
    room = Room(app, lesson="lost-cities/mine")
    room.go("2/open")
    assert room.join().follow(".result a").text("[data-advance]") == "Back to your result"
