"""Wakes those who wait for a stored row to change, whichever process changes it.

It looks at the database ten times a second, with one query for all who wait, and at once at a row
whose change is announced. An announcement only hastens or spares a look, so a lost one loses
nothing.
"""

import asyncio
import logging
import threading
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress

from tutorial.store.database import Database, DatabaseDown
from tutorial.store.row_versions import Version, outdated

LOOK_SECONDS = 0.1


class Notifier:
    """It lives on the running event loop. Once `stopping` is set, it wakes everybody and ends."""

    def __init__(self, database: Database, stopping: asyncio.Event) -> None:
        self._database, self._stopping = database, stopping
        self._loop = asyncio.get_running_loop()
        self._waiting: dict[Version, set[asyncio.Future[None]]] = {}
        self._is_due = asyncio.Event()
        self._announced: set[str] = set()  # Rows' keys.
        self._next_look = 0.0  # At all rows, by the loop's clock.
        self._has_stopped = threading.Event()
        self._running: asyncio.Task[None] | None = None

    @contextmanager
    def watch(self, versions: Collection[Version]) -> Iterator[asyncio.Future[None]]:
        """A future that is done once any of them is out of date, even if it was so already.

        It is also done if the database fails, since nobody can then say that they are current."""
        # Not before, so that a server with no classes leaves its database alone.
        self._running = self._running or self._loop.create_task(self._run())
        woken = self._loop.create_future()
        if not self._waiting:
            self._next_look = 0  # The looking has stopped. Otherwise its next look will do.
            self._is_due.set()
        for version in versions:
            self._waiting.setdefault(version, set()).add(woken)
        try:
            yield woken
        finally:
            for version in versions:
                self._waiting[version].discard(woken)
                if not self._waiting[version]:
                    del self._waiting[version]

    def count(self, version: Version) -> int:
        """How many are watching it."""
        return len(self._waiting.get(version, ()))

    async def _run(self) -> None:
        self._database.subscribe(self._hear)
        threading.Thread(
            target=self._database.listen, args=[self._has_stopped], daemon=True
        ).start()
        looking = self._loop.create_task(self._keep_looking())
        try:
            await self._stopping.wait()
        finally:
            self._has_stopped.set()
            looking.cancel()
            self._wake(self._waiting)

    def _hear(self, row: str) -> None:
        if not self._has_stopped.is_set():
            self._loop.call_soon_threadsafe(self._hasten, row)

    def _hasten(self, row: str) -> None:
        if sure := [version for version in self._waiting if version.row == row and version.is_sole]:
            self._wake(sure)
        else:
            self._announced.add(row)
            self._is_due.set()

    async def _keep_looking(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(self._next_look if self._waiting else None):
                    await self._is_due.wait()
            self._is_due.clear()
            if watched := self._due_now():
                try:
                    self._wake(await asyncio.to_thread(outdated, self._database, watched))
                except Exception as error:
                    if not isinstance(error, DatabaseDown):  # Flask reports that one.
                        logging.getLogger(__name__).exception("Could not look for changes")
                    self._wake(watched)
                    await asyncio.sleep(LOOK_SECONDS)

    def _due_now(self) -> list[Version]:
        announced, self._announced = self._announced, set()
        if self._loop.time() < self._next_look:
            return [version for version in self._waiting if version.row in announced]
        self._next_look = self._loop.time() + LOOK_SECONDS
        return list(self._waiting)

    def _wake(self, versions: Iterable[Version]) -> None:
        for version in versions:
            for woken in self._waiting.get(version, ()):
                if not woken.done():
                    woken.set_result(None)
