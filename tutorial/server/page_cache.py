"""Answers from the event loop, with the replies that said `Cache-Control: public`."""

from dataclasses import dataclass

from werkzeug.http import parse_etags, unquote_etag

from tutorial.server.asgi import App, Event, Receive, Scope, Send, reply, variant
from tutorial.web.common.content import ContentWatcher

_REPEATED_IN_304 = (b"cache-control", b"etag", b"vary")


@dataclass(frozen=True)
class _Page:
    headers: list[tuple[bytes, bytes]]
    body: bytes

    async def send(self, scope: Scope, send: Send) -> None:
        """To a HEAD request, Uvicorn leaves the body out."""
        known = dict(scope["headers"]).get(b"if-none-match")
        if known and parse_etags(known.decode("latin-1")).contains_weak(self._etag):
            await reply(send, 304, [pair for pair in self.headers if pair[0] in _REPEATED_IN_304])
        else:
            await reply(send, 200, self.headers, self.body)

    @property
    def _etag(self) -> str:
        return unquote_etag(dict(self.headers)[b"etag"].decode())[0]


class PageCache:
    """A page is kept with the lessons and languages that it was drawn from, and goes with them."""

    def __init__(self, app: App, watcher: ContentWatcher) -> None:
        self._app, self._watcher = app, watcher

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] not in ("GET", "HEAD"):
            await self._app(scope, receive, send)
            return
        content = self._watcher.latest
        key = scope["path"], scope["query_string"], variant(scope)
        page: _Page | None = content.recall(key)
        if page and self._watcher.is_current(scope["path"]):
            await page.send(scope, send)
        elif scope["method"] == "HEAD":
            await self._app(scope, receive, send)
        elif page := await self._draw(scope, receive, send):
            content.keep(key, page, len(page.body))
            await page.send(scope, send)

    async def _draw(self, scope: Scope, receive: Receive, send: Send) -> _Page | None:
        """Gives a public page unsent. Any other reply is sent as it comes."""
        held: list[Event] = []

        async def hold_if_public(event: Event) -> None:
            if held or _starts_a_public_page(event):
                held.append(event)
            else:
                await send(event)

        # Flask must draw it even for a browser that has it. Only public pages have weak ETags.
        whole = [(n, v) for n, v in scope["headers"] if (n, v[:2]) != (b"if-none-match", b"W/")]
        await self._app({**scope, "headers": whole}, receive, hold_if_public)
        if not held:
            return None
        return _Page(held[0]["headers"], b"".join(part["body"] for part in held[1:]))


def _starts_a_public_page(event: Event) -> bool:
    if event.get("status") != 200:
        return False
    headers: dict[bytes, bytes] = dict(event["headers"])
    return headers.get(b"cache-control", b"").startswith(b"public") and b"etag" in headers
