"""A game is offered only the pages and controls whose parts it has."""

import pytest

from tests.games.outside import BAREST, NIM, installed
from tests.helpers import Visitor
from tests.play.stored import stories
from tutorial.core.game import Advice
from tutorial.core.message import Message
from tutorial.settings import Settings
from tutorial.web.app import create_app


@pytest.fixture
def games(tmp_path):
    with installed(tmp_path, nim=NIM, barest=BAREST) as found:
        yield {game.id: game for game in found}


@pytest.fixture
def player(games, tmp_path):
    return Visitor(create_app(list(games.values()), Settings(data=tmp_path / "data")))


def new_game(player, game):
    return player.open(f"/en/{game}/play").click("[data-action=new-game]")


def test_with_no_computer_only_a_friend_is_offered(player):
    player.open("/en/barest/play")
    assert [each["value"] for each in player.page.select("[name=against]")] == ["friend", "invite"]
    assert "hint" not in player.text("main")
    player.open("/en/barest/play", 400, method="POST", data={"against": "gentle"})


def test_with_no_computer_friends_still_play_apart_and_can_resign(player):
    player.open("/en/barest/play").click("[data-action=new-game]", against="invite")
    assert player.page.select("[name=level]") == []
    friend = Visitor(player.client.application).open(player.one("[data-invite]")["data-invite"])
    friend.click("[data-action=take-seat]")
    player.open(player.one("[data-poll]")["data-poll"]).press("one")
    friend.open(friend.one("[data-poll]")["data-poll"]).press("one")
    assert friend.click("[data-action=menu]").page.select("[name=level]") == []
    assert friend.click("[data-action=resign]").text("h1") == "Your friend wins"


def test_with_no_computer_there_is_no_hint(player):
    address = new_game(player, "barest").advance().response.request.path
    assert player.page.select(".hint") == []
    look = player.client.get_cookie("look").value
    player.open(f"{address}?ready=0&look={look}&seen=0&hint=1")
    assert player.page.select("[data-legal]")
    assert player.page.select(".tip") == []


def test_friends_finish_a_game_that_has_no_extras(player):
    new_game(player, "barest").advance().press("one").advance().press("two")
    assert player.text("h1") == "Player 2 wins"
    offered = [link.get_text() for link in player.page.select("#controls a")]
    assert offered == ["Make it a lesson", "New game"]


def test_a_page_that_a_game_lacks_is_neither_linked_nor_found(player):
    new_game(player, "barest").advance().press("one").advance().press("two")
    address = player.response.request.path
    assert player.page.select("[href$='/rules']") == []
    for rest in ("rules", "review/1", "review/1/0", "record.jsonl"):
        player.open(f"{address}/{rest}", 404)
    for page in ("rules", "calculator"):
        player.open(f"/en/barest/{page}", 404)


def test_a_computer_alone_gives_hints_and_take_backs_but_no_warnings(player):
    player.open("/en/nim/play")
    assert player.text(".new-game .quiet") == "On one device, you can always ask for a hint."
    before = str(player.click("[data-action=new-game]").one("#board"))
    player.follow(".hint").click("[data-highlight]")
    assert stories(player)[-1].startswith("Your opponent took")
    assert str(player.click("[name=undo]").one("#board")) == before


class Grudging:
    blunder = 5

    def assess(self, view, move):
        return Advice("two", Message("Two is more."), loss=int(move == "one"), lesson="unwritten")

    def record(self, finished):
        return str(finished)


def test_a_review_needs_no_paper_and_no_log(player, games, monkeypatch):
    monkeypatch.setattr(games["barest"].sparring, "reviewer", Grudging())
    new_game(player, "barest").advance().press("one").advance().press("two")
    player.follow("[data-action=review]")
    assert "The score sheet" not in player.text("main")
    assert "Two is more." in player.text("article[data-cost='1']")
    assert player.follow("article .on-the-table").one("[data-highlight]")["data-spot"] == "two"


def test_any_game_with_a_review_can_try_a_turn_again(player, games, monkeypatch):
    monkeypatch.setattr(games["barest"].sparring, "reviewer", Grudging())
    new_game(player, "barest").advance().press("one").advance().press("two")
    player.follow("[data-action=review]")
    assert player.page.select("[data-action=lesson]") == []
    assert player.follow("[data-action=retry]").press("one").verdict == "wrong"
    assert player.follow("[data-action=retry]").press("two").verdict == "right"
    assert [link.get_text() for link in player.page.select("#controls .button")] == [
        "Back to the review"
    ]
