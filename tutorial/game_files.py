"""Where a game keeps its files: beside its class, in `lessons/`, `templates/` and `static/`."""

import inspect
from pathlib import Path

from tutorial import paths
from tutorial.core.game import AnyGame

FIRST_LESSON = "walkthrough"


def is_ours(game: AnyGame) -> bool:
    """Whether it lies in `tutorial/games/`, and not in a package of its own."""
    return (paths.game_folder(game.id) / "lessons").is_dir()


def folder(game: AnyGame) -> Path:
    return paths.game_folder(game.id) if is_ours(game) else Path(inspect.getfile(type(game))).parent


def lessons(game: AnyGame) -> Path:
    return folder(game) / "lessons"


def templates(game: AnyGame) -> Path:
    """Its templates are named `<id>/board.html`."""
    return _own_or_shared(game, paths.TEMPLATES)


def static(game: AnyGame) -> Path:
    """Its static files are named `<id>/board.css`."""
    return _own_or_shared(game, paths.STATIC)


def _own_or_shared(game: AnyGame, shared: Path) -> Path:
    """A game in `tutorial/games/` may instead keep them in `templates/<id>/` and `static/<id>/`."""
    own = folder(game) / shared.name
    return own if own.is_dir() or not is_ours(game) else shared / game.id


def has_template(game: AnyGame, name: str) -> bool:
    return (templates(game) / name).is_file()


def missing(game: AnyGame) -> list[Path]:
    """The files that it must have, and lacks."""
    names = "board", *game.pages, *["layout"] * (game.layout is not None)
    drawn = (templates(game) / f"{name}.html" for name in names)
    required = lessons(game) / f"{FIRST_LESSON}.toml", *drawn, static(game) / "board.css"
    return [file for file in required if not file.is_file()]
