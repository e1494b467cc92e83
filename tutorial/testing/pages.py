"""Draws a game's real pages."""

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


class Pages:
    """An app that serves only this game, with its data in `folder`."""

    def __init__(self, game: AnyGame, folder: Path) -> None:
        self._game, self._states = game, list[Any]()
        stand_in = copy(game)
        vars(stand_in).update(start=self._start)
        # With no cookies, `ready` alone gets past the hand-over between turns.
        self._client = create_app([stand_in], Settings(data=folder)).test_client(use_cookies=False)
        self._database = Database(folder)

    def _start(self, setup: Mapping[str, Any]) -> Any:
        return self._states[setup[_STATE]] if _STATE in setup else self._game.start(setup)

    def at(self, path: str) -> str:
        """The page at this path, after the locale. Raises `AssertionError` if it is not drawn."""
        reply = self._client.get(f"/en/{path}")
        assert reply.status_code == 200, f"/en/{path} cannot be drawn: see the captured log"
        return reply.text

    def of_state(self, state: Any, *, hint: bool) -> str:
        """What the seat to move is shown, in a game between friends."""
        game, setup = self._game, {_STATE: len(self._states)}
        self._states.append(state)
        version = game.sparring.rules_version
        stored = StoredGame(game=game.id, rules_version=version, setup=setup, level=None)
        add_game(self._database, stored)
        query = "ready=0&seen=0&hint=1" if hint else "ready=0&seen=0"
        return self.at(f"{game.id}/play/{stored.id}?{query}").replace(stored.id, "ID")
