"""The socket that the server listens on."""

import socket
import sys

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
BACKLOG = 2048
_UNREAD_SECONDS = 60
_OPEN_FILES = 10_000  # Each connection is one.


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError if the port is taken or the host is not this computer."""
    if sys.platform == "win32" and host in (LOOPBACK, EVERYWHERE):
        # There one program may take a port on loopback while another has it on every interface.
        with socket.socket() as trial:
            trial.bind((EVERYWHERE if host == LOOPBACK else LOOPBACK, port))
    return _listen(host, port)


def listen_everywhere_too(on_loopback: socket.socket) -> socket.socket:
    """On the same port, which each worker may do. Raises OSError if another program has it."""
    can_share = hasattr(socket, "SO_REUSEPORT")
    if can_share:  # Only now: a second server that set it before it bound would get the port too.
        on_loopback.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, True)
    return _listen(EVERYWHERE, on_loopback.getsockname()[1], shared=can_share)


def _listen(host: str, port: int, *, shared: bool = False) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=BACKLOG, reuse_port=shared)
    if sys.platform == "linux":  # Its connections are dropped once they stop taking their reply.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1000 * _UNREAD_SECONDS)
    return listener


def allow_many_connections() -> None:
    """Raises this process's limit on open files, which is 256 on macOS."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
