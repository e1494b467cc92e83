"""Several processes on one port. The parent only watches them, so it never imports the app."""

import logging
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import cast

from tutorial.server.logs import log_to_stderr

# Serves on the socket until it is told to stop, and calls back when it is ready.
Serve = Callable[[socket.socket, Callable[[], None]], None]

_RETRY_SECONDS = 1  # Before a worker that never got ready is tried again.
_STOP_SECONDS = 5
_spawn = multiprocessing.get_context("spawn")
_log = logging.getLogger(__name__)


class WorkerFailed(Exception):
    """A worker ended before the server had started."""


def supervise(
    serve: Serve, listener: socket.socket, on_ready: Callable[[], None], count: int
) -> None:
    """Keeps `count` processes serving until Ctrl+C or SIGTERM. `serve` must be picklable.

    `on_ready` is called once, when all are ready. Raises WorkerFailed if one ends before that.
    """
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    with closing(_Workers(serve, listener)) as workers, suppress(KeyboardInterrupt):
        for _ in range(count):
            workers.start_one()
        while workers.starting:
            if workers.hear_news():
                raise WorkerFailed
        on_ready()
        while True:
            if ended := workers.hear_news():
                _log.error("A worker ended with status %s, and is replaced.", ended.exitcode)
                workers.start_one()


class _Workers:
    """Each has a pipe to the parent. It sends its warnings, and None once it is ready."""

    def __init__(self, serve: Serve, listener: socket.socket) -> None:
        self._serve, self._listener = serve, listener
        self._by_pipe: dict[Connection, BaseProcess] = {}
        self._first_to_warn: dict[str, int | None] = {}
        self.starting: set[Connection] = set()

    def start_one(self) -> None:
        pipe, to_parent = _spawn.Pipe(duplex=False)
        with to_parent:
            worker = _spawn.Process(target=_work, args=(self._serve, self._listener, to_parent))
            worker.start()
        self._by_pipe[pipe] = worker
        self.starting.add(pipe)

    def hear_news(self) -> BaseProcess | None:
        """Waits for one piece of news. If it is that a worker has ended, gives that worker."""
        ready: list[object] = []
        while not ready:  # On Windows, Ctrl+C does not interrupt a wait.
            ready += wait(list(self._by_pipe), timeout=0.5)
        pipe = cast(Connection, ready[0])
        try:
            warning: logging.LogRecord | None = pipe.recv()
        except EOFError:
            return self._remove(pipe)
        if warning is None:
            self.starting.remove(pipe)
        elif self._first_to_warn.setdefault(warning.msg, warning.process) == warning.process:
            _log.handle(warning)  # Every worker finds the same faults in the files.
        return None

    def close(self) -> None:
        for worker in self._by_pipe.values():
            worker.terminate()
        for worker in self._by_pipe.values():
            worker.join(_STOP_SECONDS)
            worker.kill()

    def _remove(self, pipe: Connection) -> BaseProcess:
        pipe.close()
        worker = self._by_pipe.pop(pipe)
        worker.join()
        if pipe in self.starting:
            self.starting.remove(pipe)
            time.sleep(_RETRY_SECONDS)
        return worker


def _work(serve: Serve, listener: socket.socket, to_parent: Connection) -> None:
    sending = threading.Lock()

    def send(news: logging.LogRecord | None) -> None:
        with sending:
            to_parent.send(news)

    def leave_warnings_to_the_parent(record: logging.LogRecord) -> bool:
        if record.levelno != logging.WARNING or record.exc_info:
            return True
        send(logging.makeLogRecord({**vars(record), "msg": record.getMessage(), "args": None}))
        return False

    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    log_to_stderr()
    logging.root.handlers[0].addFilter(leave_warnings_to_the_parent)
    with suppress(KeyboardInterrupt):
        serve(listener, lambda: send(None))


def _end_with_the_parent() -> None:
    cast(BaseProcess, multiprocessing.parent_process()).join()
    os._exit(1)
