"""A waiting player's poll."""

from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.remote.table import Friend, Table
from tests.server.holding import Front
from tutorial.server import notifier
from tutorial.store import games
from tutorial.web.app import services_of


@pytest.fixture
def table(url, app_on):
    table = Table(app_on(url))
    table.join()
    return table


@pytest.fixture
def front(table):
    with closing(Front(table.app)) as opened:
        yield opened


def test_a_move_wakes_its_own_game_at_once_and_no_other(table, front, monkeypatch):
    monkeypatch.setattr(notifier, "LOOK_SECONDS", 3600)
    host, friend = table.friends
    quiet, poll = front.hold(Table(table.app).host), front.hold(friend)
    host.click(host.look().page.select("[data-legal]")[0]).click(".pile[data-legal]")
    assert poll.status() == 200
    assert "Your opponent discarded" in friend.text("#log")
    assert quiet.is_open


def test_news_of_a_move_is_enough_to_wake_it(table, front, monkeypatch):
    monkeypatch.setattr(notifier, "outdated", lambda database, versions: set())
    host, friend = table.friends
    poll = front.hold(friend)
    host.take_a_turn()
    assert poll.status() == 200


def test_a_save_that_loses_its_race_leaves_it_waiting(table, front):
    host, friend = table.friends
    database = services_of(table.app).database
    stored = games.find_game(database, host.url.rpartition("/")[2])
    poll = front.hold(friend)
    assert games.save_game(database, replace(stored, version=stored.version - 1)) is None
    host.take_a_turn()
    assert poll.status() == 200
    assert "Your opponent" in friend.text("#log")


def test_a_move_made_through_another_worker_wakes_it_too(table, url, app_on):
    host, friend = table.friends
    with closing(Front(app_on(url))) as elsewhere:
        poll = elsewhere.hold(friend)
        host.take_a_turn()
        assert poll.status() == 200


def test_a_stranger_with_a_player_s_poll_is_not_held_and_sees_no_table(table, front):
    friend = table.friends[1]
    front.hold(friend)
    stranger = Friend(table.app)
    assert front.ask(stranger, friend.poll).status() == 200
    assert stranger.text("h1") == "Every seat is taken"


def test_it_ends_by_itself_when_the_friend_comes_to_be_absent(table, front, monkeypatch):
    monkeypatch.setattr("tutorial.play.remote.waiting.PATIENCE", timedelta(seconds=3))
    table.rest(seconds=0)
    friend = table.friends[1]
    assert front.ask(friend).status() == 200
    assert friend.has("[data-action=absent]")
