"""Runs the shipped kit on each of our games, with the hooks in its test folder's `playouts.py`."""

from importlib import import_module

from tutorial.games import GAMES
from tutorial.testing import GameTests


def kit_for(game):
    hooks = import_module(f"tests.games.{game.id.replace('-', '_')}.playouts")

    class Tests(GameTests):
        every_move = hooks.EVERY_MOVE
        check_pieces = staticmethod(hooks.check_pieces)

        def disguised(self, state, seat, chance):
            twin = hooks.disguised(state, seat, chance)
            assert twin != state
            return twin

    Tests.game = game
    return Tests


# By name, so that a game that is added to `GAMES` is tested with no line here.
globals().update({f"Test{type(game).__name__}": kit_for(game) for game in GAMES})
