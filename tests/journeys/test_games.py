"""Whole games, with whatever deal the server gives."""

import json

import pytest

from tests.helpers import run
from tests.journeys.layout import layout_faults
from tests.journeys.person import PHONE

HAND = "[data-spot^='you.hand.']"


def hand(player):
    return sorted(player.attributes(HAND, "data-spot"))


def take_a_turn(player):
    """Plays the first card if it can be played, discards it if not, and draws from the deck."""
    player.click(f"{HAND}[data-legal]")
    player.click("[data-legal]:is([data-spot^='you.column.'], [data-spot^='pile.'])")
    if player.has("[data-advance]"):  # The coach asks whether we are sure.
        player.click("[data-advance]")
    player.click("[data-spot=deck][data-legal]")


@pytest.mark.slow
def test_lost_cities_against_the_computer_to_its_record_and_review(person):
    player = person("/en/lost-cities/play", PHONE)
    player.click("[data-action=new-game]")
    while not player.has("[data-result]"):
        assert layout_faults(player) == []
        if player.has("[data-advance]"):
            player.click("[data-advance]")
        else:
            take_a_turn(player)
    result = player.hook("result").split()

    record = player.download("[data-action=export-record]")
    assert len(json.loads(record)["turns"]) >= 44
    assert sorted(run("replay", "-", input=record).output.split()) == sorted(result)
    player.click("a[href*='/review']")
    assert player.has("svg.chart")


@pytest.mark.slow
def test_castles_against_the_computer_to_its_end(person):
    player = person("/ru/castles/play", PHONE)
    player.click("[data-action=new-game]")
    # Somebody who only ever passes is soon overrun.
    in_order = ["[data-advance]", "[name=shortcut]", "#pass[data-legal]", "[data-legal]"]
    while not player.has("[data-result]"):
        assert layout_faults(player) == []
        player.click(next(filter(player.has, in_order)))
        assert not player.has("[data-verdict]")
    result = player.hook("result")
    player.reload()
    assert player.hook("result") == result


def test_two_friends_share_a_phone_and_never_see_the_other_hand(person):
    friends = person("/en/lost-cities/play", PHONE)
    friends.click("[name=against][value=friend]", stay=True)
    friends.click("[data-action=new-game]")
    friends.click("[data-advance]")
    first_hand = hand(friends)
    assert len(first_hand) == 8

    friends.reload()
    friends.click("a[href*='/rules']")
    friends.back()
    if friends.has("[data-advance]"):
        friends.click("[data-advance]")
    assert hand(friends) == first_hand
    take_a_turn(friends)
    assert hand(friends) == []

    friends.click("[data-advance]")
    assert len(hand(friends)) == 8
    assert hand(friends) != first_hand
    friends.back()
    friends.wait_until(lambda: hand(friends) == [], "the cover")
