"""Notices edited files, so that nothing needs a restart and nothing is read twice."""

import hashlib
import math
import os
import threading
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from cachetools import LRUCache

_Rest = ParamSpec("_Rest")
_Content = TypeVar("_Content")

_COARSEST_CLOCK = 2 * 10**9  # In nanoseconds: a FAT drive's.


def stamp(path: Path | str) -> tuple[int, ...]:
    """Differs whenever the file has been written, replaced or removed."""
    try:
        status = os.stat(path)
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


class Stamps:
    """Files and folders as they are now. A folder's stamp tells of a new file in it."""

    def __init__(self, paths: Iterable[Path], read_at: int) -> None:
        """`read_at` is the `time.time_ns()` from before they were read or listed."""
        self._paths = list(map(str, paths))
        self._stamps = list(map(stamp, self._paths))
        # A file that has only just changed could change again and keep its stamp.
        times = (time for found in self._stamps for time in found[:2])
        self._are_settled = all(abs(read_at - time) > _COARSEST_CLOCK for time in times)

    def hold(self) -> bool:
        """Whether it is certain that none has changed since."""
        return self._are_settled and list(map(stamp, self._paths)) == self._stamps

    def __repr__(self) -> str:
        return f"Stamps({self._stamps})"


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]


def until_changed(
    read: Callable[Concatenate[Path, _Rest], _Content], files: float = math.inf
) -> Callable[Concatenate[Path, _Rest], _Content]:
    """Keeps the latest result for each file; with a limit, for that many recently used `files`."""
    latest: LRUCache[Path, tuple[object, _Content]] = LRUCache(files)
    lock = threading.Lock()

    @wraps(read)
    def cached(path: Path, /, *args: _Rest.args, **kwargs: _Rest.kwargs) -> _Content:
        with lock:  # Threads that want one file at once read it once.
            now, known = (stamp(path), args, kwargs), latest.get(path)
            if known is None or known[0] != now:
                known = latest[path] = now, read(path, *args, **kwargs)
            return known[1]

    return cached
