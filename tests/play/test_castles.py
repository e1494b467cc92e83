import json
from dataclasses import replace
from random import Random

import pytest

from tests.games.castles.table import GAME
from tests.helpers import ROOT, is_russian, visitor_with
from tests.play.stored import friends_history, history_of, open_stored, stories
from tutorial.store.database import Database
from tutorial.store.games import StoredGame, save_game


@pytest.fixture
def player(tmp_path, monkeypatch):
    monkeypatch.setattr("tutorial.play.starting.SystemRandom", lambda: Random(0))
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
    assert player.one("[data-result]")["data-result"].endswith(" 6")
    assert (legal(player), player.page.select("[href*=review]")) == ([], [])
    player.open(f"{player.response.request.path}/review/1", 404)


def test_quick_preparation_prepares_only_the_friend_who_asks(player):
    hurried = new_game(player, against="friend").text("h1")
    careful = player.advance().click("[name=shortcut]").text("h1")
    assert careful != hurried
    player.advance().press("done")
    assert player.text("h1") == careful  # The device need not change hands.
    barracks = [player.value(f"{edge}.barracks") for edge in ("south", "north")]
    assert sorted(barracks) == [0, 20]


def test_quick_preparation_is_told_and_taken_back_whole(player, tmp_path):
    before = str(new_game(player).one("#board"))
    told = len(history_of(player, tmp_path).view(0).log)
    player.click("[name=shortcut]")
    assert len(stories(player)) == len(history_of(player, tmp_path).view(0).log) - told
    assert str(player.click("[name=undo]").one("#board")) == before
    assert player.press("done").value("south.barracks") == 20  # It does not start again unasked.


def test_one_move_is_taken_back_when_the_computer_has_no_squad(player, tmp_path):
    setup = GAME.sparring.shuffle(Random(0), {"players": "2", "faction": "knights"})
    history = friends_history(GAME, setup)
    while history.view().board.war.stage != "march":
        idle = history.viewer == 1 and "done" in history.view().controls
        move = GAME.read_move("done") if idle else GAME.sparring.advise(history.view()).move
        history = history.after(move)
    open_stored(player, tmp_path, replace(history.stored, level="gentle"))
    before = str(player.press("pass").press("pass").one("#board"))
    assert str(player.press("pass").click("[name=undo]").one("#board")) == before


def test_a_game_lost_without_a_squad_is_told_whole_and_stepped_through(player, tmp_path):
    new_game(player, against="sharp").press("done").press("done")
    while not player.page.select("[data-result]"):
        looked = history_of(player, tmp_path)
        follow_the_hint(player)
    happened = history_of(player, tmp_path).view(0).log[len(looked.view(0).log) :]
    told, table = stories(player), str(player.one("#board"))
    assert len(told) == len(happened) > 8

    stepped, boards = [], set()
    player.follow("#replay")
    while player.step.startswith("replay"):
        assert legal(player) == []
        stepped += stories(player)
        boards.add(str(player.one("#board")))
        player.advance()
    assert stepped == told
    assert len(boards) > 3
    assert str(player.one("#board")) == table


@pytest.mark.parametrize("seats", [3, 4])
def test_friends_hand_the_device_round_until_one_wins(player, tmp_path, seats):
    new_game(player, against="friend", players=seats)
    for _ in range(seats):
        player.advance().click("[name=shortcut]")
    holders = []
    for _ in range(seats):
        player.open(player.response.request.path)
        assert (player.step, player.page.select("[data-spot]")) == ("hand-over", [])
        holders.append(int(player.text("h1").split()[1]) - 1)
        player.advance().press("pass")
    assert holders == [(holders[0] + turn) % seats for turn in range(seats)]
    assert " ".join(stories(player.advance())).count(" pass") == seats

    # Only the last move of the war is made on a page: the rest would take a minute.
    history = history_of(player, tmp_path)
    while history.standing.to_move is not None:
        last, history = history, history.after(GAME.sparring.advise(history.view()).move)
    assert save_game(Database(tmp_path / "data"), last.stored)
    follow_the_hint(player.open(player.response.request.path).advance())
    assert player.text("h1") == f"Player {history.standing.winner + 1} wins"
    assert all(f"Player {seat + 1}" in player.text("#board") for seat in range(seats))
    assert "You" not in player.text("main")
    assert stories(player)


def test_a_stored_game_keeps_the_rules_that_it_began_with(player, tmp_path):
    lines = (ROOT / "tests/data/castles/rules-1.jsonl").read_text().splitlines()
    for old in map(json.loads, lines):
        stored = StoredGame(
            game="castles",
            rules_version=1,
            setup=old["setup"],
            level=old["level"],
            moves=tuple(old["moves"]),
        )
        assert open_stored(player, tmp_path, stored).page.select("[data-result]")
    assert history_of(player, tmp_path).game is GAME.earlier_rules[1]


def test_a_game_under_rules_that_are_gone_says_so(player, tmp_path):
    gone = StoredGame(game="castles", rules_version=0, setup={}, level=None)
    assert "older rules" in open_stored(player, tmp_path, gone, 409).text("main")


@pytest.mark.parametrize("options", [{"players": 5}, {"faction": "elves"}, {"against": "fair"}])
def test_a_choice_that_is_not_offered_is_refused(player, options):
    player.open("/en/castles/play", 400, method="POST", data=options)


def test_among_several_computers_the_winner_is_named_and_your_own_fall_comes_first(
    player, tmp_path
):
    new_game(player, against="sharp", players=3)
    while not player.page.select("[data-result]"):
        player.press("done") if "done" in legal(player) else player.click("[name=shortcut]")
    standing = history_of(player, tmp_path).standing
    winner = standing.names[standing.winner].text
    assert player.text("h1") == f"The winner: {winner}"
    assert winner in player.text(".totals dt:has(.winner)")
    assert len(player.page.select(".totals .out")) == 2
    assert "main castle from the Vikings" in player.page.select("#headlines p")[0].get_text()


def test_an_emptied_field_of_the_calculator_asks_for_a_number(player):
    assert "Type the number" in player.open("/en/castles/calculator?defender=").text("#outcome")


def test_the_newest_fight_is_shown_first(player, tmp_path):
    setup = {
        "day": 1,
        "south": {"squads": "9 cavalry c2 north, 1 cavalry a1 north"},
        "north": {"squads": "2 cavalry c3 south, 12 cavalry c4 south"},
    }
    history = friends_history(GAME, setup)
    for move in ("march c2", "march c4"):
        history = history.after(GAME.read_move(move))
    open_stored(player, tmp_path, replace(history.stored, level="gentle"))
    attackers = player.page.select("#fight th:first-child .force b")
    assert [size.get_text() for size in attackers] == ["12", "9"]
