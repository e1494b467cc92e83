"""A class on a drill or puzzles has tasks of its own, at a level."""

from itertools import count

import pytest

from tests.classroom.room import Room, catch_up, groups
from tests.helpers import Visitor
from tutorial.games import GAMES
from tutorial.lessons.loader import reseeded
from tutorial.settings import Settings
from tutorial.web.app import create_app

PUZZLES = "lost-cities/puzzles"


def hand(somebody):
    return [card["data-spot"] for card in somebody.page.select("[data-spot^='you.hand.']")]


def test_each_class_gets_a_fresh_seed(app, monkeypatch):
    monkeypatch.setattr("tutorial.web.teach.fields.fresh_seed", count(5).__next__)
    rooms = [Room(app, lesson=PUZZLES) for _ in range(2)]
    assert "Level 1 · Set 5" in rooms[0].look("results").text("main")
    assert "Level 1 · Set 6" in rooms[1].look("results").text("main")
    assert hand(rooms[0].lead_to("puzzle-1")) != hand(rooms[1].lead_to("puzzle-1"))


def test_the_seed_and_the_level_outlast_a_restart_and_no_pupil_sees_them(app, tmp_path):
    room = Room(app, lesson=PUZZLES, seed="424242", level="2")
    room.lead_to("puzzle-2")
    room.restart(create_app(GAMES, Settings(data=tmp_path / "data")))
    pupil = room.join()
    assert hand(pupil) == hand(Visitor(app).open(f"/en/{PUZZLES}/puzzle-2?seed=424242&level=2"))
    assert "424242" not in pupil.response.text


def test_a_classs_worksheet_has_the_classs_tasks(app):
    teacher = Room(app, lesson=PUZZLES, seed="7", level="3").teacher
    assert "Level 3 · Set 7" in teacher.follow("#menu a[href*=worksheet]").text(".key hgroup")


def test_slides_keep_their_seed_through_a_show_of_hands(app):
    teacher = Visitor(app).open(f"/en/teach/{PUZZLES}/slides/1/open?seed=7&level=2")
    cards = hand(teacher)
    assert hand(teacher.advance().click("[data-advance]", hands=[1])) == cards


@pytest.mark.parametrize("level", ["0", "4", "hard"])
def test_a_level_that_is_not_there_is_named(app, level):
    data = {"lesson": PUZZLES, "level": level}
    refused = Visitor(app).open("/en/teach", 404, method="POST", data=data)
    assert f"There is no level “{level}”" in refused.text("main")


def test_the_same_cards_in_another_order_are_one_right_answer(app, lesson_index):
    puzzles = lesson_index.lessons["lost-cities", "puzzles"]
    task = next(t for t in reseeded(puzzles, 1, 2).tasks if len(t.decision.solutions) > 1)
    room = Room(app, lesson=PUZZLES, seed="1", level="2")
    room.lead_to(task.id)
    for end in task.decision.solutions[:2]:
        pupil = room.join()
        for spot in end.presses:
            pupil.press(spot)
    (group,) = groups(room.look().advance())
    assert group.startswith("2 Play the")
    assert group.endswith("Another order is right too.")
    assert catch_up(pupil).verdict == "right"


def test_the_teachers_page_lists_each_lesson_once_in_the_stages_of_the_path(app, lesson_index):
    page = Visitor(app).open("/en/teach").page
    offered = [field["value"] for field in page.select("[name=lesson]")]
    assert sorted(offered) == sorted("/".join(key) for key in lesson_index.lessons)
    stage = page.find(id=PUZZLES).find_previous("h3")
    assert stage.get_text() == "Solve puzzles"
