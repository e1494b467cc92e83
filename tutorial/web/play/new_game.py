"""A new game: the page on which it is chosen, and its beginning."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutorial.core.game import AnyGame, Option
from tutorial.core.message import Message
from tutorial.play import actions, starting
from tutorial.play.history import History
from tutorial.store.games import Device, StoredGame, add_game
from tutorial.web.common import limits
from tutorial.web.common.player_key import give_player_key
from tutorial.web.common.screen import Screen
from tutorial.web.context import context


@dataclass(frozen=True, kw_only=True)
class NewGameScreen(Screen):
    template = "play/new.html"

    game: AnyGame
    options: Mapping[str, Option]
    has_hints: bool
    warning_level: Message | None  # The level at which blunders are queried.
    start_url: str
    resume_url: str  # A script puts the last game's id at its end.


def new_game_screen(game: AnyGame) -> NewGameScreen:
    links, levels = context().links, game.sparring.levels
    level = actions.warning_level(game)
    return NewGameScreen(
        game=game,
        options=starting.options(game),
        has_hints=bool(levels),
        warning_level=None if level is None else levels[level],
        start_url=links.page("play.start", game=game.id),
        resume_url=links.page("play.table", game=game.id, id="last"),
    )


def begin(game: AnyGame, stored: StoredGame) -> History:
    """Saves it, once the computer has moved. Raises `Refused` past the limit on new games."""
    limits.count_a_new("game")
    history = actions.with_reply(History.of(game, stored))
    host = Device(give_player_key(), stored.remote.host) if stored.remote else None
    add_game(context().database, history.stored, host)
    return history
