"""What our packages and the installed games declare about their strings, all together."""

import glob
from collections.abc import Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from tutorial import game_files, paths
from tutorial.core.game import AnyGame
from tutorial.core.message import Key
from tutorial.discovery import installed_games
from tutorial.i18n.declarations import CATALOGUE, REWORDED, PartRow, read_parts, read_rewordings

INTERFACE = "interface"  # With a game's own catalogue, it gives a whole walkthrough.
AUTHORING = "authoring"  # What only translators and lesson authors read.

_FOR_EVERY_GAME = paths.PACKAGE / "games" / CATALOGUE


@dataclass(frozen=True)
class StringGroup:
    catalogue: str
    title: str
    page: str | None
    game: str | None = None
    patterns: tuple[str, ...] = ()  # Of whole paths.
    is_ours: bool = True  # If not, none of its strings may reach our catalogues.


@cache
def game_folders() -> tuple[Path, ...]:
    """Of each installed game, ours too."""
    return tuple(map(game_files.folder, installed_games()))


@cache
def parts() -> tuple[StringGroup, ...]:
    """A game's own come before those that every game has, and so win a tie."""
    found = [_part(row, file.parent) for file in _shared(CATALOGUE) for row in read_parts(file)]
    for game in sorted(installed_games(), key=lambda game: game.id):
        folder = game_files.folder(game)
        for file in (folder / CATALOGUE, _FOR_EVERY_GAME):
            found += (_part(row, folder, game) for row in read_parts(file, game.id))
    return tuple(found)


def _shared(name: str) -> list[Path]:
    """The files of this name that belong to no game."""
    found = (file for depth in ("", "*/", "web/*/") for file in paths.PACKAGE.glob(depth + name))
    return sorted(file for file in found if file != _FOR_EVERY_GAME)


def _part(row: PartRow, package: Path, game: AnyGame | None = None) -> StringGroup:
    templates = game_files.templates(game) if game else paths.TEMPLATES
    roots = (package, row.code), (paths.PACKAGE / "web", row.web), (templates, row.templates)
    patterns = (f"{glob.escape(root.as_posix())}/{name}" for root, names in roots for name in names)
    is_ours = game is None or game_files.is_ours(game)
    return StringGroup(
        row.catalogue, row.title, row.page, game.id if game else None, (*patterns,), is_ours
    )


def part_of(file: Path) -> StringGroup:
    """The part that owns this module or template."""
    name = file.as_posix()
    claims = ((p, part) for part in parts() for p in part.patterns if fnmatchcase(name, p))
    return max(claims, key=lambda claim: len(claim[0]))[1]


@cache
def owners() -> Mapping[str, str | None]:
    """Each declared catalogue's game. None stands for the pages that all games share."""
    return {part.catalogue: part.game for part in parts()}


def belongs_in(folder: Path, game: str | None) -> bool:
    """Whether that game's catalogues, or the shared ones, may be written in a folder of languages.

    A package's `locales/` is only for that package's strings. Any other folder is for all.
    """
    homes = {
        other.id: (game_files.folder(other) / "locales").resolve()
        for other in installed_games()
        if not game_files.is_ours(other)
    }
    ours, folder = paths.LOCALES.resolve(), folder.resolve()
    return folder == homes.get(game or "", ours) or folder not in (ours, *homes.values())


@cache
def rewordings() -> Mapping[Key, tuple[Key, ...]]:
    """For each reworded string, the wordings whose translations still serve for it."""
    of_games = (file for folder in game_folders() for file in folder.rglob(REWORDED))
    found: dict[Key, tuple[Key, ...]] = {}
    for file in sorted((*_shared(REWORDED), *of_games)):
        for was, now, context in read_rewordings(file):
            found[context, now] = (*found.get((context, now), ()), (context, was))
    return found
