from random import Random

import pytest

from tests.games.castles.table import GAME
from tests.helpers import is_russian, visitor_with
from tutorial.play.history import History
from tutorial.store.database import Database
from tutorial.store.games import find_game, save_moves


@pytest.fixture
def player(tmp_path, monkeypatch):
    monkeypatch.setattr("tutorial.web.play.SystemRandom", lambda: Random(0))
    return visitor_with(tmp_path)


def new_game(player, locale="en", **options):
    return player.open(f"/{locale}/castles/play").click("[data-action=new-game]", **options)


def follow_the_hint(player):
    lit = [spot["data-spot"] for spot in player.follow(".hint").page.select("[data-highlight]")]
    for spot in sorted(lit, key=lambda spot: spot not in legal(player)):
        player.press(spot)
    return player


def legal(player):
    return [spot["data-spot"] for spot in player.page.select("[data-legal]")]


def test_quick_preparation_is_one_click_from_the_march(player):
    assert new_game(player).value("south.barracks") == 20
    player.click("[name=shortcut]")
    (squad,) = set(legal(player)) - {"pass"}
    assert player.value(squad) + player.value("south.garrison") == 20
    assert player.page.select("[name=shortcut]") == []


def test_a_refused_press_gets_its_rule_and_the_piece_stays_picked(player):
    new_game(player).press("order.east").press("c2").press("order.split").press("c2")
    assert "already have an order on c2" in player.text("[data-verdict=illegal]")
    assert (player.one(".held")["data-spot"], "c2" in legal(player)) == ("order.split", False)


def test_a_hint_gives_its_reason_and_lights_a_legal_move(player):
    assert is_russian(new_game(player, "ru").press("done").follow(".hint").text(".tip"))
    assert follow_the_hint(new_game(player).press("done")).value("south.garrison") == 10


def test_a_move_is_taken_back_with_the_computers_reply(player):
    before = str(new_game(player).click("[name=shortcut]").one("#board"))
    (squad,) = set(legal(player)) - {"pass"}
    assert str(player.press(squad).one("#board")) != before
    assert str(player.click("[name=undo]").one("#board")) == before


def test_whoever_keeps_no_garrison_loses_to_the_computer(player):
    new_game(player, against="sharp")
    while not player.page.select("[data-result]"):
        player.press("done") if "done" in legal(player) else player.click("[name=shortcut]")
    assert player.text("h1") == "The computer wins"
    assert player.one("[data-result]")["data-result"] == "0 6"
    assert (legal(player), player.page.select("[href*=review]")) == ([], [])
    player.open(f"{player.response.request.path}/review/1", 404)


@pytest.mark.parametrize("seats", [3, 4])
def test_friends_hand_the_device_round_until_one_wins(player, tmp_path, seats):
    new_game(player, against="friend", players=seats).advance().click("[name=shortcut]")
    holders = []
    for _ in range(seats):
        assert (player.step, player.page.select("[data-spot]")) == ("hand-over", [])
        holders.append(int(player.text("h1").split()[1]) - 1)
        player.advance().press("pass")
    assert holders == [(holders[0] + turn) % seats for turn in range(seats)]

    # Only the last move of the war is made on a page: the rest would take a minute.
    database = Database(tmp_path / "data")
    history = History.of(GAME, find_game(database, player.response.request.path.split("/")[4]))
    while history.standing.to_move is not None:
        last, history = history, history.after(GAME.sparring.advise(history.view()).move)
    assert save_moves(database, last.stored)
    follow_the_hint(player.open(player.response.request.path).advance())
    totals = player.one("[data-result]")["data-result"].split()
    winner = history.standing.winner
    assert [total != "0" for total in totals] == [seat == winner for seat in range(seats)]
    assert player.text("h1") == f"Player {winner + 1} wins"


@pytest.mark.parametrize("options", [{"players": 5}, {"faction": "elves"}, {"against": "fair"}])
def test_a_choice_that_is_not_offered_is_refused(player, options):
    player.open("/en/castles/play", 400, method="POST", data=options)
