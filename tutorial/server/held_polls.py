"""Long polling: a `data-poll` GET with `Prefer: wait=N` stays open until its page is out of date.

A view in Flask says who may wait, and for what (`web/common/polls.py`). Waiting takes no thread.
Polls that wake together at one address are collapsed into one request, whose view draws for all.
"""

import asyncio
import re
from collections import Counter
from hashlib import sha256
from math import inf
from time import monotonic
from typing import NamedTuple
from urllib.parse import parse_qs

from cachetools import TTLCache

from tutorial.server import asgi
from tutorial.server.asgi import App, Event, Receive, Scope, Send
from tutorial.server.notifier import Notifier
from tutorial.web.common.polls import POLL, Hold, Poll

LONGEST_WAIT = 25  # Seconds: less than proxies give a silent request.
GATHER_SECONDS = 0.5
MOST_ON_A_PAGE = 2000  # Ten for each pupil of a full class. Any more are answered at once.
_MOST_PASSES, _PASS_SECONDS = 20_000, 600  # Past either, a poll goes to Flask again.

_WAIT = re.compile(rb'(?:^|,)\s*wait\s*=\s*"?(\d{1,20})"?\s*(?:[,;]|$)', re.IGNORECASE)
_NOT_SHARED = (b"content-length", b"content-encoding", b"set-cookie")


class _Reply(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes = b""


_UNCHANGED = _Reply(204, [(b"cache-control", b"no-store")])


class _Pass(NamedTuple):
    """A view has let one browser in, so its polls can wait without asking again."""

    hold: Hold
    given: float


class _Request(NamedTuple):
    scope: Scope
    cookies: str
    since: str


class HeldPolls:
    def __init__(self, app: App, notifier: Notifier, stopping: asyncio.Event) -> None:
        self._app, self._notifier, self._stopping = app, notifier, stopping
        self._passes: TTLCache[bytes, _Pass] = TTLCache(_MOST_PASSES, _PASS_SECONDS)
        self._held: Counter[tuple[object, ...]] = Counter()  # By what they wait for.
        self._batches: dict[object, tuple[set[str], asyncio.Task[dict[str, _Reply]]]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        seconds = scope["method"] == "GET" and _seconds_to_wait(scope)
        since = seconds and parse_qs(scope["query_string"].decode("latin-1")).get("since")
        if not since:
            await self._app(scope, receive, send)
            return
        cookies = b"; ".join(value for name, value in scope["headers"] if name == b"cookie")
        request = _Request(scope, cookies.decode("latin-1"), since[0])
        hung_up = asyncio.create_task(_hang_up(receive))
        try:
            reply = await self._answer(request, monotonic() + seconds, hung_up)
        finally:
            hung_up.cancel()
        await asgi.reply(send, *reply)

    async def _answer(
        self, request: _Request, deadline: float, hung_up: asyncio.Task[None]
    ) -> _Reply:
        key = _key(request.scope, request.cookies, request.since)
        while True:
            if (known := self._passes.get(key)) is None:
                reply = await self._ask_alone(request)
            elif await self._hold(known, deadline, hung_up):
                self._passes.pop(key, None)
                reply = await self._ask_together(request)
            else:
                return _UNCHANGED
            if reply.status != 204 or key not in self._passes:
                return reply

    async def _hold(self, known: _Pass, deadline: float, hung_up: asyncio.Task[None]) -> bool:
        """Waits, and says whether it stopped because the page may be out of date."""
        hold, stale_at = known.hold, known.given + known.hold.seconds
        if self._held[hold.versions] >= MOST_ON_A_PAGE:
            return False
        stages = [(hold.versions, known.given + GATHER_SECONDS)] if hold.gathered else []
        self._held[hold.versions] += 1
        try:
            for versions, end in (*stages, (hold.versions + hold.gathered, inf)):
                seconds = min(end, stale_at, deadline) - monotonic()
                if seconds > 0 and not self._stopping.is_set():
                    with self._notifier.watch(versions) as woken:
                        await asyncio.wait(
                            (woken, hung_up), timeout=seconds, return_when=asyncio.FIRST_COMPLETED
                        )
                    if woken.done() or hung_up.done():
                        return not (hung_up.done() or self._stopping.is_set())
            return stale_at < deadline and not self._stopping.is_set()
        finally:
            self._held[hold.versions] -= 1
            if not self._held[hold.versions]:
                del self._held[hold.versions]

    async def _ask_alone(self, request: _Request) -> _Reply:
        return (await self._ask(request, set()))[request.cookies]

    async def _ask_together(self, request: _Request) -> _Reply:
        """Its task starts only after everybody who was woken at the same moment has joined."""
        scope = request.scope
        address = scope["path"], scope["query_string"], asgi.variant(scope)

        async def ask_for_all() -> dict[str, _Reply]:
            everyone, _ = self._batches.pop(address)
            return await self._ask(request, everyone - {request.cookies})

        if address not in self._batches:
            self._batches[address] = set(), asyncio.create_task(ask_for_all())
        everyone, asking = self._batches[address]
        everyone.add(request.cookies)
        return (await asking).get(request.cookies) or await self._ask_alone(request)

    async def _ask(self, request: _Request, others: set[str]) -> dict[str, _Reply]:
        """Asks Flask once. The replies are by Cookie header, and each comes with a pass."""
        poll = Poll(others)
        own = await _call(self._app, {**request.scope, POLL: poll})
        replies = {request.cookies: own}
        if own.status == 200:
            headers = [pair for pair in own.headers if pair[0] not in _NOT_SHARED]
            headers += [(b"content-encoding", b"gzip")] if poll.are_gzipped else []
            for cookies, page in poll.pages.items():
                replies[cookies] = _Reply(
                    200, [*headers, (b"content-length", b"%d" % len(page))], page
                )
        if poll.hold:
            given = _Pass(poll.hold, monotonic())
            for cookies in replies:
                self._passes[_key(request.scope, cookies, poll.hold.since)] = given
        return replies


def _seconds_to_wait(scope: Scope) -> int:
    """By RFC 7240, under which a preference that is not understood is ignored."""
    asked = _WAIT.search(b",".join(value for name, value in scope["headers"] if name == b"prefer"))
    return min(int(asked[1]), LONGEST_WAIT) if asked else 0


def _key(scope: Scope, cookies: str, since: str) -> bytes:
    """A digest, so that a long header takes no more room than a short one."""
    return sha256(ascii((scope["path"], cookies, since)).encode()).digest()


async def _hang_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _call(app: App, scope: Scope) -> _Reply:
    events: list[Event] = []

    async def no_body() -> Event:
        return {"type": "http.request"}

    async def collect(event: Event) -> None:
        events.append(event)

    await app(scope, no_body, collect)
    start, *chunks = events
    return _Reply(start["status"], list(start["headers"]), b"".join(c["body"] for c in chunks))
