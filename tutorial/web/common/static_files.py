"""The shared static files and each game's, under the names that pages ask for."""

from collections.abc import Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from tutorial import game_files, paths
from tutorial.changes import digest
from tutorial.core.game import AnyGame


class StaticFiles:
    def __init__(self, games: Sequence[AnyGame]) -> None:
        self.folders = {"": paths.STATIC} | {f"{g.id}/": game_files.static(g) for g in games}

    @cached_property
    def files(self) -> dict[str, Path]:
        return {
            prefix + file.relative_to(folder).as_posix(): file
            for prefix, folder in self.folders.items()
            for file in sorted(folder.rglob("*.*"))
        }

    @cached_property
    def fingerprint(self) -> str:
        """One for all. As a folder's name, it reaches the files that a style sheet links."""
        return digest([(n, sha256(file.read_bytes()).digest()) for n, file in self.files.items()])
