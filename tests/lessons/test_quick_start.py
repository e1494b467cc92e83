"""The quick start's limits, counted on the pages that a learner is shown."""

import pytest

from tests.helpers import lesson_path

RED_SCORE = "8"


def panels(visitor, locale):
    """For each step, each different line that its panel shows to someone who makes no mistake."""
    shown = {}
    for _ in visitor.walk(lesson_path(locale=locale, lesson="quick-start"), RED_SCORE):
        lines = visitor.one("[data-coach]").select("h1, h2, p, a, button, label, summary")
        shown.setdefault(visitor.step, set()).update(
            line.get_text() for line in lines if not line.select("h1, h2, p")
        )
    return shown


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_it_is_16_pages_and_350_words_at_most(visitor, locale):
    shown = panels(visitor, locale)
    words = [word for lines in shown.values() for line in lines for word in line.split()]
    assert len(shown) <= 16
    assert len(words) <= 350


def test_the_first_page_asks_for_a_move(visitor):
    visitor.open(lesson_path(lesson="quick-start"))
    assert visitor.one("[data-advance]")["data-spot"] == "you.hand.R3"


def test_it_ends_with_a_round_that_the_learner_has_finished_and_won(lesson_index):
    match = lesson_index.lessons["lost-cities", "quick-start"].steps[-1].state
    assert match.results == ((71, 33),)
