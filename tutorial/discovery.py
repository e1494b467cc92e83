"""Finds the games: ours, and those of other packages, by the entry points of `GROUP`."""

import re
from collections.abc import Callable, Collection
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, TemplateSyntaxError

from tutorial import game_files, games
from tutorial.core.defaults import complete
from tutorial.core.game import AnyGame
from tutorial.core.message import Fault, Message, Problem
from tutorial.i18n.declarations import CATALOGUE, REWORDED, read_parts, read_rewordings

GROUP = "firstturn.games"

# A game's id also names its addresses, its templates and static files, and its catalogues.
RESERVED = frozenset(
    {"class", "join", "owner", "studio", "teach", "translate", "workbench"}
    | {"common", "export", "fonts", "learn", "play", "pupil", "site", "vendor"}
    | {"authoring", "interface", "playing", "teaching"}
)


class Discovery(NamedTuple):
    games: tuple[AnyGame, ...]
    faults: tuple[Fault, ...]  # One for each entry point that gave no game.


def installed_games() -> tuple[AnyGame, ...]:
    """Ours in their own order, then the others by name. Each has every member of `Game`."""
    return discover().games


@cache
def discover() -> Discovery:
    """Looks once in a process. Whatever another package does wrong, the rest are still found."""
    # Ours need no install, so a checkout works with only its dependencies.
    found, faults = list(map(complete, games.GAMES)), []
    ours = {f"{type(game).__module__}:{type(game).__name__}" for game in found}
    for point in sorted(entry_points(group=GROUP), key=lambda point: (point.name, point.value)):
        if point.value in ours:
            continue
        try:
            game = complete(point.load()())
            _check_id(game.id, taken=[other.id for other in found])
            _check_files(game)
        except Exception as error:
            why = Problem(
                "The game “{name}” is left out. {cause}", name=point.name, cause=failure(error)
            )
            faults.append(Fault(point.value, why.message))
        else:
            found.append(game)
    return Discovery(tuple(found), tuple(faults))


def failure(error: Exception) -> Message:
    """Says what went wrong in another package's code."""
    if isinstance(error, Problem):
        return error.message
    cause = f"{type(error).__name__}: {error}"
    return Problem("The game’s code has failed: {cause}", cause=cause).message


def _check_id(id: str, taken: Collection[str]) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9-]*", id):
        raise Problem(
            "Its id “{id}” must begin with a small Latin letter, and hold only such letters,"
            " digits and hyphens.",
            id=id,
        )
    if id in taken:
        raise Problem("Another game already has the id “{id}”.", id=id)
    if id in RESERVED:
        raise Problem("First Turn keeps the id “{id}” for its own pages.", id=id)


def _check_files(game: AnyGame) -> None:
    """Pages that all games share read these, so a fault in one must not wait until then."""
    folder = game_files.folder(game)
    if missing := game_files.missing(game):
        raise Problem("It has no {file}.", file=missing[0].relative_to(folder).as_posix())
    for file in game_files.templates(game).rglob("*.html"):
        _read(file, lambda file: Environment().parse(file.read_text(encoding="utf-8")))
    for file in folder.rglob(REWORDED):
        _read(file, read_rewordings)
    _read(folder / CATALOGUE, lambda file: _check_catalogues(file, game.id))


def _check_catalogues(file: Path, id: str) -> None:
    for row in read_parts(file, id):
        if not f"{row.catalogue}-".startswith(f"{id}-"):
            raise Problem(
                "Its catalogue “{name}” must begin with “{id}”.", name=row.catalogue, id=id
            )


def _read(file: Path, read: Callable[[Path], object]) -> None:
    try:
        read(file)
    except (TemplateSyntaxError, TypeError, ValueError) as error:
        place = (
            f"{file.name}:{error.lineno}" if isinstance(error, TemplateSyntaxError) else file.name
        )
        raise Problem("Its {file} has a fault: {cause}", file=place, cause=str(error)) from None
