"""“Let phones in”: a second listener, on every interface, that exists only while it is wanted."""

import asyncio
import socket
import threading
import time
from contextlib import suppress
from ctypes import c_bool
from functools import partial
from typing import Any, cast

from tutorial.server.accepting import accept_in_a_thread
from tutorial.server.connections import Connection
from tutorial.server.listening import listen_everywhere_too

_TICK = 0.1  # Seconds between two looks at the switch.


class PhoneListener:
    """Each worker has its own, and all of them follow one flag in shared memory."""

    def __init__(self, on_loopback: socket.socket, wanted: c_bool) -> None:
        self._on_loopback, self._wanted = on_loopback, wanted
        self._phones: set[asyncio.Transport] = set()

    @property
    def is_on(self) -> bool:
        return self._wanted.value

    def turn(self, on: bool) -> None:
        """Raises OSError, and changes nothing, if the port cannot be had on every interface."""
        if on and not self.is_on:
            listen_everywhere_too(self._on_loopback).close()
        self._wanted.value = on
        time.sleep(3 * _TICK)  # So that the next page is true of every worker.

    async def follow_the_switch(self, **settings: Any) -> None:
        """Until it is cancelled. The settings are those of a `Connection`."""
        while True:
            if self.is_on:
                # On Windows one worker gets the port, and the others stand by.
                with suppress(OSError), listen_everywhere_too(self._on_loopback) as listener:
                    await self._accept_while_on(listener, settings)
            else:
                for phone in list(self._phones):
                    phone.abort()
            await asyncio.sleep(_TICK)

    async def _accept_while_on(self, listener: socket.socket, settings: dict[str, Any]) -> None:
        over = threading.Event()
        accept_in_a_thread(listener, partial(_Listed, self._phones, **settings), over.is_set)
        try:
            while self.is_on:
                await asyncio.sleep(_TICK)
        finally:
            over.set()
            with suppress(OSError):  # Linux listens on, even when closed, while a thread waits.
                listener.shutdown(socket.SHUT_RDWR)


class _Listed(Connection):
    """Is in a set while it is open. A phone that polls would otherwise never have to leave."""

    def __init__(self, phones: set[asyncio.Transport], **settings: Any) -> None:
        super().__init__(**settings)
        self._phones = phones

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._phones.add(cast(asyncio.Transport, transport))

    def connection_lost(self, exc: Exception | None) -> None:
        self._phones.discard(self._transport)
        super().connection_lost(exc)
