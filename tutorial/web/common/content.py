"""The lessons and languages as they are on disk, read again only once a file has changed."""

import threading
import time
from collections.abc import Hashable, Sequence
from operator import itemgetter
from typing import Any

from cachetools import LRUCache

from tutorial.changes import digest, is_settled, stamp
from tutorial.core.game import AnyGame
from tutorial.i18n.locales import Locales
from tutorial.lessons.index import LessonIndex
from tutorial.settings import Settings

CONTENT = "firstturn.content"  # Where a request holds the one that it is answered from.
CACHE_BYTES = 24 * 2**20
_OVERHEAD = 2000  # What an entry's headers and bookkeeping take.
_LOOK_EVERY = 0.01  # Seconds.
_SAVED_LOOKS = 1000  # Unused ones are saved up, so until it is crowded each request has its own.


class Content:
    """The files at one moment. What is made from them is kept here, so it cannot outlive them."""

    def __init__(self, games: Sequence[AnyGame], settings: Settings) -> None:
        began = time.time_ns()
        self.lesson_index = LessonIndex(games, settings.lessons)
        self.locales = Locales(settings.locale_folders)
        # A folder's stamp tells of a new file in it.
        self._paths = list(map(str, (*self.lesson_index.paths, *self.locales.paths)))
        self._stamps = list(map(stamp, self._paths))
        self._is_settled = all(is_settled(found, began) for found in self._stamps)
        self.version = digest(self._stamps)
        self._kept: LRUCache[Hashable, tuple[Any, int]] = LRUCache(CACHE_BYTES, itemgetter(1))
        self._lock = threading.Lock()

    def is_current(self) -> bool:
        return self._is_settled and list(map(stamp, self._paths)) == self._stamps

    def recall(self, key: Hashable) -> Any:
        with self._lock:
            return self._kept.get(key, (None, 0))[0]

    def keep(self, key: Hashable, value: object, size: int) -> None:
        size += len(repr(key)) + _OVERHEAD
        if size <= CACHE_BYTES:
            with self._lock:
                self._kept[key] = value, size


class ContentWatcher:
    def __init__(self, games: Sequence[AnyGame], settings: Settings) -> None:
        self._games, self._settings = games, settings
        self.latest = Content(games, settings)
        self._next_look = 0.0

    def content(self) -> Content:
        if not self.is_current():
            self.latest = Content(self._games, self._settings)
        return self.latest

    def is_current(self, path: str = "/") -> bool:
        """Looking at the files costs as much as serving a cached page, so a crowd shares looks."""
        now = time.monotonic()
        if now < self._next_look:
            return True
        if not self.latest.is_current():
            return False
        self._next_look = max(self._next_look, now - _SAVED_LOOKS * _LOOK_EVERY) + _LOOK_EVERY
        return True
