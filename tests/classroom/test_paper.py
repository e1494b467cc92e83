"""The worksheet, its key and the plan. tests/browser/test_paper.py prints them."""

import pytest

from tests.games.outside import NIM, installed
from tests.helpers import Visitor, visitor_with
from tutorial.settings import Settings
from tutorial.web.app import create_app

OWN_TEST = """
format = 1
game = "lost-cities"
language = "en"
title = "Friday quiz"
test = true
setup = { you = "Y2 R9", your_columns = "Y5" }

[[step]]
id = "intro"
say = "No talking."

[[step]]
id = "nine"
do = "Play the red 9."
prompt = "Start a new column."
move = "play R9"
show = ["you.column.R"]
figure = "column Y6 Y8"

[[step]]
id = "end"
say = "Done."
"""


def texts(visitor, selector):
    return [" ".join(found.get_text().split()) for found in visitor.page.select(selector)]


@pytest.mark.parametrize(("game", "count"), [("lost-cities", 8), ("castles", 7)])
def test_a_tests_worksheet_key_and_plan_hold_every_task(visitor, game, count):
    visitor.open(f"/en/teach/{game}/test/worksheet")
    assert len(texts(visitor, ".exercises > li")) == count
    assert len(texts(visitor, ".key li")) == count

    visitor.open(f"/en/teach/{game}/test/plan")
    numbers = [heading.partition(" · ")[0] for heading in texts(visitor, ".task b")]
    assert numbers == [f"Task {number + 1}" for number in range(count)]


def test_the_key_names_its_lesson_and_gives_each_move(visitor):
    visitor.open("/en/teach/lost-cities/test/worksheet")
    assert visitor.text(".key hgroup p") == "Lost Cities · Test yourself"
    assert texts(visitor, ".key b")[0].startswith("Play the green 8.")


def test_a_drill_outlines_the_column_that_it_asks_about(visitor):
    tasks = visitor.open("/en/teach/lost-cities/drill/worksheet").page.select(".exercises > li")
    assert len(tasks) == 5
    for task in tasks:
        (outlined,) = task.select(".highlighted")
        assert "the highlighted column" in task.get_text()
        assert outlined.select(".chip")


def test_an_authors_move_task_is_printed_with_its_table_and_without_its_answer(tmp_path):
    (tmp_path / "quiz.toml").write_text(OWN_TEST, encoding="utf-8")
    visitor = visitor_with(tmp_path, lessons=tmp_path).open("/en/teach/lost-cities/quiz/worksheet")
    assert visitor.text(".exercises > li > div") == "Start a new column."
    assert visitor.page.select(".position [aria-label='red 9']")
    assert not visitor.page.select(".highlighted")
    assert visitor.text(".key b") == "Play the red 9."


def test_the_plans_parts_follow_one_another_on_the_clock(visitor):
    visitor.open("/en/teach/lost-cities/drill/plan")
    assert texts(visitor, ".plan bdi") == ["0–3", "3–19", "19–24"]
    assert visitor.text("hgroup + p").startswith("About 24 min with the worksheet.")


def test_the_plan_of_puzzles_gives_their_note_and_each_sum_once(visitor):
    plan = visitor.open("/en/teach/lost-cities/puzzles/plan?seed=1&level=3").text(".plan")
    assert plan.count("ask for a whole plan") == 1
    assert plan.count("In all:") == 3
    assert "The best score" not in plan
    assert "computer" not in visitor.open("/en/teach/lost-cities/puzzles/worksheet").text("main")


def test_a_game_that_cannot_draw_on_paper_has_a_plan_and_no_other_sheet(tmp_path):
    with installed(tmp_path, nim=NIM) as games:
        visitor = Visitor(create_app(games, Settings(data=tmp_path))).open("/en/teach")
        offered = texts(visitor, "[href*='/nim/walkthrough/']")
        assert offered == ["Slides only", "Lesson plan", "For Moodle (SCORM)"]

        visitor.follow("[href$='/nim/walkthrough/plan']")
        assert "worksheet" not in visitor.text("main").lower()

        visitor.open("/en/teach/nim/walkthrough/worksheet", 404)
        visitor.open("/en/teach/nim/walkthrough/setup", 404)
