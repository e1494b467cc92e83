"""Games between devices, when requests come at once."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from sqlalchemy import select

from tests.remote.table import Table
from tutorial.store import tables
from tutorial.store.expiry import prune_games


@pytest.fixture
def invite(app_on, url):
    return lambda *game, **options: Table(app_on(url), *game, **options)


def together(*jobs):
    barrier = Barrier(len(jobs))
    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(lambda job: (barrier.wait(), job())[1], jobs))


def pressing(friend, selector):
    control = friend.one(selector)
    return lambda: friend.click(control)


@pytest.mark.parametrize("players", [2, 4])
def test_of_six_who_press_at_once_one_gets_each_seat_and_the_rest_are_told(invite, players):
    table = invite("castles", players=players)
    guests = together(*(pressing(table.arrive(), "[data-action=take-seat]") for _ in range(6)))
    assert [guest.text("h1") for guest in guests].count("Every seat is taken") == 7 - players
    with table.database.transaction() as connection:
        seats = connection.scalars(select(tables.game_devices.c.seat)).all()
    assert sorted(seats) == list(range(players))


def test_posts_made_at_once_make_one_move(invite):
    table = invite()
    table.join()
    host = table.host.look()
    cards = [[card, f"pile.{card.split('.')[2][0]}"] for card in host.hand]
    sent = [{"seen": host.step, "press": presses} for presses in cards]
    together(*(lambda data=data: host.client.post(host.url, data=data) for data in sent))
    assert len(table.stored.moves) == 1


def test_two_who_go_on_at_once_begin_one_round(invite):
    table = invite(length="3")
    table.join()
    table.finish_round()
    before = table.history.now
    together(*(pressing(friend.look(), "[data-advance]") for friend in table.friends))
    assert table.history.now == before + 1


def test_two_who_ask_for_a_rematch_at_once_get_one(invite):
    table = invite()
    table.join().resign()
    friends = together(*(pressing(f.look(), "[data-action=rematch]") for f in table.friends))
    assert len({friend.sit().url for friend in friends}) == 1
    assert sorted(friend.look().title for friend in friends) == ["Your friend’s turn", "Your turn"]
    with table.database.transaction() as connection:
        assert len(connection.execute(select(tables.games.c.id)).all()) == 2


def test_an_old_game_goes_with_its_devices(invite):
    table = invite()
    table.rest(days=91)
    assert prune_games(table.database) == 1
    with table.database.transaction() as connection:
        assert connection.execute(select(tables.game_devices)).all() == []
