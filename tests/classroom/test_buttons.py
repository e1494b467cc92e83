"""How the presenter's buttons name a step."""

import pytest

from tests.classroom.room import Room, groups
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import create_app

DIGITS_FOR_IDS = """
format = 1
game = "lost-cities"
language = "en"
title = "Backwards"
setup = { you = "Y2" }
step = [{ id = "3", say = "First." }, { id = "1", say = "Second." }, { id = "2", say = "Third." }]
"""


def fields(visitor):
    return {field["name"]: field["value"] for field in visitor.page.select("#advance input")}


def addresses(visitor):
    """All that a browser may put in its address bar, or show for a link under the pointer."""
    found = [visitor.response.request.url]
    for name in ("href", "action", "data-poll", "data-twin"):
        found += [element[name] for element in visitor.page.select(f"[{name}]")]
    found += [field["value"] for field in visitor.page.select("form:not([method]) input")]
    return " ".join(found)


def test_a_button_names_its_step_by_id(room):
    assert fields(room.teacher)["step"] == "welcome"


def test_an_id_of_digits_is_not_taken_for_a_number(tmp_path):
    (tmp_path / "backwards.toml").write_text(DIGITS_FOR_IDS, encoding="utf-8")
    app = create_app(GAMES, Settings(data=tmp_path, lessons=tmp_path))
    room = Room(app, lesson="lost-cities/backwards")

    assert room.teacher.advance().text("#explanation") == "Second."
    assert room.teacher.advance().text("#explanation") == "Third."
    assert room.go("1/open").text("#explanation") == "First."


def test_a_page_left_open_from_the_release_still_leads_and_counts_hands(room):
    room.go("32/revealed", leading="1", hands=["4"], **{"hands-at": "32"})

    assert room.teacher.step == "guess-the-score"
    assert groups(room.teacher) == ["4 used the opponent’s wagers −154"]


@pytest.mark.parametrize(("step", "phase"), [("nowhere", "open"), ("welcome", "revealed")])
def test_a_slide_that_the_lesson_lacks_moves_nobody(room, step, phase):
    room.lead_to(step, phase, status=404)
    assert room.look().step == "start"


def test_no_address_of_a_class_gives_a_move_away(room):
    assert "play-red" not in addresses(room.lead_to("drawing-from-piles"))
    assert "play-red" not in addresses(room.teacher.advance())
    assert room.teacher.step == "play-red-2"


@pytest.mark.parametrize("slide", ["30/open", "31/open", "32/choices"])
def test_no_address_of_the_slides_holds_an_id(visitor, slide):
    found = addresses(visitor.open(f"/en/teach/lost-cities/walkthrough/slides/{slide}"))
    assert "play-red" not in found
    assert "guess-the-score" not in found
