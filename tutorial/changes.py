"""Notices edited files, so that nothing needs a restart and nothing is read twice."""

import hashlib
import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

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


def is_settled(found: tuple[int, ...], now: int) -> bool:
    """A file that has only just changed could change again and keep its stamp."""
    return all(abs(now - time) > _COARSEST_CLOCK for time in found[:2])


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]


def until_changed(
    read: Callable[Concatenate[Path, _Rest], _Content],
) -> Callable[Concatenate[Path, _Rest], _Content]:
    """Keeps the latest result for each file."""
    latest: dict[Path, tuple[object, _Content]] = {}

    @wraps(read)
    def cached(path: Path, /, *args: _Rest.args, **kwargs: _Rest.kwargs) -> _Content:
        now = stamp(path), args, kwargs
        known = latest.get(path)
        if known is None or known[0] != now:
            known = latest[path] = now, read(path, *args, **kwargs)
        return known[1]

    return cached
