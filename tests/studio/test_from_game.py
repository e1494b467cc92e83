"""A finished game becomes a lesson, and no other game does."""

from dataclasses import replace
from random import Random

import pytest

from tests.helpers import Visitor
from tests.play.stored import friends_history
from tests.studio.samples import begun
from tutorial.games import GAMES
from tutorial.store import games

LOST_CITIES, CASTLES = GAMES


def played(game, chosen, choose):
    history = friends_history(game, game.sparring.shuffle(Random(1), chosen))
    while not history.is_over:
        history = history.after(choose(history))
    return history


def first_legal(history):
    """Whatever pressing the first spot that leads on comes to."""
    game, state = history.game, history.states[-1]
    pressed = game.press(state, [])
    while hasattr(pressed, "onward"):
        pressed = game.press(state, [*pressed.held, pressed.onward[0]])
    return pressed


@pytest.fixture(scope="module")
def match():
    def discard_and_draw(history):
        state = history.states[-1]
        laid = f"discard {state.hands[state.mover][0]}"
        move = "draw deck" if state.must_draw else laid
        return LOST_CITIES.read_move(move) if state.deck else first_legal(history)

    return played(LOST_CITIES, {"length": "3"}, discard_and_draw)


def url_of(stored):
    return f"/en/studio/games/{stored.game}/{stored.id}"


def test_a_round_of_a_match_is_taught_from_the_second_players_side(visitor, database, match):
    games.add_game(database, match.stored)
    visitor.open(f"/en/lost-cities/play/{match.stored.id}/review/2?seat=1")
    form = visitor.follow("[data-action=make-lesson]").one("main form")
    lesson = begun(visitor, form["action"], {"first": 3, "last": 44}).lesson
    start = match.round_ends[0] + 1
    own = [i for i in range(start, match.round_ends[1]) if match.movers[i] == 1]
    assert [str(step.move) for step in lesson.tasks] == [match.stored.moves[i] for i in own[2:]]
    assert lesson.steps[0].texts["do"].text.startswith("Discard the ")
    assert lesson.steps[-1].state.hands == match.states[match.round_ends[1]].hands[::-1]
    assert len(lesson.script.setup["decks"]) == 1


def test_a_long_game_gives_a_stretch_that_fits(visitor, database, monkeypatch):
    monkeypatch.setattr("tutorial.web.studio.from_game._MOVE_LIMIT", 19)
    history = played(CASTLES, {"players": "2", "faction": "samurai"}, first_legal)
    games.add_game(database, history.stored)
    visitor.open(f"/ru/castles/play/{history.stored.id}").follow("[data-action=make-lesson]")
    count, url = len(visitor.page.select("[name=last] option")), url_of(history.stored)
    assert count > 20
    visitor.open(url, 422, method="POST", data={"first": 1, "last": 20})
    assert "more than 19 moves" in visitor.text("[role=alert]")
    assert visitor.one("[name=last] [selected]")["value"] == "20"
    assert len(begun(visitor, url, {}).lesson.steps) == 20


def test_a_match_that_goes_on_is_neither_listed_nor_given(visitor, database, match):
    stored = replace(match.until(match.round_ends[1]).stored, id="going-on")
    for each in (stored, match.stored):
        games.add_game(database, each)
    visitor.open(f"/en/studio?saved=going-on&saved={match.stored.id}")
    assert visitor.one("[data-action=make-lesson]")["href"] == url_of(match.stored)
    visitor.open(url_of(stored), 404, method="POST")
    assert not visitor.open("/en/lost-cities/play/going-on/review/1").page.select(
        "[data-action=make-lesson]"
    )


def test_a_game_between_devices_is_only_its_players(app, visitor, database):
    visitor.open("/en/lost-cities/play", method="POST", data={"against": "invite"})
    guest = Visitor(app).open(visitor.one("[data-invite]")["data-invite"])
    guest.click("[data-action=take-seat]")
    stored = games.find_game(database, guest.response.request.path.split("/")[4])
    guest.open(url_of(stored), 404)
    first, second = stored.remote.sitters
    ended = replace(stored.remote, sitters=(replace(first, has_resigned=True), second))
    games.save_game(database, replace(stored, remote=ended))
    guest.open("/en/studio").follow("[data-action=make-lesson]")
    stranger = Visitor(app).open(f"/en/studio?saved={stored.id}")
    assert not stranger.page.select("[data-action=make-lesson]")
    stranger.open(url_of(stored), 404, method="POST")
