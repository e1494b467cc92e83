"""The work that a request does must not grow with the game. It is counted here, never timed."""

import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from secrets import token_urlsafe

import pytest
from cachetools import LRUCache

from benchmarks.speed.long_games import dawdled, finished
from tests.helpers import visitor_with
from tests.play.stored import open_stored
from tutorial.games import GAMES
from tutorial.play import replay_cache
from tutorial.play.history import History
from tutorial.play.replay_cache import replayed
from tutorial.play.review import RoundReview
from tutorial.store.database import Database
from tutorial.store.games import save_game

LOST_CITIES, CASTLES = GAMES

dawdled = cache(dawdled)


@pytest.fixture
def player(tmp_path):
    return visitor_with(tmp_path)


def unseen(stored):
    return replace(stored, id=token_urlsafe())


def calls(work):
    """The names of the package's functions that the work calls, once for each call."""
    names = []

    def note(frame, event, argument):
        if event == "call" and frame.f_globals.get("__name__", "").startswith("tutorial."):
            names.append(frame.f_code.co_name)

    sys.setprofile(note)
    try:
        work()
    finally:
        sys.setprofile(None)
    return names


def take_a_turn_and_take_it_back(player):
    player.follow(".hint")
    while not player.page.select("[data-legal][data-spot=pass], [data-legal][data-spot=deck]"):
        player.click(player.page.select("[data-legal]:not(.held)")[-1])
        if player.page.select("[name=sure]"):
            player.advance()
    player.click("[data-spot=pass], [data-spot=deck]").click("[name=undo]")


@pytest.mark.parametrize(
    ("game", "lengths"),
    [(LOST_CITIES, (100, 1600)), (CASTLES, (160, 1760))],
    ids=["lost-cities", "castles"],
)
def test_a_long_game_takes_no_more_calls_than_a_short_one(player, tmp_path, game, lengths):
    def work_at(length):
        open_stored(player, tmp_path, unseen(dawdled(game, length).stored))
        return len(calls(lambda: take_a_turn_and_take_it_back(player)))

    work_at(lengths[0])  # Templates are compiled.
    short, long = map(work_at, lengths)
    assert long < 1.5 * short


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_first_look_takes_calls_in_proportion_to_the_moves(game):
    def work_at(length):
        stored = dawdled(game, length).stored
        return len(calls(lambda: History.of(game, stored))) / len(stored.moves)

    assert work_at(1600) < 1.5 * work_at(160)


def test_only_the_moves_that_another_process_saved_are_replayed(player, tmp_path):
    earlier = unseen(dawdled(LOST_CITIES, 100).stored)
    address = open_stored(player, tmp_path, earlier).response.request.path
    later = replace(earlier, moves=dawdled(LOST_CITIES, 104).stored.moves)
    assert save_game(Database(tmp_path / "data"), later)
    assert calls(lambda: player.open(address)).count("read_move") == 4


def test_a_game_that_was_taken_back_and_played_otherwise_elsewhere_is_followed():
    here = dawdled(LOST_CITIES, 100)
    elsewhere = finished(here.until(40)).until(100)
    assert elsewhere.states[-1] != here.states[-1]
    replayed(LOST_CITIES, here.stored)
    assert replayed(LOST_CITIES, elsewhere.stored).states == elsewhere.states


def test_what_is_kept_is_not_used_for_another_deal():
    stored = dawdled(LOST_CITIES, 100).until(0).stored
    replayed(LOST_CITIES, stored)
    other = replace(stored, setup={"you": "R5"})
    assert replayed(LOST_CITIES, other).states == (LOST_CITIES.start(other.setup),)


def test_threads_that_share_a_game_each_get_their_own_moment_of_it():
    whole = dawdled(LOST_CITIES, 100)
    moments = [whole.until(index) for index in (100, 3, 64, 0, 99, 31) * 5]
    with ThreadPoolExecutor(6) as pool:
        found = list(pool.map(lambda moment: replayed(LOST_CITIES, moment.stored), moments))
    assert found == moments


def test_the_games_that_are_kept_are_bounded_by_their_moves(monkeypatch):
    monkeypatch.setattr(
        replay_cache, "_histories", LRUCache(250, replay_cache._histories.getsizeof)
    )
    first, second, third = (unseen(dawdled(LOST_CITIES, 100).stored) for _ in range(3))
    for stored in (first, second, third):
        replayed(LOST_CITIES, stored)
    assert calls(lambda: replayed(LOST_CITIES, second)).count("read_move") == 0
    assert calls(lambda: replayed(LOST_CITIES, first)).count("read_move") == 100


def test_a_review_takes_no_more_calls_for_a_late_move_than_for_an_early_one():
    def work_at(length):
        history = finished(dawdled(LOST_CITIES, length))
        review = RoundReview(history, LOST_CITIES.sparring.reviewer, round=1, seat=0)
        review.cost_of(0)
        return len(calls(lambda: list(map(review.cost_of, range(length - 20, length)))))

    assert work_at(1600) < 1.5 * work_at(100)


def test_a_reloaded_review_assesses_no_move_again(player, tmp_path):
    stored = unseen(finished(dawdled(LOST_CITIES, 0)).stored)
    first = open_stored(player, tmp_path, stored).follow("[data-action=review]").response
    assert "assess" not in calls(lambda: player.open(first.request.path))
    assert player.response.text == first.text
