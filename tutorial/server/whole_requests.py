"""Reads a request to its end before the app sees it, so that a slow sender takes no thread."""

from tutorial.server.asgi import App, Event, Receive, Scope, Send, reply
from tutorial.web.common.security import BODY_LIMIT

BODY_CEILING = 4 * BODY_LIMIT  # Above the app's limit, so that a person meets its page first.

_FRAMING = (b"content-length", b"transfer-encoding")


class WholeRequests:
    """The app gets a body in one piece with its length, and never a request that was cut short."""

    def __init__(self, app: App) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # In WSGI, `X_Forwarded_For` would pass for the `X-Forwarded-For` that a proxy vouches for.
        headers = scope["headers"] = [pair for pair in scope["headers"] if b"_" not in pair[0]]
        framing = {name: value for name, value in headers if name in _FRAMING}
        if not framing:
            return await self._app(scope, receive, send)
        if int(framing.get(b"content-length", 0)) > BODY_CEILING:
            return await _refuse(send)

        body, more = bytearray(), True
        while more:
            event = await receive()
            if event["type"] == "http.disconnect":
                return None
            body += event["body"]
            more = event["more_body"]
            if len(body) > BODY_CEILING:
                return await _refuse(send)

        unread = [{"type": "http.request", "body": bytes(body), "more_body": False}]

        async def receive_again() -> Event:
            return unread.pop() if unread else await receive()

        scope["headers"] = [pair for pair in headers if pair[0] not in _FRAMING]
        scope["headers"].append((b"content-length", b"%d" % len(body)))
        return await self._app(scope, receive_again, send)


async def _refuse(send: Send) -> None:
    text = b"A request's body may take %d KB.\n" % (BODY_LIMIT // 1024)
    headers = {
        b"content-type": b"text/plain",
        b"content-length": b"%d" % len(text),
        b"connection": b"close",
    }
    await reply(send, 413, headers.items(), text)
