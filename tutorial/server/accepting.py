"""Accepts connections in a thread, and hands them to the event loop."""

import asyncio
import socket
import threading
from collections.abc import Callable
from contextlib import suppress


def accept_in_a_thread(
    listener: socket.socket, connect: Callable[[], asyncio.Protocol], is_over: Callable[[], bool]
) -> None:
    """Called on the running event loop. `is_over` is asked after each connection or error."""
    loop = asyncio.get_running_loop()

    def accept() -> None:
        while not is_over():
            with suppress(OSError):
                accepted, _ = listener.accept()
                accepted.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                handing_over = loop.connect_accepted_socket(connect, accepted)
                asyncio.run_coroutine_threadsafe(handing_over, loop)

    threading.Thread(target=accept, daemon=True).start()
