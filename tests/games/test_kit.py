"""The kit passes a sound game, and fails at each kind of flaw."""

from dataclasses import replace
from itertools import count

import pytest

from tests.games.barest.game import Barest
from tutorial.core.defaults import complete
from tutorial.core.game import HalfMove, View
from tutorial.testing import GameTests
from tutorial.testing.playout import play_out


class TestTheBarestGame(GameTests):
    game = Barest()


def flawed(**members):
    """It lies where the barest game does, and so has its files."""
    return type("Flawed", (Barest,), {"__module__": Barest.__module__, **members})()


def run_kit(game, test, **hooks):
    tests = type("Tests", (GameTests,), {"game": game, **hooks})()
    for seed in range(4):
        getattr(tests, test)(play_out(complete(game), seed))


LUCK = count()  # Chance that is not in the setup.
FLAWS = {
    "test_press_and_apply_agree": {"presses": lambda self, move: ("one",)},
    "test_every_move_has_a_text_form": {"read_move": lambda self, text: "one"},
    "test_a_stored_game_replays_to_the_same_states": {
        "start": lambda self, setup: (0, 0) * next(LUCK)
    },
    "test_a_standing_covers_every_seat": {
        "standing": lambda self, added: replace(Barest().standing(added), round_over=False)
    },
    "test_stray_presses_come_to_no_illegal_move": {
        "press": lambda self, added, spots: spots[0] if spots[1:] else Barest().press(added, spots)
    },
}


@pytest.mark.parametrize("test", FLAWS)
def test_a_flaw_in_the_rules_is_caught(test):
    run_kit(Barest(), test)
    with pytest.raises(AssertionError):
        run_kit(flawed(**FLAWS[test]), test)


def test_a_game_that_gets_stuck_is_caught():
    stuck = flawed(press=lambda self, added, spots: HalfMove((), ()))
    with pytest.raises(AssertionError, match="no spot leads on"):
        play_out(complete(stuck), 0)


def test_a_game_that_never_ends_is_caught():
    endless = flawed(apply=lambda self, added, move: added)
    with pytest.raises(AssertionError, match="has not ended"):
        play_out(complete(endless), 0)


def test_a_lost_piece_is_caught():
    def check_pieces(self, added):
        assert sum(added) < 3

    with pytest.raises(AssertionError):
        run_kit(Barest(), "test_a_game_ends_with_its_pieces_conserved", check_pieces=check_pieces)


def test_a_secret_in_a_view_is_caught():
    def disguised(self, added, seat, chance):
        """As if the order of the moves were secret."""
        return (*added[::-1], 0, 0)

    test = "test_nothing_hidden_reaches_a_view"
    run_kit(Barest(), test, disguised=disguised)
    with pytest.raises(AssertionError):
        run_kit(
            flawed(view=lambda self, added, seat: View(added, (), ())), test, disguised=disguised
        )


def test_a_legal_spot_that_is_not_drawn_is_caught(tmp_path):
    def press(self, added, spots):
        outcome = Barest().press(added, ["one"] if spots else [])
        return outcome if spots else HalfMove((), outcome.onward and ("unseen",))

    class Tests(GameTests):
        game = flawed(press=press)

    with pytest.raises(AssertionError, match="unseen"):
        Tests().test_a_page_has_every_legal_spot_and_nothing_hidden(tmp_path)


def test_a_page_that_cannot_be_drawn_is_caught(tmp_path):
    class Tests(GameTests):
        game = flawed(pages={"rules": dict})  # It has no such template.

    with pytest.raises(AssertionError, match="/en/barest/rules cannot be drawn"):
        Tests().test_its_lessons_and_its_own_pages_open(tmp_path)
