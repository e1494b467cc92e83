"""ASGI's types, and what every part of the front does with them."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any

Scope = dict[str, Any]
Event = dict[str, Any]
Headers = Iterable[tuple[bytes, bytes]]  # Names are in lower case.
Receive = Callable[[], Awaitable[Event]]
Send = Callable[[Event], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]

_VARYING = {
    b"accept-encoding",
    b"host",
    b"x-forwarded-host",
    b"x-forwarded-prefix",
    b"x-forwarded-proto",
}


async def reply(send: Send, status: int, headers: Headers, body: bytes = b"") -> None:
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})


def variant(scope: Scope) -> tuple[tuple[bytes, bytes], ...]:
    """All but its address that a page for everyone may depend on: its links, and compression."""
    return tuple([pair for pair in scope["headers"] if pair[0] in _VARYING])
