"""The ZIPs that are ready or being made. All that is known of them is in files that workers share.

    <name>.<version>.zip        is ready
    <name>.<version>.part       is being written
    <name>.<version>.progress   has a byte for each percent, so that a reader needs only its size
    <name>.<version>.failed     says that the last try failed

Whoever holds a folder's lock makes a ZIP there, and the lock ends with its process. Lessons, games
and everything have a folder each, so that a short ZIP never waits for a long one.
"""

import logging
import os
import sys
import tempfile
import threading
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from tutorial.changes import digest, stamp
from tutorial.web.export.scorm import OneLesson
from tutorial.web.export.zip_process import AppFactory, Contents, Stopped, make_zip

KEPT = 10  # Of lessons, and of games. Of everything there is only ever one.

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Ready:
    path: Path


@dataclass(frozen=True)
class Unfinished:
    percent: int | None  # None while it waits for another ZIP.


@dataclass(frozen=True)
class Failed:
    """The cause is in the log."""


Status = Ready | Unfinished | Failed


@dataclass(frozen=True)
class Zip:
    factory: AppFactory
    data_folder: Path
    selection: Contents
    version: str  # Of all that it is made from.

    @property
    def name(self) -> str:
        """`first-turn`, and what it is limited to: `first-turn-<game>-ru`."""
        return "-".join(("first-turn", *(str(part) for part in self.selection or () if part)))

    def order(self, *, retry: bool) -> Status:
        """Returns at once, having started to make it if that is needed and its turn has come.

        One that has failed is tried again only with `retry`.
        """
        kind, name = "game" if self.selection else "all", self.name
        if isinstance(self.selection, OneLesson):  # Whose name may be too long for a file.
            kind, name = "lesson", digest(self.selection)
        try:
            folder = _private_folder(self.data_folder) / kind
            folder.mkdir(exist_ok=True)
            return self._order(folder / f"{name}.{self.version}.zip", retry)
        except OSError as error:
            _log.error("The ZIP cannot be made: %s", error)
            return Failed()

    def _order(self, path: Path, retry: bool) -> Status:
        if retry:
            path.with_suffix(".failed").unlink(missing_ok=True)
        if outcome := _outcome(path):
            return outcome
        lock = FileLock(path.with_name("lock"), thread_local=False)
        with ExitStack() as turn:
            try:
                turn.enter_context(lock.acquire(blocking=False))
            except Timeout:
                return Unfinished(_percent(path))
            if outcome := _outcome(path):  # It has ended just now.
                return outcome
            _make_room(path)
            path.with_suffix(".progress").write_bytes(b"")
            threading.Thread(target=self._make, args=(path, turn.pop_all()), daemon=True).start()
        return Unfinished(0)

    def _make(self, path: Path, turn: ExitStack) -> None:
        # The child of a worker that was killed may write on for a moment, so each has its own name.
        part, progress = path.with_suffix(f".{os.getpid()}.part"), path.with_suffix(".progress")
        with turn:
            try:
                with progress.open("wb", buffering=0) as file:
                    file.writelines(make_zip(self.factory, self.selection, part))
                part.replace(path)
            except Stopped:
                pass  # With the server. Whoever asks after the restart will start it again.
            except Exception:
                _log.exception("The ZIP cannot be made")
                path.with_suffix(".failed").touch()
            finally:
                _delete([part, progress])


def _outcome(path: Path) -> Ready | Failed | None:
    if path.exists():
        return Ready(path)
    return Failed() if path.with_suffix(".failed").exists() else None


def _percent(path: Path) -> int | None:
    try:
        return path.with_suffix(".progress").stat().st_size
    except FileNotFoundError:
        return None


def _make_room(path: Path) -> None:
    """Deletes what a killed build left, this ZIP's older versions, and the oldest other ZIPs."""
    folder, name = path.parent, path.name.partition(".")[0]
    _delete([*folder.glob("*.part"), *folder.glob("*.progress"), *folder.glob(f"{name}.*")])
    outcomes = sorted([*folder.glob("*.zip"), *folder.glob("*.failed")], key=stamp, reverse=True)
    _delete(outcomes[KEPT - 1 :])


def _delete(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):  # Windows keeps a file that is being downloaded, until next time.
            path.unlink()


def _private_folder(data_folder: Path) -> Path:
    """Among the temporary files, since the data folder may be read-only, and is backed up."""
    with suppress(OSError):
        folder = Path(tempfile.gettempdir(), f"firstturn-zips-{digest(data_folder.resolve())}")
        folder.mkdir(mode=0o700, exist_ok=True)
        # Other users could make a folder of that name first. On Windows, each has their own.
        if sys.platform == "win32" or folder.lstat().st_uid == os.getuid():
            return folder
    (data_folder / "zips").mkdir(parents=True, exist_ok=True)
    return data_folder / "zips"
