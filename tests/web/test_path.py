"""A game's path, the home page and a lesson's finish, as they are without JavaScript."""

import gzip
import json
import shutil
from dataclasses import replace
from urllib.parse import urlencode

import pytest

from tests.helpers import ROOT, guide_blocks, is_russian, lesson_path, visitor_with
from tests.play.stored import last_draw
from tutorial.games import GAMES
from tutorial.lessons.address import Address
from tutorial.lessons.loader import reseeded
from tutorial.store.database import Database
from tutorial.store.games import add_game

PATH = "/en/lost-cities/"


@pytest.fixture
def author(tmp_path):
    """At a site with two lessons of the owner's: a guided one, and one of two decisions."""
    (tmp_path / "mine.toml").write_bytes(guide_blocks("lesson-format.md", "toml")[0].encode())
    shutil.copy(ROOT / "tests/lessons/choices.toml", tmp_path)
    return visitor_with(tmp_path, lessons=tmp_path)


def courses(visitor):
    return [link["data-course"] for link in visitor.page.select("[data-course]")]


def finish_of(visitor, lesson, missed=0):
    tasks = [task.id for task in lesson.scored_tasks]
    address = Address(lesson.steps[-1].id, missed=tasks[:missed], known=tasks[missed:])
    return visitor.open(f"/en/{address.path(lesson)}")


def test_the_path_runs_from_the_first_lesson_to_a_real_game(visitor):
    visitor.open(PATH)
    assert courses(visitor)[:4] == ["walkthrough", "quick-start", "test", "drill"]
    assert courses(visitor)[-1] == "puzzles"
    assert visitor.one(".leg:last-child h3 a")["href"] == "/en/lost-cities/play"
    assert not visitor.page.select("[data-stars]")
    assert visitor.follow("[data-next]").step == "start"


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_shipped_lesson_has_one_place_in_a_named_stage(visitor, lesson_index, game):
    visitor.open(f"/en/{game.id}/")
    shipped = [id for of, id in lesson_index.lessons if of == game.id]
    assert sorted(courses(visitor)) == sorted(shipped)
    assert "More lessons" not in visitor.text(".map")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_path_is_all_in_russian(visitor, game):
    visitor.open(f"/ru/{game.id}/")
    assert is_russian(visitor.text(".map") + visitor.text("#go-over"))


def test_a_game_that_is_not_there_has_no_path(visitor):
    visitor.open("/en/chess/", 404)


def test_ones_own_lessons_come_before_the_real_game(author):
    author.open(PATH)
    assert courses(author)[-2:] == ["choices", "mine"]
    assert author.text(".leg:nth-last-child(2) h2") == "More lessons"
    assert author.page.select("[data-rule='lost-cities/choices/one']")


def test_the_home_page_offers_two_lessons_and_leads_to_the_rest(visitor):
    visitor.open("/en/")
    shown = [link["href"] for link in visitor.page.select(".game a:not([hidden])")]
    assert [url.split("/")[3] for url in shown] == ["walkthrough", "quick-start", "walkthrough"]
    ways = {link["href"] for link in visitor.page.select(".ways a")}
    assert {PATH, "/en/castles/", "/en/lost-cities/calculator"} <= ways


def test_a_rule_leads_to_where_it_is_taught_and_back(visitor):
    visitor.open(PATH).follow("[data-rule='lost-cities/test/legal-play'] span a")
    assert visitor.step == "rising"
    assert visitor.one("[data-advance]")["href"] == PATH


def test_games_are_listed_with_the_unfinished_first(tmp_path):
    visitor, unfinished = visitor_with(tmp_path), last_draw("R10", "")
    won = last_draw("R6 R7 R10", "Y9")
    won = replace(won, moves=(*won.moves, "draw deck"))
    for stored in (unfinished, won):
        add_game(Database(tmp_path / "data"), stored)
    query = urlencode({"saved": [won.id, "deleted", unfinished.id]}, doseq=True)
    first, second = visitor.open(f"{PATH}?{query}").page.select("[data-saved-game]")
    assert first["data-saved-game"] == unfinished.id
    assert [total.get_text() for total in second.select("small b")] == ["3", "−11"]
    assert visitor.response.cache_control.no_store
    visitor.follow("[data-action=review]")
    assert not visitor.open(f"/en/castles/?{query}").page.select("[data-saved-game]")


def test_too_many_games_are_refused(visitor):
    assert "at most 12 games" in visitor.open(f"{PATH}?{'saved=a&' * 13}", 422).text("main")


@pytest.mark.parametrize(
    ("id", "score"),
    [
        ("test", "Rules that you know: 7 of 8"),
        ("drill", "Right at the first try: 4 of 5"),
        ("puzzles", "Puzzles solved at the first try: 2 of 3"),
    ],
)
def test_each_kind_of_lesson_words_its_own_score(visitor, lesson_index, id, score):
    finish_of(visitor, lesson_index.lessons["lost-cities", id], missed=1)
    assert visitor.text(".test-score") == score


def test_decisions_keep_their_score_through_a_rating(author):
    author.open(lesson_path("end?missed=one&known=two", lesson="choices"))
    author.click("#rating button", rating="4")
    assert author.text(".rating h2") == "Thank you!"
    assert author.text(".test-score") == "Decisions right at the first try: 1 of 2"


def test_the_rating_is_in_the_panel_and_the_finish_on_the_table(visitor):
    visitor.open(lesson_path("finish"))
    assert visitor.page.select("#coach #rating")
    assert visitor.one("#table #finish a:last-child")["href"] == PATH


@pytest.mark.parametrize(
    ("level", "missed", "next_thing", "other"),
    [
        (1, 2, "Next level", "More like these"),
        (1, 3, "More like these", "Next lesson"),
        (3, 0, "Next lesson", "More like these"),
    ],
)
def test_the_next_thing_suits_the_result(visitor, lesson_index, level, missed, next_thing, other):
    finish_of(visitor, reseeded(lesson_index.lessons["lost-cities", "drill"], 7, level), missed)
    assert visitor.text("#controls .primary") == next_thing
    assert visitor.text("#controls .quiet") == other


def test_a_level_is_shown_and_another_can_be_picked(visitor):
    assert visitor.open(lesson_path(lesson="drill")).text(".level summary") == "All levels"
    visitor.follow(".level li:nth-child(3) a")
    assert visitor.text(".level summary") == "Level 3"
    assert visitor.response.request.args["level"] == "3"
    assert not visitor.open(lesson_path()).page.select(".level")


def test_the_late_steps_of_every_lesson_weigh_under_6_kb_in_russian(visitor, lesson_index):
    """Their links carry the most results. The headers weigh about 500 bytes."""
    for lesson in lesson_index.lessons.values():
        for step in lesson.steps[-2:]:
            known = [task.id for task in lesson.scored_tasks if task.index < step.index]
            visitor.open(f"/ru/{Address(step.id, known=known).path(lesson)}")
            assert len(gzip.compress(visitor.response.data, 6)) < 5500, (lesson.id, step.id)


@pytest.mark.parametrize("rule", ["test/legal-play", "test/total", "buying-time/three-cards"])
def test_a_rule_is_tried_again_alone_and_leads_back_to_the_path(visitor, lesson_index, rule):
    lesson, task = rule.split("/")
    question = lesson_index.lessons["lost-cities", lesson].by_id[task].question
    visitor.open("/en/lost-cities/").click(f"[data-rule='lost-cities/{rule}'] .button")
    while visitor.page.select("[data-advance]"):
        visitor.click("[data-advance]", **({"answer": question.answer} if question else {}))
    assert visitor.step == task
    assert json.loads(visitor.one("[data-trace]")["data-trace"])["results"] == {task: True}
    assert visitor.one("[data-coach] .primary")["href"] == "/en/lost-cities/"
