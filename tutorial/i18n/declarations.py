"""Reads the two files in which a package declares its strings.

`catalogue.toml` has a `[[part]]` for each group of strings, with these keys:

    catalogue   the PO file's name; in a game's file, `{game}` is its id
    title       the group's heading in the workbench
    page        where to see it, after the locale: `{lesson}` is a walkthrough, `{last}` its end
    code        patterns of the package's own files; "*" takes in every file that is added later
    web         its modules in `web/`, which all packages share
    templates   its files in `templates/`, likewise; for a game, in its own `templates/`

The longest pattern that matches a file decides. `reworded.toml` has a `[[string]]`, with `was`,
`now` and perhaps `context`, for each released sentence that was only reworded.
"""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

CATALOGUE = "catalogue.toml"
REWORDED = "reworded.toml"


class PartRow(NamedTuple):
    catalogue: str
    title: str
    page: str | None = None
    code: Sequence[str] = ()
    web: Sequence[str] = ()
    templates: Sequence[str] = ()


class Rewording(NamedTuple):
    was: str
    now: str
    context: str | None = None


def read_parts(file: Path, game: str | None = None) -> list[PartRow]:
    """No rows if there is no file. Raises `ValueError` or `TypeError` at a malformed one."""
    text = file.read_text(encoding="utf-8") if file.exists() else ""
    rows = tomllib.loads(text.replace("{game}", game) if game else text).get("part", ())
    return [PartRow(**row) for row in rows]


def read_rewordings(file: Path) -> list[Rewording]:
    """Raises `ValueError` or `TypeError` at a malformed file."""
    rows = tomllib.loads(file.read_text(encoding="utf-8")).get("string", ())
    return [Rewording(**row) for row in rows]
