"""A costly turn, tried again from the review."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from tests.helpers import is_russian, lesson_path, visitor_with
from tests.play.stored import friends_history, history_of, open_stored
from tutorial.games.lost_cities import coach
from tutorial.games.lost_cities.game import LostCities
from tutorial.games.lost_cities.moves import Draw
from tutorial.i18n.translator import in_english
from tutorial.play.retry import Retry
from tutorial.play.review import RoundReview
from tutorial.store.database import Database
from tutorial.store.games import find_game

GAME = LostCities()
HAND = "[data-spot^='you.hand.']"


@pytest.fixture
def player(tmp_path):
    return visitor_with(tmp_path)


def played_out(history):
    while not history.is_paused:
        history = history.after(GAME.sparring.choose(history.view(), "gentle"))
    return history


@cache
def match():
    """Two friends who play simply have finished two rounds, and have just dealt the third."""
    history = friends_history(GAME, GAME.sparring.shuffle(Random(3), {"length": "3"}))
    for _ in range(2):
        history = played_out(history)
        history = history.after(GAME.press(history.states[-1], ("deck",)))
    return history


def review(round=1, seat=0):
    return RoundReview(match(), GAME.sparring.reviewer, round, seat)


def open_review(player, tmp_path, round=1, seat=0, level=None):
    stored = replace(match().stored, level=level)
    open_stored(player, tmp_path, stored)
    return player.open(f"/en/lost-cities/play/{stored.id}/review/{round}?seat={seat}")


def retry_the_worst(player, tmp_path, **which):
    return player.click(
        open_review(player, tmp_path, **which).page.select("[data-action=retry]")[0]
    )


def presses_of(turn):
    moves = map(GAME.read_move, match().stored.moves[turn.cost.span.start : turn.cost.span.stop])
    return [spot for move in moves for spot in GAME.presses(move)]


def press_all(player, spots):
    for spot in spots:
        player.press(spot)
    return player


def follow_the_coach(player):
    player.follow("#controls [href*=hint]")
    while not player.verdict:
        player.click(player.page.select("[data-highlight][data-legal]:not(.held)")[0])
    return player


def hand(player):
    return sorted(card["data-spot"].rpartition(".")[2] for card in player.page.select(HAND))


@pytest.mark.parametrize(("round", "seat"), [(1, 0), (2, 1)])
def test_each_costly_turn_leads_to_its_very_position(player, tmp_path, round, seat):
    articles = open_review(player, tmp_path, round, seat).page.select("article[data-cost]")
    assert len(articles) == 3
    for article, turn in zip(articles, review(round, seat).costliest(), strict=True):
        then = match().states[turn.cost.span.start]
        player.click(article.select_one("[data-action=retry]"))
        assert hand(player) == sorted(map(str, then.hands[seat]))
        assert player.value("deck") == len(then.deck)
        assert player.value("you.score") == GAME.standing(then).scores[seat]
        assert len(player.page.select(f"{HAND}[data-legal]")) == 8
        assert f" {article['data-cost']} points" in player.text("#explanation")
        assert player.page.select("[data-highlight]") == []


def test_the_same_turn_is_called_the_same_and_can_be_tried_once_more(player, tmp_path):
    turn = review().costliest()[0]
    before = hand(retry_the_worst(player, tmp_path))
    press_all(player, presses_of(turn))
    assert player.text("[data-verdict=wrong]") == (
        f"That is what you did in the game."
        f" The coach’s turn is about {turn.cost.loss} points better."
    )
    assert player.page.select("[data-legal]") == []
    assert hand(player.click("[data-action=retry]")) == before


def test_the_coachs_turn_is_right_and_leads_to_the_next_mistake(player, tmp_path):
    assert follow_the_coach(retry_the_worst(player, tmp_path)).verdict == "right"
    before = coach.sight(match().states[review().costliest()[0].cost.worst.state], 0)
    assert player.text(".aside.good") == in_english(coach.advise(before).reason)
    assert player.follow("#controls .primary").text(".name-tag") == (
        f"Turn {review().costliest()[1].number} · Player 1"
    )
    assert player.follow("[data-action=review]").page.select("article[data-cost]")


def test_every_other_lay_is_compared_by_the_coachs_own_prices():
    turn = review().costliest()[1]
    start, labels = match().states[turn.cost.span.start], set()
    for card in start.hands[0]:
        for place in (f"you.column.{card.colour}", f"pile.{card.colour}"):
            retry = Retry.of(review(), turn, [f"you.hand.{card}", place, "deck"])
            if not retry.is_over:  # The rules refuse it.
                continue
            lay = GAME.read_move(retry.history.stored.moves[-2])
            loss = coach.assess(coach.sight(start, 0), lay).loss
            loss += coach.assess(coach.sight(GAME.apply(start, lay), 0), Draw()).loss
            label = retry.verdict().label.text
            assert retry.cost.loss == loss
            assert (retry.verdict().kind == "right") == (loss == 0)
            assert label.startswith("Better") == (0 < loss < turn.cost.loss)
            assert label.startswith("Worse") == (loss > turn.cost.loss)
            labels.add(label)
    assert len(labels) >= 4


def test_a_refused_press_gets_its_rule_and_the_turn_goes_on(player, tmp_path):
    spots = presses_of(review().costliest()[0])
    assert retry_the_worst(player, tmp_path).press("deck").verdict == "illegal"
    assert "what you did" in press_all(player, spots).text("[data-verdict]")


def test_presses_that_mean_nothing_or_come_too_late_are_ignored(player, tmp_path):
    address = retry_the_worst(player, tmp_path).response.request.path
    spots = presses_of(review().costliest()[0])
    table = str(player.open(address, query_string={"press": spots}).one("#table"))
    every_card = [f"you.hand.{card}" for card in match().states[0].decks[0]]
    player.open(address, query_string={"press": ["nowhere", *spots, *every_card, "deck"]})
    assert str(player.one("#table")) == table


def test_it_speaks_russian(player, tmp_path):
    address = retry_the_worst(player, tmp_path).response.request.path.replace("/en/", "/ru/")
    assert is_russian(player.open(address).text("#coach"))
    assert is_russian(press_all(player, presses_of(review().costliest()[0])).text("#coach"))


@pytest.mark.parametrize(("round", "seat"), [(1, 0), (1, 1), (2, 0), (2, 1)])
def test_playing_on_starts_a_game_of_that_round_alone(player, tmp_path, round, seat):
    follow_the_coach(retry_the_worst(player, tmp_path, round=round, seat=seat))
    held, score = hand(player), player.value("you.score")
    player.click("[data-action=play-on]")
    assert (hand(player), player.value("you.score")) == (held, score)
    assert player.page.select("[data-legal]")

    new = history_of(player, tmp_path)
    assert new.stored.setup["decks"] == [match().stored.setup["decks"][round - 1]]
    assert played_out(new).is_over
    assert find_game(Database(tmp_path / "data"), match().stored.id) == match().stored


def test_a_game_that_is_played_on_keeps_its_level_and_its_past(player, tmp_path):
    before = hand(retry_the_worst(player, tmp_path, level="fair"))
    follow_the_coach(player).click("[data-action=play-on]")
    assert history_of(player, tmp_path).stored.level == "fair"
    assert hand(player.click("[name=undo]")) == before
    assert player.page.select("[name=undo]") == []


def test_a_lessons_game_can_be_played_on_again(player, tmp_path):
    player.open(lesson_path("finish")).click("[name=lesson]")
    ended = RoundReview(played_out(history_of(player, tmp_path)), GAME.sparring.reviewer, 1, 0)
    retry = Retry.of(ended, ended.turns()[0], [])
    assert ended.turn_of(0) is None  # The lesson made that move.
    open_stored(player, tmp_path, retry.played_on())
    assert history_of(player, tmp_path).states[-1].deck == retry.history.states[-1].deck


def test_only_an_own_turn_of_a_finished_round_can_be_tried(player, tmp_path):
    game = open_review(player, tmp_path, level="fair").response.request.path.partition("/review")[0]
    player.open(f"{game}/review/1/0/retry")
    for rest in ("1/2/retry", "1/2/retry?seat=1", "1/999/retry", "3/0/retry", "3/2/retry"):
        player.open(f"{game}/review/{rest}", 404)
        player.open(f"{game}/review/{rest}", 404, method="POST")


def test_ending_a_round_again_shows_nothing_of_the_next(player, tmp_path):
    seat = match().movers[match().round_ends[1] - 1]
    last = review(2, seat).turns()[-1]
    address = open_review(player, tmp_path, 2).response.request.path
    address += f"/{last.cost.span.start - review(2).span.start}/retry"
    fields = {"seat": seat, "press": [*presses_of(last), "deck", "deck"]}
    player.open(address, query_string=fields)
    assert set(hand(player)) <= set(map(str, match().states[last.cost.span.stop].hands[seat]))
    assert (player.value("deck"), player.page.select("[data-action=play-on]")) == (0, [])
    player.open(address, 400, method="POST", data=fields)


def test_a_costly_turn_links_to_its_lesson(player, tmp_path, lesson_index):
    articles = open_review(player, tmp_path).page.select("article[data-cost]")
    for article, turn in zip(articles, review().costliest(), strict=True):
        lesson = lesson_index.lessons["lost-cities", turn.cost.worst.better.lesson]
        link = article.select_one("[data-action=lesson]")
        assert player.click(link).step == lesson.steps[0].id
        player.click(article.select_one(".on-the-table"))
        assert player.page.select("[data-action=lesson]")
