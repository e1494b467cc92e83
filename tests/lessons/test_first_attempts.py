"""The result of a test that is taken alone."""

import pytest

from tests.helpers import lesson_path

TEST = lesson_path(lesson="test")


@pytest.fixture
def finish(visitor, lesson_index):
    """Gets every task that is left right, and gives the rules that are to be gone over."""
    steps = lesson_index.lessons["lost-cities", "test"].by_id

    def until(step="result"):
        while visitor.step != step:
            question = steps[visitor.step].question
            visitor.advance(question and str(question.answer))
        return [task["data-task"] for task in visitor.page.select(".result .missed")]

    visitor.open(TEST)
    return until


def test_only_rules_that_were_really_missed_are_to_be_gone_over(visitor, finish):
    visitor.press("you.column.G")
    finish("just-discarded")
    visitor.press("deck").press("deck")
    assert finish() == []
    assert len(visitor.page.select(".result .known")) == 8


def test_a_move_that_had_to_be_shown_is_missed(visitor, finish):
    visitor.press("deck").press("you.hand.Y3").press("pile.Y")
    assert finish() == ["legal-play"]


def test_trying_again_starts_clean(visitor, finish):
    visitor.press("you.hand.Y3").press("you.column.Y")
    assert finish() == ["legal-play"]
    assert visitor.follow("#controls .quiet").step == "legal-play"
    assert finish() == []


def test_a_miss_outlasts_the_browsers_back_button(visitor, finish):
    solved = visitor.advance().advance().page
    visitor.advance().press("you.hand.BW").press("you.column.B")
    visitor.page = solved
    assert finish() == ["dead-card"]


def test_a_later_miss_does_not_spoil_a_first_attempt(visitor, finish):
    finish("dead-card")
    visitor.follow("[rel=prev]").press("you.hand.Y3").press("you.column.Y")
    assert finish() == []


def test_tasks_that_were_never_tried_get_no_tick(visitor):
    assert len(visitor.open(f"{TEST}result").page.select(".result .skipped")) == 8


def test_going_over_a_rule_saves_no_place_and_leads_back(visitor, finish):
    visitor.press("you.hand.Y3").press("you.column.Y")
    finish()
    assert visitor.follow(".missed a").step == "rising"
    assert visitor.page.select("[data-lesson]") == []
    assert visitor.advance().step == "result"
    assert finish() == ["legal-play"]
