"""The shared static files and each game's, under the names that pages ask for."""

import re
from collections.abc import Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from flask import Response, abort
from werkzeug.exceptions import NotFound
from whitenoise import WhiteNoise

from tutorial import game_files, paths
from tutorial.changes import digest
from tutorial.core.game import AnyGame

# Indentation, and a comment that begins a line. They are a fifth of what a browser would fetch.
_FOR_READERS = {
    ".css": re.compile(rb"^[ \t]*(/\*.*?\*/)?", re.M | re.S),
    ".js": re.compile(rb"^[ \t]*(//.*)?", re.M),
    ".svg": re.compile(rb"^[ \t]*(<!--.*?-->)?", re.M | re.S),
}


class StaticFiles:
    def __init__(self, games: Sequence[AnyGame], follow_edits: bool = False) -> None:
        folders = {"": paths.STATIC} | {f"{game.id}/": game_files.static(game) for game in games}
        self._folders = {prefix: folder for prefix, folder in folders.items() if folder.is_dir()}
        self._server = WhiteNoise(NotFound(), autorefresh=follow_edits)
        for prefix, folder in self._folders.items():
            self._server.add_files(folder, prefix)

    def response(self, name: str) -> Response:
        """The file with its media type, which Windows' registry has no say in. Or a 404.

        WhiteNoise compresses only files packed beforehand, so the app sends this on as its own.
        """
        request = {"REQUEST_METHOD": "GET", "PATH_INFO": f"/{name}".encode().decode("latin-1")}
        file = Response.from_app(self._server, request, buffered=True)
        if file.status_code != 200:
            abort(404)
        return Response(slimmed(name, file.data), content_type=file.content_type)

    @cached_property
    def files(self) -> dict[str, Path]:
        """By name."""
        return {
            prefix + file.relative_to(folder).as_posix(): file
            for prefix, folder in self._folders.items()
            for file in sorted(folder.rglob("*.*"))
        }

    @cached_property
    def fingerprint(self) -> str:
        """One for all. As a folder's name, it reaches the files that a style sheet links."""
        return digest([(n, sha256(file.read_bytes()).digest()) for n, file in self.files.items()])


def slimmed(name: str, source: bytes) -> bytes:
    """A file in which a string or a comment could be mistaken for code is left as it is."""
    suffix = Path(name).suffix
    if suffix not in _FOR_READERS:
        return source
    has_long_string = any(
        line.count(b"`") % 2 or line.endswith(b"\\") for line in source.splitlines()
    )
    if has_long_string or (suffix == ".js" and b"*/" in source):
        return source
    return _FOR_READERS[suffix].sub(b"", source)
