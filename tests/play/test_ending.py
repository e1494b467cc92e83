"""How a game ends: won, lost or tied."""

import pytest

from tests.helpers import visitor_with
from tests.play.stored import last_draw, open_stored

SEVEN, MINUS_ONE = "G8 G9 G10", "B9 B10"  # Columns, by their scores.


@pytest.fixture
def finish(tmp_path):
    def finished(yours, theirs, level="gentle"):
        player = open_stored(visitor_with(tmp_path), tmp_path, last_draw(yours, theirs, level))
        return (player if level else player.advance()).press("deck")

    return finished


def next_things(player):
    return [button.get_text() for button in player.page.select("#controls .primary")]


def test_a_win_completes_a_panorama_and_leads_to_a_new_game(finish):
    winner = finish(f"Y9 Y10 {SEVEN}", MINUS_ONE)
    assert "A win by 7 points. Well played!" in winner.text("#explanation")
    assert winner.text(".award p") == "6 : −1"
    assert winner.page.select(".finish img[src$='.svg']")
    assert next_things(winner) == ["New game"]


def test_a_loss_is_told_truly_and_leads_to_the_review(finish):
    loser = finish(MINUS_ONE, SEVEN)
    assert "You were 8 points behind." in loser.text("#explanation")
    assert loser.page.select(".finish") == []
    assert next_things(loser) == ["Review"]


def test_a_tie_is_nobodys_win(finish):
    player = finish(SEVEN, "B8 B9 B10")
    assert "You were evenly matched." in player.text("#explanation")
    assert player.page.select(".finish") == []


def test_between_friends_the_finish_is_shown_to_both(finish):
    friends = finish(MINUS_ONE, SEVEN, level=None)
    assert friends.text("h1") == "Player 2 wins"
    assert friends.text(".award p") == "−1 : 7"
