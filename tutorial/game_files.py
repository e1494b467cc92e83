"""Where a game keeps its files: beside its code, in `lessons/`, `templates/` and `static/`."""

from pathlib import Path

from tutorial import paths
from tutorial.core.game import AnyGame


def folder(game: AnyGame) -> Path:
    return paths.game_folder(game.id)


def templates(game: AnyGame) -> Path:
    """Its templates are named `<id>/board.html`."""
    return folder(game) / "templates"


def static(game: AnyGame) -> Path:
    """Its static files are named `<id>/board.css`."""
    return folder(game) / "static"


def has_template(game: AnyGame, name: str) -> bool:
    return (templates(game) / name).is_file()


def stylesheets(game: AnyGame, *names: str) -> list[str]:
    """The static names of those of these sheets that the game has."""
    return [f"{game.id}/{name}" for name in names if (static(game) / name).is_file()]
