"""The quick start's limits, counted on the pages that a learner is shown."""

import re

import pytest

from tests.helpers import lesson_path

RED_SCORE = "8"


def pages(visitor, locale="en"):
    """As seen by someone who makes no mistake. Selecting a card and answering each make a page."""
    return visitor.walk(lesson_path(locale=locale, lesson="quick-start"), RED_SCORE)


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_it_is_16_pages_at_most(visitor, locale):
    assert len(list(pages(visitor, locale))) <= 16


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_it_is_350_words_at_most(visitor, locale):
    """All that the panel says, buttons and numbers too, once for each step that says it."""
    lines = {
        (visitor.step, line.get_text())
        for _ in pages(visitor, locale)
        for line in visitor.one("[data-coach]").select("h1, h2, p, li, a, button, label, summary")
        if not line.select("h1, h2, p")
    }
    words = [word for _, line in lines for word in line.split() if re.search(r"\w", word)]
    assert len(words) <= 350


def test_the_first_page_asks_for_a_move(visitor):
    assert next(pages(visitor)).one("[data-advance]")["data-spot"] == "you.hand.R3"


def test_it_ends_with_a_round_that_the_learner_has_finished_and_won(lesson_index):
    match = lesson_index.lessons["lost-cities", "quick-start"].steps[-1].state
    assert match.results == ((26, 20),)


def test_its_end_leads_to_a_game_and_to_the_score_pad(visitor):
    *_, last = pages(visitor)
    assert last.one("[data-coach] .primary")["href"] == "/en/lost-cities/play"
    assert last.one("[data-coach] [href='/en/lost-cities/calculator']").get_text() == "Score pad"
