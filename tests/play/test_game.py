import json
import random
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from dataclasses import replace
from datetime import timedelta
from types import MappingProxyType

import pytest

from tests.helpers import RECORD, Visitor, is_russian, lesson_path, run, visitor_with
from tutorial.core.game import Refusal
from tutorial.core.message import Message
from tutorial.games.lost_cities.game import LostCities
from tutorial.settings import Settings
from tutorial.store import games
from tutorial.store.database import Database, now
from tutorial.web.app import create_app


@pytest.fixture
def player(tmp_path):
    return visitor_with(tmp_path)


def new_game(player, **options):
    return player.open("/en/lost-cities/play").click("[data-action=new-game]", **options)


def from_the_lesson(player, locale="en"):
    return player.open(lesson_path("finish", locale)).click("[name=lesson]")


def finish(player):
    """Presses legal spots at random, but mostly draws from the deck."""
    chance = random.Random(0)
    while not player.page.select("[data-result]"):
        legal = player.page.select("[data-legal]") + player.page.select(".deck[data-legal]") * 20
        player.click(chance.choice(legal or player.page.select("[data-advance]")))
    return player


def stored(player, tmp_path):
    return games.find_game(Database(tmp_path / "data"), player.response.request.path.split("/")[4])


def record(player):
    return player.client.get(player.one("[data-action=export-record]")["href"]).text


@pytest.mark.parametrize(("against", "length"), [("friend", "1"), ("sharp", "3")])
@pytest.mark.slow
def test_pressing_legal_spots_finishes_a_game_whose_record_replays(player, against, length):
    new_game(player, against=against, length=length)
    assert player.page.select("[data-action=export-record]") == []
    totals = list(map(int, finish(player).one("[data-result]")["data-result"].split()))
    replayed = run("replay", "-", input=record(player)).stdout
    rounds = [list(map(int, line.split())) for line in replayed.splitlines()]
    assert rounds == [json.loads(line)["scores"] for line in record(player).splitlines()]
    assert len(rounds) == int(length)
    assert sorted(rounds[-1]) == sorted([player.value("you.score"), player.value("opponent.score")])
    assert sum(map(sum, rounds)) == sum(totals)
    assert length == "3" or rounds == [totals]


def test_an_illegal_press_gets_its_rule_and_the_card_stays_in_hand(player):
    from_the_lesson(player, "ru").press("you.hand.RW")
    assert [spot["data-spot"] for spot in player.page.select("[data-legal]")] == ["pile.R"]
    assert "только до чисел" in player.press("you.column.R").text("[data-verdict=illegal]")
    assert player.one(".held")["data-spot"] == "you.hand.RW"


def test_a_hint_lights_a_move_and_gives_its_reason(player):
    from_the_lesson(player, "ru").follow(".hint")
    assert is_russian(player.text(".tip"))
    card, place = (spot["data-spot"] for spot in player.page.select("[data-highlight]"))
    assert player.press(card).press(place).page.select("[data-spot=deck][data-legal]")


def test_a_blunder_is_queried_at_the_easiest_level_only(player):
    def blunder():
        return player.press("you.hand.W9").press("you.column.W")

    from_the_lesson(player)
    assert "no longer play your own white 8" in blunder().text(".warn")
    assert (player.page.select("[data-legal]"), player.value("you.score")) == ([], -96)
    assert player.text("[data-default]") == "Think again"
    assert player.follow("[data-default]").page.select("[data-legal]")
    assert blunder().advance().value("you.score") == -69
    player.open(
        "/en/lost-cities/play", method="POST", data={"lesson": "walkthrough", "against": "fair"}
    )
    assert blunder().value("you.score") == -69


def test_a_turn_can_be_taken_back_with_the_computers_reply(player):
    before = str(from_the_lesson(player).one("#board"))
    assert player.page.select("[name=undo]") == []
    player.press("you.hand.W7").press("you.column.W")
    assert str(player.click("[name=undo]").one("#board")) == before
    player.press("you.hand.W7").press("you.column.W").press("deck")
    assert player.text("#log").count("Your opponent") == 2
    assert str(player.click("[name=undo]").one("#board")) == before


def test_a_double_click_and_a_stale_tab_make_one_move(player, tmp_path):
    from_the_lesson(player).press("you.hand.W7").press("you.column.W")
    tab = player.page
    player.press("deck").press("you.hand.W8").press("you.column.W")
    moves = stored(player, tmp_path).moves
    player.page = tab
    assert stored(player.press("deck"), tmp_path).moves == moves


def test_simultaneous_posts_make_one_move(player, tmp_path):
    from_the_lesson(player).press("you.hand.W7").press("you.column.W")
    before = stored(player, tmp_path)

    def draw(_):
        other = Visitor(player.client.application)
        other.page = player.page
        return other.press("deck").value("deck")

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(draw, range(6)))) == 1
    assert len(stored(player, tmp_path).moves) == len(before.moves) + 3
    assert not games.save_game(Database(tmp_path / "data"), before)


def test_a_game_survives_a_restart_until_it_is_pruned(player, tmp_path, monkeypatch):
    url = new_game(player).response.request.path
    assert len(url.rpartition("/")[2]) >= 22
    assert visitor_with(tmp_path).open(url).response.text == player.response.text
    monkeypatch.setattr("tutorial.store.expiry.now", lambda: now() + timedelta(days=91))
    assert "games deleted: 1" in run("prune").stdout
    assert "no game at this address" in player.open(url, 404).text("main")


def test_no_page_holds_the_other_hand_or_the_decks_order(player, tmp_path):
    real = stored(new_game(player, against="sharp"), tmp_path)
    deck = real.setup["decks"][0].split()
    pages = []
    for setup in (real.setup, {"decks": [" ".join(deck[:8] + deck[:7:-1])]}):
        twin = replace(real, id=f"twin{len(pages)}", setup=setup)
        games.add_game(Database(tmp_path / "data"), twin)
        url = f"/en/lost-cities/play/{twin.id}"
        texts = [player.open(url + query).response.text for query in ("", "?seen=0&hint=1")]
        pages.append("".join(texts).replace(twin.id, ""))
        for rest in ("record.jsonl", "review/1", "review/1/0"):
            player.open(f"{url}/{rest}", 404)
    assert pages[0] == pages[1]


def test_between_friends_a_screen_hides_the_hand(player):
    assert new_game(player, against="friend").page.select(".card") == []
    first_url = player.advance().response.request.full_path
    card = player.page.select("[data-legal]")[0]["data-spot"]
    player.press(card).press(f"pile.{card[9]}").press("deck")
    assert (player.text("h1"), player.page.select(".card")) == ("Player 2", [])
    assert player.open(first_url).page.select(".card") == []
    assert "Your opponent discarded" in player.advance().text("#log")
    assert player.page.select("[name=undo]") == []


class Stricter(LostCities):
    """Under version 2 of its rules nothing can be played."""

    earlier_rules = MappingProxyType({1: LostCities()})
    sparring = copy(LostCities.sparring)
    sparring.rules_version = 2

    def apply(self, state, move):
        return Refusal("nothing", Message("No."))


def test_a_lesson_under_earlier_rules_is_played_on_under_them(tmp_path):
    player = Visitor(create_app([Stricter()], Settings(data=tmp_path / "data")))
    assert from_the_lesson(player).value("you.score") == -96
    assert stored(player, tmp_path).rules_version == 1


def test_the_walkthroughs_round_is_played_on_and_reviewed(player):
    assert from_the_lesson(player).value("you.score") == -96
    score = finish(player).value("you.score")
    played = json.loads(record(player))
    assert (played["deck"], played["turns"][:16]) == (RECORD["deck"], RECORD["turns"])

    player.follow("[data-action=review]")
    sums = [f.get_text() for f in player.page.select(".score-sheet td:first-child .formula")]
    assert sum(int(text.rpartition(" ")[2].replace("−", "-")) for text in sums) == score
    lines = [line["points"].split() for line in player.page.select("polyline")]
    assert len(lines[0]) == len(lines[1]) == len(played["turns"]) + 1
    costliest = player.page.select(".costliest article")
    turns = [int(move.h3.get_text().split()[1]) for move in costliest]
    assert (len(set(turns)), min(turns) > 8) == (3, True)
    assert all(f" {move['data-cost']} point" in move.get_text() for move in costliest)

    advice = costliest[0].select_one(".tip b").get_text()
    player.open(costliest[0].select_one(".on-the-table")["href"])
    assert (player.text(".tip b"), bool(player.page.select("[data-highlight]"))) == (advice, True)
    decks = [player.value("deck") for _ in player.walk(player.response.request.path)]
    assert (decks[-1], player.value("you.score")) == (0, score)
