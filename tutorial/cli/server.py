"""Runs an app on Waitress."""

import errno
import logging
import os
import select
import socket
import sys
import threading
import webbrowser
from ipaddress import ip_address
from wsgiref.types import WSGIApplication

import click
from waitress.server import create_server

from tutorial.cli.crowd import prepare_for_a_crowd
from tutorial.web.network import network_addresses
from tutorial.web.security import BODY_LIMIT

LOOPBACK = "127.0.0.1"
_CONNECTIONS = 5000


def run_server(app: WSGIApplication, host: str, port: int, *, open_browser: bool) -> None:
    listener = _listen(host, port)
    bound, port = listener.getsockname()[:2]
    everywhere = ip_address(bound).is_unspecified
    if everywhere:
        host = "::1" if ":" in bound else LOOPBACK
    url = f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
    click.echo(f"First Turn is at {url}")
    for address in network_addresses() if everywhere else ():
        click.echo(f"On your network: http://{address}:{port}/")
    click.echo("Press Ctrl+C to stop.")
    if open_browser:  # In a thread, because opening a text browser lasts until it is closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[listener],
        # Above the app's limit, so that a person meets its translated page first.
        max_request_body_size=4 * BODY_LIMIT,
        connection_limit=connection_limit(),
        channel_timeout=20,  # Seconds. A browser leaves its spare connections open for minutes.
        cleanup_interval=5,
        asyncore_use_poll=hasattr(select, "poll"),
        clear_untrusted_proxy_headers=False,  # The app heeds them only under `--proxies`.
        ident="First Turn",
    )
    prepare_for_a_crowd(server)
    server.run()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise click.ClickException(
                f"Port {port} is already in use, perhaps by another First Turn. Stop that program,"
                f" or choose another port with --port or FIRSTTURN_PORT."
            ) from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise click.ClickException(f"Cannot listen on {host}, port {port}: {cause}.") from None


def connection_limit() -> int:
    """A browser keeps several connections open, so one class outgrows Waitress's default of 100."""
    if sys.platform == "win32":
        return 500  # Its select() watches 512 sockets at most.
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * _CONNECTIONS  # A connection may hold a file open too.
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted // 2
