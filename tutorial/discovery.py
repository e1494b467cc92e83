"""Finds the games: ours, and those of other packages, by the entry points of `GROUP`."""

import re
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import NamedTuple

from tutorial import games
from tutorial.core.defaults import complete
from tutorial.core.game import AnyGame
from tutorial.core.message import Fault, Problem

GROUP = "firstturn.games"

# A game's id also names its addresses, its templates and static files, and its catalogues.
RESERVED = frozenset(
    {"class", "join", "studio", "teach", "translate", "workbench"}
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
        if point.value not in ours:
            try:
                found.append(_load(point, taken={game.id for game in found}))
            except Exception as error:
                faults.append(left_out(point.name, point.value, error))
    return Discovery(tuple(found), tuple(faults))


def left_out(name: str, place: str, error: Exception) -> Fault:
    """Says which game cannot be offered, and why."""
    cause = error.message if isinstance(error, Problem) else f"{type(error).__name__}: {error}"
    problem = Problem("The game “{name}” is left out. {cause}", name=name, cause=cause)
    return Fault(place, problem.message)


def _load(point: EntryPoint, taken: set[str]) -> AnyGame:
    game = complete(point.load()())
    if not re.fullmatch(r"[a-z][a-z0-9-]*", game.id):
        raise Problem(
            "Its id “{id}” must begin with a small Latin letter, and hold only such letters,"
            " digits and hyphens.",
            id=game.id,
        )
    if game.id in taken:
        raise Problem("Another game already has the id “{id}”.", id=game.id)
    if game.id in RESERVED:
        raise Problem("First Turn keeps the id “{id}” for its own pages.", id=game.id)
    return game
