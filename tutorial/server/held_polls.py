"""Long polling: a `data-poll` GET with `Prefer: wait=N` stays open until its page is out of date.

A view in Flask says who may wait, and for what (`web/common/polls.py`). Waiting takes no thread.
"""

import asyncio
import re
from hashlib import sha256
from time import monotonic
from typing import NamedTuple
from urllib.parse import parse_qs

from cachetools import TTLCache

from tutorial.server.asgi import App, Receive, Scope, Send, reply
from tutorial.server.collapsing import Answer, Collapser, cookies_of
from tutorial.server.notifier import Notifier
from tutorial.web.common.polls import POLL, Hold, Poll

LONGEST_WAIT = 25  # Seconds: less than proxies give a silent request.
GATHER_SECONDS = 0.5
_GATHERED_A_SECOND = 30  # With more pages waiting than that allows, each gathers for longer.
MOST_ON_A_PAGE = 2000  # Ten for each pupil of a full class. Any more are answered at once.
_MOST_PASSES, _PASS_SECONDS = 20_000, 600  # Past either, a poll goes to Flask again.

_WAIT = re.compile(rb'(?:^|,)\s*wait\s*=\s*"?(\d{1,20})"?\s*(?:[,;]|$)', re.IGNORECASE)
_UNCHANGED = Answer(204, [(b"cache-control", b"no-store")])


class _Pass(NamedTuple):
    """A view has let one browser in, so its polls can wait without asking again."""

    hold: Hold
    given: float


class HeldPolls:
    def __init__(self, app: App, notifier: Notifier, stopping: asyncio.Event) -> None:
        self._app, self._notifier, self._stopping = app, notifier, stopping
        self._flask = Collapser(app)
        self._passes: TTLCache[bytes, _Pass] = TTLCache(_MOST_PASSES, _PASS_SECONDS)
        self._gathering: TTLCache[str, bool] = TTLCache(_MOST_PASSES, LONGEST_WAIT)  # By row.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        seconds = scope["method"] == "GET" and _seconds_to_wait(scope)
        since = seconds and parse_qs(scope["query_string"].decode("latin-1")).get("since")
        if scope["method"] == "POST":
            await self._pass_on_a_press(scope, receive, send)
            return
        if not since:
            await self._app(scope, receive, send)
            return
        hung_up = asyncio.create_task(_hang_up(receive))
        try:
            answer = await self._answer(scope, since[0], monotonic() + seconds, hung_up)
        finally:
            hung_up.cancel()
        await reply(send, answer.status, answer.headers, answer.body)

    async def _pass_on_a_press(self, scope: Scope, receive: Receive, send: Send) -> None:
        """If it is answered with a page, that page's first poll need not ask the view."""
        poll = Poll()
        await self._app({**scope, POLL: poll}, receive, send)
        self._let_in(scope, poll.hold)

    def _let_in(self, scope: Scope, hold: Hold | None) -> None:
        if hold:
            self._passes[_key(scope, hold.since)] = _Pass(hold, monotonic())

    async def _answer(
        self, scope: Scope, since: str, deadline: float, hung_up: asyncio.Task[None]
    ) -> Answer:
        key = _key(scope, since)
        while True:
            if (known := self._passes.get(key)) is None:
                answer = await self._flask.ask_alone(scope)
            elif await self._wait(known, deadline, hung_up):
                self._passes.pop(key, None)
                answer = await self._flask.ask_together(scope)
            else:
                return _UNCHANGED
            self._let_in(scope, answer.hold)
            if answer.status != 204 or key not in self._passes:
                return answer

    async def _wait(self, known: _Pass, deadline: float, hung_up: asyncio.Task[None]) -> bool:
        """True if it ended because the page may be out of date."""
        hold, stale_at = known.hold, known.given + known.hold.seconds
        if any(self._notifier.count(version) >= MOST_ON_A_PAGE for version in hold.versions):
            return False
        stages = [(hold.versions + hold.gathered, deadline)]
        if hold.gathered:
            self._gathering[hold.gathered[0].row] = True
            gathering = max(GATHER_SECONDS, len(self._gathering) / _GATHERED_A_SECOND)
            stages.insert(0, (hold.versions, known.given + gathering))
        for versions, end in stages:
            seconds = min(end, stale_at, deadline) - monotonic()
            if seconds <= 0 or self._stopping.is_set():
                continue
            with self._notifier.watch(versions) as woken:
                either = woken, hung_up
                await asyncio.wait(either, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
            if hung_up.done() or self._stopping.is_set():
                return False
            if woken.done():
                return True
        return stale_at < deadline and not self._stopping.is_set()


def _seconds_to_wait(scope: Scope) -> int:
    """By RFC 7240, under which a preference that is not understood is ignored."""
    asked = _WAIT.search(b",".join(value for name, value in scope["headers"] if name == b"prefer"))
    return min(int(asked[1]), LONGEST_WAIT) if asked else 0


def _key(scope: Scope, since: str) -> bytes:
    """A digest, so that a long header takes no more room than a short one."""
    return sha256(ascii((scope["path"], cookies_of(scope), since)).encode()).digest()


async def _hang_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
