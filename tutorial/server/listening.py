"""The socket that the server listens on."""

import socket
import sys

LOOPBACK = "127.0.0.1"
_OPEN_FILES = 10_000  # Each connection is one.


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError if the port is taken or the host is not this computer."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family)


def allow_many_connections() -> None:
    """Raises this process's limit on open files, which is 256 on macOS."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
