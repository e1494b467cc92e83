"""Request collapsing: polls that wake together at one address go to Flask as one request.

Its view may draw a page for each of the others (`answer_the_others` in `web/common/polls.py`).
"""

import asyncio
from collections.abc import Hashable
from typing import NamedTuple

from tutorial.server.asgi import App, Event, Scope, variant
from tutorial.web.common.polls import POLL, Hold, Poll

_NOT_SHARED = (b"content-length", b"content-encoding", b"set-cookie")


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes = b""
    hold: Hold | None = None  # If the view let this browser in: what its next poll waits for.


class _Batch(NamedTuple):
    members: set[str]  # Their Cookie headers.
    answers: asyncio.Task[dict[str, Answer]]


class Collapser:
    def __init__(self, app: App) -> None:
        self._app = app
        self._forming: dict[Hashable, _Batch] = {}

    async def ask_alone(self, scope: Scope) -> Answer:
        return (await self._ask(scope, set()))[cookies_of(scope)]

    async def ask_together(self, scope: Scope) -> Answer:
        """With all who call in the same turn of the event loop. Any left out then ask alone."""
        address = scope["path"], scope["query_string"], variant(scope)
        cookies = cookies_of(scope)

        async def ask_for_all() -> dict[str, Answer]:
            return await self._ask(scope, self._forming.pop(address).members - {cookies})

        if address not in self._forming:
            self._forming[address] = _Batch(set(), asyncio.create_task(ask_for_all()))
        batch = self._forming[address]
        batch.members.add(cookies)
        return (await batch.answers).get(cookies) or await self.ask_alone(scope)

    async def _ask(self, scope: Scope, others: set[str]) -> dict[str, Answer]:
        """By Cookie header."""
        poll = Poll(others)
        own = (await _call(self._app, {**scope, POLL: poll}))._replace(hold=poll.hold)
        answers = {cookies_of(scope): own}
        if own.status == 200:
            shared = [pair for pair in own.headers if pair[0] not in _NOT_SHARED]
            shared += [(b"content-encoding", b"gzip")] if poll.are_gzipped else []
            for cookies, page in poll.pages.items():
                headers = [*shared, (b"content-length", b"%d" % len(page))]
                answers[cookies] = Answer(200, headers, page, poll.hold)
        return answers


def cookies_of(scope: Scope) -> str:
    found = (value for name, value in scope["headers"] if name == b"cookie")
    return b"; ".join(found).decode("latin-1")


async def _call(app: App, scope: Scope) -> Answer:
    events: list[Event] = []

    async def no_body() -> Event:
        return {"type": "http.request", "body": b"", "more_body": False}

    async def collect(event: Event) -> None:
        events.append(event)

    await app(scope, no_body, collect)
    start, *chunks = events
    return Answer(start["status"], list(start["headers"]), b"".join(c["body"] for c in chunks))
