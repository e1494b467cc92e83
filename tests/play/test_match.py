"""A match of Lost Cities: between friends on one device, and at the end of each round."""

import json
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from tests.helpers import Visitor, visitor_with
from tests.play.stored import friends_history, open_stored, stories
from tutorial.games.lost_cities.cards import FULL_DECK
from tutorial.games.lost_cities.game import LostCities

GAME = LostCities()


@pytest.fixture
def player(tmp_path):
    return visitor_with(tmp_path)


@cache
def match(rounds=0):
    """A seeded match in which both play simply, up to the end of that many rounds."""
    history = friends_history(GAME, GAME.sparring.shuffle(Random(3), {"length": "3"}))
    while len(history.states[-1].results) < rounds:
        if history.is_paused:
            history = history.after(GAME.press(history.states[-1], ("deck",)))
        history = history.after(GAME.sparring.choose(history.view(), "gentle"))
    return history


def without_last(history, moves):
    return replace(history.stored, moves=history.stored.moves[:-moves])


def hand(player):
    return [card["data-spot"] for card in player.page.select('[data-spot^="you.hand."]')]


def rows(player):
    return [list(row.stripped_strings) for row in player.page.select(".rounds tr")]


def written(scores):
    return [str(score).replace("-", "−") for score in scores]


def test_no_address_shows_a_friends_hand_twice(player, tmp_path):
    visited = []

    def remember():
        assert hand(player)
        visited.append(player.response.request.full_path)

    open_stored(player, tmp_path, match().stored).advance()
    remember()
    card = hand(player)[0]
    player.follow(".hint")
    remember()
    player.press(card)
    remember()
    player.press(f"pile.{card[9]}")
    remember()
    assert [player.open(url).step for url in visited] == ["hand-over"] * 4
    assert len(hand(player.advance())) == 7


@pytest.mark.parametrize("away", ["[hreflang=ru]", "[href$='/rules']"])
def test_coming_back_to_a_friends_turn_gives_the_hand_over(player, tmp_path, away):
    open_stored(player, tmp_path, match().stored).advance().follow(away)
    if player.page.select(".paper"):
        player.follow(".to-the-game")
    assert player.step == "hand-over"


def test_a_program_without_cookies_can_still_play(player, tmp_path):
    program = Visitor(player.client.application)
    program.client = program.client.application.test_client(use_cookies=False)
    open_stored(program, tmp_path, match().stored).advance().follow(".hint")
    assert program.press(hand(program)[0]).page.select(".held")


def test_a_friends_news_cannot_be_stepped_through_before_the_hand_over(player, tmp_path):
    path = open_stored(player, tmp_path, without_last(match(1), 2)).response.request.path
    assert player.open(f"{path}?seen=0&replay=1").step == "hand-over"


def test_each_friend_is_told_the_card_that_they_drew_and_the_reply(player, tmp_path):
    drew, *reply = stories(open_stored(player, tmp_path, without_last(match(1), 2)).advance())
    assert drew.startswith("You drew the")
    assert [story.startswith("Your opponent") for story in reply] == [True, True]


@pytest.mark.parametrize("rounds", [1, 3])
def test_a_round_between_friends_ends_on_a_neutral_table(player, tmp_path, rounds):
    last = open_stored(player, tmp_path, without_last(match(rounds), 1)).text("h1")
    player.advance().press("deck")
    assert hand(player) == []
    assert "Player 1" in player.text('[data-spot="you.score"]')
    assert "Player 2" in player.text('[data-spot="opponent.score"]')
    assert "You" not in player.text("main")
    assert player.text("#log").endswith(f"{last}: Drew from the deck.")


def test_the_computers_last_turn_of_a_round_is_told(player, tmp_path):
    ended = match(1)
    assert ended.movers[-2] == 1
    open_stored(player, tmp_path, replace(ended.stored, level="gentle"))
    assert stories(player)[-1] == "Your opponent drew from the deck."


def test_a_match_has_a_score_sheet(player, tmp_path):
    ended = match(2)
    first, second = ended.states[-1].results
    assert rows(open_stored(player, tmp_path, ended.stored)) == [
        ["Points", "Round 1", "Round 2", "Total so far"],
        ["Player 1", *written([first[0], second[0], first[0] + second[0]])],
        ["Player 2", *written([first[1], second[1], first[1] + second[1]])],
    ]
    assert player.page.select("[data-result]") == []


def test_the_review_shows_either_side_and_leads_back_to_the_result(player, tmp_path):
    sheet = rows(open_stored(player, tmp_path, match(3).stored))
    assert sheet[0][-1] == "Match total"
    player.follow("[data-action=review]").follow("[data-action=other-side]")
    assert "Seen by: Player 2" in player.text("main")
    assert rows(player.follow("main .way-back")) == sheet


@pytest.mark.parametrize(
    ("level", "names"), [(None, ["Player 1", "Player 2"]), ("gentle", ["You", "Computer"])]
)
def test_each_record_names_its_first_mover(player, tmp_path, level, names):
    ended = match(3)
    starters = [ended.states[end].starter for end in ended.round_ends]
    assert set(starters) == {0, 1}
    open_stored(player, tmp_path, replace(ended.stored, level=level))
    lines = player.client.get(player.one("[data-action=export-record]")["href"]).text.splitlines()
    assert [json.loads(line)["first_mover"] for line in lines] == [names[s] for s in starters]


def test_a_certain_loss_is_not_called_an_estimate(player, tmp_path):
    """The first player's last card is the yellow 10, for a column of two wagers and a 2."""
    others = [str(card) for card in FULL_DECK if card.colour != "Y"]
    rival = ["YW", *(f"Y{number}" for number in range(3, 10))]
    deck = ["YW", "YW", "Y2", "Y10", *others[:4], *rival, *others[4:]]
    history = friends_history(GAME, {"decks": [" ".join(deck)]})
    for turn in ("play YW deck", "discard YW deck", "play YW Y", "discard Y3 deck", "play Y2 deck"):
        lay, _, source = turn.rpartition(" ")
        history = history.after(GAME.read_move(lay)).after(GAME.read_move(f"draw {source}"))
    while len(history.states[-1].deck) > 1:
        spare = next(card for card in history.view().board.hand if str(card) != "Y10")
        history = history.after(GAME.read_move(f"discard {spare}"))
        history = history.after(GAME.read_move("draw deck"))
    open_stored(player, tmp_path, replace(history.stored, level="gentle"))
    player.press("you.hand.Y10").press("pile.Y")
    assert "Better by 30 points:" in player.text(".warn[data-cost='30']")
    player.advance().press("deck")
    player.open(f"{player.response.request.path}/review/1/{history.now}")
    assert "Better by 30 points:" in player.text(".tip[data-cost='30']")
