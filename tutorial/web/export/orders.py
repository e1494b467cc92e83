"""Which ZIP a request asks for, and how long it may wait for it."""

import threading
import time
from functools import cache

from flask import current_app

from tutorial import game_files, paths
from tutorial.changes import digest, stamp
from tutorial.core.message import Message
from tutorial.discovery import installed_games
from tutorial.web.common.errors import Refused
from tutorial.web.context import context
from tutorial.web.export.zip_process import Contents
from tutorial.web.export.zips import Status, Unfinished, Zip

PATIENCE = 20.0  # Seconds that one request may wait: less than a proxy allows.
_waiting_room = threading.BoundedSemaphore(2)  # Each who waits takes one of the server's threads.


def current_zip(selection: Contents, lesson_version: str = "") -> Zip:
    """As the files are now. A draft is no file, so one lesson brings its own version."""
    return Zip(
        factory=current_app.extensions["firstturn.factory"],
        data_folder=context().settings.data_folder,
        selection=selection,
        version=digest((context().watcher.content().version, _program_version(), lesson_version)),
    )


def wait_for(wanted: Zip, *, retry: bool) -> Status:
    """It is still `Unfinished` only after `PATIENCE`. Raises `Refused` if too many are waiting."""
    status = wanted.order(retry=retry)
    if not isinstance(status, Unfinished):
        return status
    if not _waiting_room.acquire(blocking=False):
        raise Refused(Message("The ZIP is being made. Try again in a minute."), status=503)
    try:
        deadline = time.monotonic() + PATIENCE
        while isinstance(status, Unfinished) and time.monotonic() < deadline:
            time.sleep(0.1)
            status = wanted.order(retry=False)
    finally:
        _waiting_room.release()
    return status


@cache
def _program_version() -> str:
    """A ZIP outlasts a restart, but must not outlast an upgrade of First Turn or of a game."""
    games = map(game_files.folder, installed_games())
    folders = paths.PACKAGE, paths.TEMPLATES, paths.STATIC, *games
    files = sorted({file for folder in folders for file in folder.rglob("*.*")})
    return digest([stamp(file) for file in files if "__pycache__" not in file.parts])
