"""Three changes that let Waitress serve a thousand phones, each of which asks once a second."""

import time
from typing import Any

from waitress.channel import HTTPChannel
from waitress.task import WSGITask

_FEW = 100
_PAUSE_A_CONNECTION = 20e-6  # Seconds: many times what a look at one takes.


class _Task(WSGITask):
    request: Any

    def set_close_on_finish(self) -> None:
        """Waitress hangs up after a 204 or a 304, so each poll would need a new connection."""
        wish = self.request.headers.get("CONNECTION", "").lower()
        if self.has_body or self.version != "1.1" or wish == "close":
            super().set_close_on_finish()


class _Channel(HTTPChannel):
    task_class = _Task


def prepare_for_a_crowd(server: Any) -> None:
    """Waitress looks over every open connection after each event, and accepts one a look. With
    hundreds open it would do little else, so we let events gather and take them together."""
    accept_one, is_accepting = server.handle_accept, server.readable
    channels = server.active_channels

    def accept_all() -> None:
        before = -1
        while before < len(channels) < server.adj.connection_limit:
            before = len(channels)
            accept_one()

    def pause_first() -> bool:  # It is asked once before each look.
        if len(channels) > _FEW:
            time.sleep(len(channels) * _PAUSE_A_CONNECTION)
        return bool(is_accepting())

    server.channel_class, server.handle_accept, server.readable = _Channel, accept_all, pause_first
