"""After a game, a player mends their costliest turn and plays on from it."""

from dataclasses import replace

import pytest

from tests.journeys.layout import layout_faults
from tests.journeys.person import PHONE
from tests.play.test_retry import HAND, match, presses_of, review
from tutorial.store.database import Database
from tutorial.store.games import add_game


def mend_a_turn(open_at, serve, folder, **browser):
    stored = replace(match().until(match().round_ends[0]).stored, level="fair")
    add_game(Database(folder), stored)
    game = f"/en/lost-cities/play/{stored.id}"
    player = open_at(game, PHONE, server=serve("--data", folder), **browser)
    score = player.attribute("[data-spot='you.score']", "data-value")
    player.click("[data-action=review]")
    player.click("[data-action=retry]")
    for spot in presses_of(review().costliest()[0]):
        player.click(f"[data-spot='{spot}'][data-legal]")
    assert player.text("[data-verdict=wrong]").startswith("That is what you did in the game.")

    player.click("#controls [href*=hint]")
    for _ in ("a card", "its place", "a draw"):
        player.click("[data-highlight][data-legal]:not(.held)")
    assert player.hook("verdict") == "right"
    hand = player.attributes(HAND, "data-spot")

    player.click("[data-action=play-on]")
    assert stored.id not in player.url
    assert player.attributes(f"{HAND}[data-legal]", "data-spot") == hand
    assert player.open(game).attribute("[data-spot='you.score']", "data-value") == score
    return player


def test_a_costly_turn_is_mended_and_played_on(person, serve, tmp_path):
    player = mend_a_turn(person, serve, tmp_path)
    player.click("[data-action=review]")
    player.click("[data-action=retry]")
    assert layout_faults(player) == []


@pytest.mark.slow
def test_it_needs_no_javascript(in_chromium, serve, tmp_path):
    mend_a_turn(in_chromium, serve, tmp_path, javascript=False)
