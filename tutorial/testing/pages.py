"""Draws the real page of a game between friends, in any state."""

from collections.abc import Mapping
from copy import copy
from pathlib import Path
from typing import Any

from tutorial.core.game import AnyGame
from tutorial.settings import Settings
from tutorial.store.database import Database
from tutorial.store.games import StoredGame, add_game
from tutorial.web.app import create_app

_STATE = "the index of a state"  # The one key of a setup that stands for that state.


class TablePages:
    """An app that serves only this game, with its data in `folder`."""

    def __init__(self, game: AnyGame, folder: Path) -> None:
        self._game, self._states = game, list[Any]()
        stand_in = copy(game)
        vars(stand_in).update(start=self._start)
        # With no cookies, `ready` alone lifts the cover that hides the table between turns.
        self._client = create_app([stand_in], Settings(data=folder)).test_client(use_cookies=False)
        self._database = Database(folder)

    def _start(self, setup: Mapping[str, Any]) -> Any:
        return self._states[setup[_STATE]] if _STATE in setup else self._game.start(setup)

    def html(self, state: Any, *, hint: bool) -> str:
        """What the seat to move is shown. Raises `AssertionError` if it cannot be drawn."""
        game, setup = self._game, {_STATE: len(self._states)}
        self._states.append(state)
        stored = StoredGame(
            game=game.id, rules_version=game.sparring.rules_version, setup=setup, level=None
        )
        add_game(self._database, stored)
        reply = self._client.get(
            f"/en/{game.id}/play/{stored.id}?ready=0&seen=0" + "&hint=1" * hint
        )
        assert reply.status_code == 200, "the page cannot be drawn: see the captured log"
        return reply.text.replace(stored.id, "ID")
