"""The presenter's page is kept from vote to vote, and must still be true."""

import pytest

from tests.classroom.room import catch_up, groups, is_current
from tutorial.web.teach import class_screens

QUESTION = "guess-the-score"


@pytest.fixture
def drawn(monkeypatch):
    """The template of each model that is drawn."""
    templates, draw = [], class_screens.draw
    monkeypatch.setattr(class_screens, "draw", lambda it: templates.append(it.template) or draw(it))
    return templates


def test_a_vote_redraws_only_the_turnout(room, drawn):
    pupil = room.join()
    room.lead_to(QUESTION)
    drawn.clear()

    catch_up(pupil).answer("-118")

    assert catch_up(room.teacher).text("[data-votes]") == "Answered: 1 of 1"
    assert drawn == ["teach/turnout.html"]
    assert is_current(room.teacher)


def test_the_first_phone_changes_where_the_clicker_leads(room):
    assert room.lead_to(QUESTION).text("[data-advance]") == "Choices"
    room.join()
    assert catch_up(room.teacher).text("[data-advance]") == "Show the answer"


def test_hands_that_arrive_after_the_answer_is_shown_are_on_the_page(room):
    assert groups(room.lead_to(QUESTION, "revealed")) == []
    hands = {"to": "stay", "step": QUESTION, "hands": ["4"]}
    room.teacher.client.post(f"{room.url}/presenter", data=hands)
    assert groups(catch_up(room.teacher)) == ["4 used the opponent’s wagers −154"]


def test_the_notes_on_this_screen_come_and_go(room):
    room.lead_to(QUESTION)
    assert room.teacher.click("[data-keys=KeyN]").page.select("#over-notes")
    assert not room.teacher.click("[data-keys=KeyN]").page.select("#over-notes")
