"""The lessons and languages as they are on disk, read again only once a file has changed."""

import logging
import threading
import time
from collections.abc import Callable, Hashable, Iterable, Sequence
from copy import copy
from itertools import count
from operator import itemgetter
from typing import Any

from cachetools import LRUCache

from tutorial.changes import Stamps, digest
from tutorial.core.game import AnyGame
from tutorial.core.message import SOURCE_LANGUAGE, Fault
from tutorial.i18n.codes import tidy_code
from tutorial.i18n.folders import locale_folders
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import describe
from tutorial.lessons.index import LessonIndex
from tutorial.settings import Settings

CONTENT = "firstturn.content"  # Where a request holds the one that it is answered from.
CACHE_BYTES = 24 * 2**20
_OVERHEAD = 2000  # What an entry's headers and bookkeeping take.
_MOST_SNIPPETS = 20_000  # Of about 600 bytes each.
_LOOKS_A_SECOND, _BURST = 10, 1000
_OTHERS_IN_A_LOOK = 2  # Languages besides English and the page's own.

_log = logging.getLogger(__name__)


class Content:
    """The files at one moment. What is made from them is kept here, so it cannot outlive them."""

    def __init__(
        self,
        games: Sequence[AnyGame],
        settings: Settings,
        report: Callable[[Fault], None] = lambda fault: None,
    ) -> None:
        """`report` hears of a language's faults when it is read."""
        began = time.time_ns()
        self.lesson_index = LessonIndex(games, settings.own_lessons)
        self.locales = Locales(locale_folders(settings.own_locales), report)
        paths = self.locales.paths()
        shared = *self.lesson_index.paths, *paths.pop(None, ()), *paths.pop(SOURCE_LANGUAGE, ())
        self._shared = Stamps(shared, began)
        self._languages = {code: Stamps(own, began) for code, own in paths.items() if code}
        self._codes = list(self._languages)
        self.version = digest([self._shared, *self._languages.values()])
        self._kept: LRUCache[Hashable, tuple[Any, int]] = LRUCache(CACHE_BYTES, itemgetter(1))
        self._lock = threading.Lock()
        self.snippets: dict[Hashable, Any] = {}

    def only(self, game: str, language: str) -> "Content":
        """One game in one language, with a cache of its own."""
        part = self.speaking(self.locales.only(language), CACHE_BYTES)
        part.lesson_index = self.lesson_index.only(game)
        return part

    def speaking(self, locales: Locales, cache_bytes: int) -> "Content":
        """The same lessons in other words, with a cache of its own."""
        other = copy(self)
        other.locales = locales
        other._kept, other.snippets = LRUCache(cache_bytes, itemgetter(1)), {}
        return other

    def is_current(self, codes: Iterable[str | None] | None = None) -> bool:
        """Whether the lessons, English and those languages (by default, all) are unchanged."""
        asked = self._languages.keys() & (self._languages if codes is None else codes)
        return self._shared.hold() and all(self._languages[code].hold() for code in asked)

    def in_turn(self, turn: int) -> list[str]:
        """A few of the languages. Successive turns go round them all."""
        codes, first = self._codes, turn * _OTHERS_IN_A_LOOK
        return [codes[(first + i) % len(codes)] for i in range(_OTHERS_IN_A_LOOK) if codes]

    def recall(self, key: Hashable) -> Any:
        with self._lock:
            return self._kept.get(key, (None, 0))[0]

    def keep(self, key: Hashable, value: object, size: int) -> None:
        size += len(repr(key)) + _OVERHEAD
        if size <= self._kept.maxsize:
            with self._lock:
                self._kept[key] = value, size

    def keep_snippet(self, key: Hashable, value: object) -> None:
        """They are quick to make again, so all go at once, and reading one needs no lock."""
        if len(self.snippets) >= _MOST_SNIPPETS:
            self.snippets.clear()
        self.snippets[key] = value


class ContentWatcher:
    """Gives each request the current `Content`, by polling the files' stamps.

    A look takes in the lessons, English and the language in the request's path, so a page is never
    older than its own files. The other languages, which give it only their names in the menu, are
    polled round-robin. A look costs as much as a cached page, so a token bucket limits them: beyond
    its rate, requests share a look that is at most 0.1 s old.
    """

    def __init__(self, games: Sequence[AnyGame], settings: Settings) -> None:
        self._games, self._settings = games, settings
        self._logged: set[str] = set()
        self._looks, self._turns = _TokenBucket(_LOOKS_A_SECOND, _BURST), count()
        self._outdated: Content | None = None
        self.latest = Content(games, settings, self._log_once)

    def is_current(self, path: str) -> bool:
        """Whether `latest` can answer a request for that path. No file is opened."""
        latest = self.latest
        if latest is not self._outdated and self._looks.take():
            own = tidy_code(path.removeprefix("/").partition("/")[0])
            if not latest.is_current([own, *latest.in_turn(next(self._turns))]):
                self._outdated = latest
        return latest is not self._outdated

    def content(self, path: str | None = None) -> Content:
        """For a request's path; without one, after a look at every file."""
        if not (self.latest.is_current() if path is None else self.is_current(path)):
            self.latest = Content(self._games, self._settings, self._log_once)
            self.log_lessons_faults()
        return self.latest

    def log_lessons_faults(self) -> None:
        """Those that have not been logged before."""
        for fault in self.latest.lesson_index.faults:
            self._log_once(fault)

    def _log_once(self, fault: Fault) -> None:
        if (line := describe(fault)) not in self._logged:
            self._logged.add(line)
            _log.warning("%s", line)


class _TokenBucket:
    def __init__(self, rate: float, size: float) -> None:
        self._rate, self._size = rate, size
        self._tokens, self._filled_at = size, time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        tokens = min(self._size, self._tokens + (now - self._filled_at) * self._rate)
        self._tokens, self._filled_at = tokens - (tokens >= 1), now
        return tokens >= 1
