"""The held polls of one `serve` process, with no socket before them."""

import asyncio
import gzip
import threading
import time

from a2wsgi import WSGIMiddleware
from bs4 import BeautifulSoup

from tutorial.server.held_polls import HeldPolls
from tutorial.server.notifier import Notifier

PATIENCE = 20  # Seconds, for what should happen at once.


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


class ObservedNotifier(Notifier):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.callers = set()

    def watch(self, versions):
        self.callers.add(asyncio.current_task())
        return super().watch(versions)


class Front:
    def __init__(self, app):
        self.requests = 0  # That reached Flask.
        self.after_flask = lambda: None
        self._flask = WSGIMiddleware(app)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        self.run(self._start(app.extensions["firstturn"].database)).result()

    async def _start(self, database):
        self._stopping = asyncio.Event()
        self.notifier = ObservedNotifier(database, self._stopping)
        self.app = HeldPolls(self._counted, self.notifier, self._stopping)

    async def _counted(self, *arguments):
        self.requests += 1
        await self._flask(*arguments)
        await asyncio.to_thread(self.after_flask)

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    def set(self, event):
        self._loop.call_soon_threadsafe(event.set)

    def stop(self):
        self.set(self._stopping)

    def close(self):
        self.stop()
        eventually(lambda: not asyncio.all_tasks(self._loop))
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def ask(self, visitor, url=None, prefer="wait=25", **headers):
        return Poll(self, visitor, url, {"prefer": prefer, "accept_encoding": "gzip", **headers})

    def hold(self, visitor, **options):
        """Returns once the poll is waiting."""
        poll = self.ask(visitor, **options)
        eventually(lambda: poll.task in self.notifier.callers)
        return poll


class Poll:
    """A 200 becomes the visitor's page."""

    def __init__(self, front, visitor, url, headers):
        self._front, self._visitor, self._gone = front, visitor, asyncio.Event()
        path, _, query = (url or visitor.one("[data-poll]")["data-poll"]).partition("?")
        sent = {"host": "localhost", "cookie": cookies_of(visitor), **headers}
        scope = {
            "type": "http",
            "http_version": "1.1",
            "method": "GET",
            "path": path.removeprefix(headers.get("x_forwarded_prefix", "")),
            "query_string": query.encode(),
            "headers": [(k.replace("_", "-").encode(), v.encode()) for k, v in sent.items() if v],
        }
        self.task, self._sent = None, []
        self._answering = front.run(self._answer(scope))

    async def _answer(self, scope):
        self.task = asyncio.current_task()
        await self._front.app(scope, self._receive, self._send)

    async def _receive(self):
        await self._gone.wait()
        return {"type": "http.disconnect"}

    async def _send(self, event):
        self._sent.append(event)

    def hang_up(self):
        self._front.set(self._gone)

    @property
    def is_open(self):
        return not self._answering.done()

    def status(self):
        self._answering.result(PATIENCE)
        start, *chunks = self._sent
        self.headers = {name.decode(): value.decode() for name, value in start["headers"]}
        body = b"".join(chunk["body"] for chunk in chunks)
        assert int(self.headers.get("content-length", 0)) == len(body)
        self.text = (gzip.decompress(body) if "content-encoding" in self.headers else body).decode()
        if start["status"] == 200:
            self._visitor.page = BeautifulSoup(self.text, "html.parser")
        return start["status"]


def cookies_of(visitor):
    return visitor.client.get("/healthz").request.headers.get("Cookie", "")
