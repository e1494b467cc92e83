"""A layer between a socket and Uvicorn's parser, for the limits that Uvicorn lacks.

It has no timeout for a request that never comes or never ends, and no limit on a request's head.
"""

import asyncio
import re
from typing import Any, cast
from urllib.parse import unquote

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from tutorial.server.asgi import App, Receive, Scope, Send
from tutorial.server.whole_requests import BODY_CEILING

IDLE_SECONDS = 20  # A browser leaves its spare connections open for minutes.
HEAD_LIMIT = 256 * 1024

_REQUEST_CEILING = HEAD_LIMIT + 2 * BODY_CEILING  # With room for a chunked body's framing.
_HEAD_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"Content-Type: text/plain\r\nConnection: close\r\n\r\n"
    b"An address and its headers may take %d KB.\n" % (HEAD_LIMIT // 1024)
)
# httptools parses no address of 64 KB, which the app allows, so a long one goes round it.
_LONG_ADDRESS = re.compile(rb"([A-Z]+ )(/[!-~]{32768,})(?= )")
# It also drops the body of a request that offers HTTP/2, as Java's client and `curl --http2` do.
_UPGRADE = re.compile(rb"\r\nupgrade:[^\r]*", re.IGNORECASE)


class Connection(asyncio.Protocol):
    """For Uvicorn's `http` setting. The app must be wrapped in `watched`."""

    def __init__(self, *, app_state: dict[str, Any], **settings: Any) -> None:
        self._parser = HttpToolsProtocol(app_state={**app_state, "connection": self}, **settings)
        self._loop = asyncio.get_running_loop()
        self._head: bytearray | None = bytearray()  # None while a body may be coming.
        self._long_address = b""
        self._received = 0  # Bytes since the last whole request.
        self._unanswered = 0
        self._last_active = self._loop.time()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._timer = self._loop.call_later(IDLE_SECONDS, self._close_if_idle)
        self._parser.connection_made(self._transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        self._parser.connection_lost(exc)

    def pause_writing(self) -> None:
        self._parser.pause_writing()

    def resume_writing(self) -> None:
        self._parser.resume_writing()

    def data_received(self, data: bytes) -> None:
        self._last_active = self._loop.time()
        self._received += len(data)
        if self._received > _REQUEST_CEILING:
            self._transport.abort()
        elif self._head is None:
            self._parser.data_received(data)
        else:
            self._head += data
            self._pass_on_when_whole(self._head)

    async def answer(self, app: App, scope: Scope, receive: Receive, send: Send) -> None:
        """The request has come whole, so what follows is the next. No timeout runs meanwhile."""
        if self._long_address:
            path, _, query = self._long_address.partition(b"?")
            scope.update(path=unquote(path), raw_path=path, query_string=query)
        self._head, self._long_address, self._received = self._head or bytearray(), b"", 0
        self._unanswered += 1
        try:
            await app(scope, receive, send)
        finally:
            self._unanswered -= 1
            self._last_active = self._loop.time()

    def _pass_on_when_whole(self, received: bytearray) -> None:
        end = received.find(b"\r\n\r\n", 0, HEAD_LIMIT)
        if end >= 0:
            head, self._head = _UPGRADE.sub(b"", received[:end]), None
            if long := _LONG_ADDRESS.match(head):
                head, self._long_address = long[1] + b"/" + head[long.end() :], long[2]
            self._parser.data_received(head + received[end:])
        elif len(received) > HEAD_LIMIT:
            self._transport.write(_HEAD_TOO_LARGE)
            self._transport.close()

    def _close_if_idle(self) -> None:
        idle = 0 if self._unanswered else self._loop.time() - self._last_active
        if idle < IDLE_SECONDS:
            self._timer = self._loop.call_later(IDLE_SECONDS - idle, self._close_if_idle)
        else:
            self._transport.close()


def watched(app: App) -> App:
    """Tells each request's `Connection` when it has come whole, and when it has been answered."""
    return lambda scope, receive, send: scope["state"]["connection"].answer(
        app, scope, receive, send
    )
