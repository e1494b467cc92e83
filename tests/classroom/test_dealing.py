"""New tasks for the printouts and slides of a drill or puzzles."""

from itertools import count

import pytest

from tests.classroom.room import Room

DEAL = "a[href*='/new']"


@pytest.fixture(autouse=True)
def seeds(monkeypatch):
    monkeypatch.setattr("tutorial.web.teach.routes.fresh_seed", count(5).__next__)


@pytest.mark.parametrize("lesson", ["lost-cities/drill", "lost-cities/puzzles", "castles/drill"])
@pytest.mark.parametrize("page", ["worksheet", "plan", "slides/1/open"])
def test_each_press_deals_another_set_at_the_same_level(visitor, lesson, page):
    url = f"/en/teach/{lesson}/{page}"
    visitor.open(f"{url}?seed=3&level=2")
    for seed in (5, 6):
        arrived = visitor.follow(DEAL).response
        assert arrived.request.full_path == f"{url}?seed={seed}&level=2"
        assert arrived.history[0].cache_control.no_store


def test_a_new_worksheet_has_other_tasks(visitor):
    before = visitor.open("/en/teach/lost-cities/drill/worksheet").text(".key ol")
    assert visitor.follow(DEAL).text(".key ol") != before


@pytest.mark.parametrize("game", ["lost-cities", "castles"])
def test_a_fixed_worksheet_says_so_and_leads_to_its_games_drill(visitor, game):
    visitor.open(f"/en/teach/{game}/test/worksheet")
    assert visitor.text(".dealing").startswith("The tasks on this worksheet are always the same.")
    arrived = visitor.follow(DEAL).response.request
    assert arrived.full_path == f"/en/teach/{game}/drill/worksheet?seed=5"


def test_nothing_else_offers_a_deal(app, visitor):
    for page in ("plan", "setup", "slides/1/open"):
        assert visitor.open(f"/en/teach/lost-cities/walkthrough/{page}").page.select(DEAL) == []
    assert Room(app, lesson="lost-cities/drill").teacher.page.select(DEAL) == []
    visitor.open("/en/teach/lost-cities/walkthrough/worksheet/new", 404)


def test_a_level_that_is_not_there_is_named(visitor):
    visitor.open("/en/teach/lost-cities/drill/worksheet/new?level=9", 404)
    assert "There is no level “9”" in visitor.text("main")
