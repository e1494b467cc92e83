"""What holds at every moment of any game. Each game brings a `playouts.py` in its test folder."""

from dataclasses import replace
from functools import cache
from importlib import import_module
from random import Random

import pytest

from tutorial.core.game import HalfMove, Refusal
from tutorial.games import GAMES
from tutorial.play.history import History
from tutorial.store.database import Database
from tutorial.store.games import MOVE_LIMIT, StoredGame, add_game, find_game

SEEDS = range(4)  # Enough to try every answer to every option.


@pytest.fixture(params=GAMES, ids=lambda game: game.id)
def game(request):
    return request.param


@pytest.fixture
def kit(game):
    return import_module(f"tests.games.{game.id.replace('-', '_')}.playouts")


@pytest.fixture(params=SEEDS)
def history(game, request):
    return playout(game, request.param)


@cache
def playout(game, seed):
    """Random presses, and now and then the advice, without which little would ever happen."""
    chance, sparring = Random(seed), game.sparring
    chosen = {name: [*o.answers][seed % len(o.answers)] for name, o in sparring.options.items()}
    setup = sparring.shuffle(chance, chosen)
    stored = StoredGame(game=game.id, rules_version=sparring.rules_version, setup=setup, level=None)
    history = History.of(game, stored)
    while history.standing.to_move is not None:
        assert len(history.states) < MOVE_LIMIT
        advised = not history.is_paused and chance.random() < 0.3
        state = history.states[-1]
        move = sparring.advise(history.view()).move if advised else game.press(state, ())
        while isinstance(move, HalfMove):
            move = game.press(state, (*move.held, chance.choice(move.onward)))
        history = history.after(move)
    return history


def whole_moves(game, state, held=()):
    """Every move that can be made by pressing the spots that the engine offers."""
    outcome = game.press(state, held)
    if not isinstance(outcome, HalfMove):
        return [outcome]
    return [move for spot in outcome.onward for move in whole_moves(game, state, (*held, spot))]


def moments(history, count):
    """Some states for each kind of move that was made, and the last."""
    verbs = [move.split()[0] for move in history.stored.moves]
    chance = Random(0)
    for verb in dict.fromkeys(verbs):
        states = [state for state, v in zip(history.states, verbs, strict=False) if v == verb]
        yield from chance.sample(states, min(count, len(states)))
    yield history.states[-1]


def test_a_game_ends_with_its_pieces_conserved(kit, history):
    for state in history.states:
        kit.check_pieces(state)


def test_press_and_apply_agree(game, kit, history):
    for state in moments(history, 3):
        legal = {m for m in kit.EVERY_MOVE if not isinstance(game.apply(state, m), Refusal)}
        assert set(whole_moves(game, state)) == legal
        assert {m for m in kit.EVERY_MOVE if game.press(state, game.presses(m)) == m} == legal
        controls = game.view(state, game.standing(state).to_move or 0).controls
        assert {spot for move in legal for spot in game.presses(move)} <= set(controls)


def test_every_move_has_a_text_form(game, kit):
    assert [game.read_move(str(move)) for move in kit.EVERY_MOVE] == kit.EVERY_MOVE


def test_nothing_hidden_reaches_a_view(game, kit, history):
    chance = Random(0)
    for state in moments(history, 5):
        for seat in range(len(history.standing.totals)):
            twin = kit.disguised(state, seat, chance)
            assert twin != state
            assert repr(game.view(twin, seat)) == repr(game.view(state, seat))  # Order and all.


@pytest.mark.parametrize("history", SEEDS[1:3], indirect=True)
def test_nothing_hidden_reaches_a_page_or_its_hint(game, kit, history, app, monkeypatch):
    def page(state):
        table = History(game, replace(history.stored, moves=()), (state,))
        monkeypatch.setattr("tutorial.web.play.routes.find_history", lambda *address: table)
        url = f"/en/{game.id}/play/any?ready=0&seen=0"
        texts = [app.test_client().get(url + hint).text for hint in ("", "&hint=1")]
        assert all("data-spot" in text for text in texts)
        return texts

    chance = Random(0)
    for state in moments(history, 1):
        twin = kit.disguised(state, game.standing(state).to_move or 0, chance)
        assert page(twin) == page(state)


def test_a_stored_game_replays_to_the_same_states(game, history, tmp_path):
    database = Database(tmp_path / "data")
    add_game(database, history.stored)
    assert History.of(game, find_game(database, history.stored.id)).states == history.states
