"""What each package declares about its strings: their catalogues, and their earlier wordings.

A package's `catalogue.toml` has a `[[part]]` for each group of strings, with these keys:

    catalogue   the PO file's name
    title       the group's heading in the workbench
    page        where to see it, after the locale: `{lesson}` is a walkthrough, `{last}` its end
    code        patterns of the package's own files; "*" takes in every file that is added later
    web         its modules in `web/`, which all packages share
    templates   its files in `templates/`, likewise

The longest pattern that matches a file decides. A package's `reworded.toml` has a `[[string]]`,
with `was`, `now` and perhaps `context`, for each released sentence that was only reworded.
"""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from tutorial import paths
from tutorial.core.message import Key

INTERFACE = "interface"  # With a game's own catalogue, it gives a whole walkthrough.
AUTHORING = "authoring"  # What only translators and lesson authors read.


@dataclass(frozen=True)
class Part:
    catalogue: str
    title: str
    page: str | None
    game: str | None = None
    patterns: tuple[str, ...] = ()


@cache
def parts() -> tuple[Part, ...]:
    games, found = paths.PACKAGE / "games", list[Part]()
    for file in sorted(paths.PACKAGE.glob("**/catalogue.toml")):
        if games not in file.parents:
            found += _read(file, file.parent, None)
    for package in sorted(lessons.parent for lessons in games.glob("*/lessons")):
        own = package / "catalogue.toml"
        file = own if own.exists() else games / own.name
        found += _read(file, package, package.name.replace("_", "-"))
    return tuple(found)


def _read(file: Path, package: Path, game: str | None) -> Iterator[Part]:
    roots = {"code": package, "web": paths.PACKAGE / "web", "templates": paths.TEMPLATES}
    if game:
        roots["templates"] = package / "templates"
    text = file.read_text(encoding="utf-8")
    for part in tomllib.loads(text.replace("{game}", game) if game else text)["part"]:
        files = (_short(root / name) for key, root in roots.items() for name in part.get(key, ()))
        yield Part(part["catalogue"], part["title"], part.get("page"), game, tuple(files))


def _short(path: Path) -> str:
    root = paths.TEMPLATES if path.is_relative_to(paths.TEMPLATES) else paths.PACKAGE
    return path.relative_to(root.parent).as_posix()


def part_of(file: Path) -> Part:
    """The part that owns this module or template."""
    name = _short(file)
    claims = ((p, part) for part in parts() for p in part.patterns if fnmatchcase(name, p))
    return max(claims, key=lambda claim: len(claim[0]))[1]


@cache
def owners() -> Mapping[str, str | None]:
    """Each declared catalogue's game. None stands for the pages that all games share."""
    return {part.catalogue: part.game for part in parts()}


@cache
def rewordings() -> Mapping[Key, tuple[Key, ...]]:
    """For each reworded string, the wordings whose translations still serve for it."""
    found: dict[Key, tuple[Key, ...]] = {}
    for file in sorted(paths.PACKAGE.glob("**/reworded.toml")):
        for row in tomllib.loads(file.read_text(encoding="utf-8")).get("string", ()):
            was, now = ((row.get("context"), row[key]) for key in ("was", "now"))
            found[now] = (*found.get(now, ()), was)
    return found
