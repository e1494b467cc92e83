"""What holds at every moment of any game."""

import json
import re
from collections.abc import Sequence
from functools import cache
from html import unescape
from pathlib import Path
from random import Random
from typing import Any

import pytest

from tutorial.core.defaults import complete
from tutorial.core.game import HalfMove, Refusal, Rules, Seat
from tutorial.i18n.translator import describe
from tutorial.lessons.address import Address
from tutorial.lessons.index import LessonIndex
from tutorial.testing.pages import Pages
from tutorial.testing.playout import Playout, offered_moves, play_out

SEEDS = range(4)


class GameTests:
    """Derive a class whose name begins with `Test`, and set its `game`. The rest is optional.

    Each test runs on the same few seeded random games, so a failure can be repeated.
    """

    game: Rules[Any, Any]
    every_move: Sequence[Any] = ()
    """Legal or not, to be tried in many states. By default, the moves that the playout made."""

    def check_pieces(self, state: Any) -> None:
        """Override it to assert that no piece was lost or made."""

    def disguised(self, state: Any, seat: Seat, chance: Random) -> Any:
        """Override it, in a game with secrets, to change all that the seat cannot know."""
        return state

    @classmethod
    @cache
    def _played(cls, seed: int) -> Playout:
        return play_out(complete(cls.game), seed)

    @pytest.fixture(params=SEEDS, ids="seed-{}".format)
    def playout(self, request: pytest.FixtureRequest) -> Playout:
        return self._played(request.param)

    def test_its_lessons_and_its_own_pages_open(self, tmp_path: Path) -> None:
        game = complete(self.game)
        index, pages = LessonIndex([game]), Pages(game, tmp_path)
        assert list(map(describe, index.faults)) == []
        steps = (Address(step).path(each) for each in index.lessons.values() for step in each.by_id)
        for path in ("", *(f"{game.id}/{name}" for name in game.pages), *steps):
            pages.at(path)

    def test_a_game_ends_with_its_pieces_conserved(self, playout: Playout) -> None:
        for state in playout.states:
            self.check_pieces(state)

    def test_a_standing_covers_every_seat(self, playout: Playout) -> None:
        *during, end = map(playout.game.standing, playout.states)
        seats = range(len(end.totals))
        for standing in during:
            assert len(standing.scores) == len(standing.totals) == len(seats)
            assert standing.to_move in seats
            assert standing.winner is None
        assert end.round_over
        assert end.winner in (*seats, None)

    def test_press_and_apply_agree(self, playout: Playout) -> None:
        game = playout.game
        for state in playout.moments(3):
            offered = offered_moves(game, state)
            tried = {*(self.every_move or (*playout.moves, *offered))}
            legal = {move for move in tried if not isinstance(game.apply(state, move), Refusal)}
            assert set(offered) == legal
            assert {
                move for move in tried if game.press(state, game.presses(move)) == move
            } == legal
            view = game.view(state, game.standing(state).to_move or 0)
            assert {spot for move in legal for spot in game.presses(move)} <= set(view.controls)
            assert set(view.controls) <= set(view.spots)

    def test_stray_presses_come_to_no_illegal_move(self, playout: Playout) -> None:
        game, chance = playout.game, Random(0)
        for state in playout.moments(3):
            spots = game.view(state, game.standing(state).to_move or 0).spots
            for count in (1, 2, 3) * 10:
                outcome = game.press(state, tuple(chance.choices(spots, k=count)))
                if not isinstance(outcome, HalfMove | Refusal):
                    assert not isinstance(game.apply(state, outcome), Refusal)

    def test_every_move_has_a_text_form(self, playout: Playout) -> None:
        for move in (*self.every_move, *playout.moves):
            assert playout.game.read_move(str(move)) == move

    def test_a_stored_game_replays_to_the_same_states(self, playout: Playout) -> None:
        game = playout.game
        state = game.start(json.loads(json.dumps(playout.setup)))
        for move, expected in zip(playout.moves, playout.states, strict=False):
            assert state == expected
            state = game.apply(state, game.read_move(str(move)))
        assert state == playout.states[-1]

    def test_the_computer_moves_by_the_rules(self, playout: Playout) -> None:
        game = playout.game
        for state in playout.moments(1):
            standing = game.standing(state)
            if standing.to_move is not None and not standing.round_over:
                for level in game.sparring.levels:
                    move = game.sparring.choose(game.view(state, standing.to_move), level)
                    assert not isinstance(game.apply(state, move), Refusal)

    def test_nothing_hidden_reaches_a_view(self, playout: Playout) -> None:
        game, chance = playout.game, Random(0)
        changed = False
        for state in playout.moments(5):
            for seat in range(len(game.standing(state).totals)):
                twin = self.disguised(state, seat, chance)
                changed |= twin != state
                assert repr(game.view(twin, seat)) == repr(game.view(state, seat))  # Order and all.
        if type(self).disguised is not GameTests.disguised:
            assert changed, "disguised() never changed anything"

    def test_a_page_has_every_legal_spot_and_nothing_hidden(self, tmp_path: Path) -> None:
        game, chance = complete(self.game), Random(0)
        pages = Pages(game, tmp_path)
        for state in (s for seed in SEEDS[1:3] for s in self._played(seed).moments(1)):
            standing, opening = game.standing(state), game.press(state, ())
            assert isinstance(opening, HalfMove)
            twin = self.disguised(state, standing.to_move or 0, chance)
            for hint in {False, bool(game.sparring.levels)}:
                html = pages.of_state(state, hint=hint)
                assert pages.of_state(twin, hint=hint) == html
                drawn = set(map(unescape, re.findall(r'data-spot="(.*?)"', html)))
                assert drawn
                assert standing.round_over or set(opening.onward) <= drawn
