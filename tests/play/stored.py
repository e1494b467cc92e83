"""Games that a test puts straight into the database, or reads from it."""

from tutorial.games import GAMES
from tutorial.play.history import History
from tutorial.store.database import Database
from tutorial.store.games import StoredGame, add_game, find_game


def friends_history(game, setup):
    version = game.sparring.rules_version
    return History.of(
        game, StoredGame(game=game.id, rules_version=version, setup=setup, level=None)
    )


def last_draw(yours, theirs, level="gentle"):
    """A round of Lost Cities with these columns, which the first player's draw will end."""
    setup = {"rounds": 1, "you": "R2", "your_columns": yours, "their_columns": theirs, "left": 1}
    return StoredGame(
        game="lost-cities", rules_version=1, setup=setup, level=level, moves=("discard R2",)
    )


def open_stored(player, tmp_path, stored, status=200):
    add_game(Database(tmp_path / "data"), stored)
    return player.open(f"/en/{stored.game}/play/{stored.id}", status)


def history_of(player, tmp_path):
    stored = find_game(Database(tmp_path / "data"), player.response.request.path.split("/")[4])
    return History.of(next(game for game in GAMES if game.id == stored.game), stored)


def stories(player):
    return [story.get_text() for story in player.page.select("#log .story")]
