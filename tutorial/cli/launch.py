"""What `serve` and `translate` do to start a server, and what they say."""

import errno
import os
import socket
import threading
import webbrowser
from functools import partial
from ipaddress import ip_address

import click

from tutorial.network import network_addresses
from tutorial.server.listening import LOOPBACK, listen
from tutorial.server.logs import log_to_stderr
from tutorial.server.workers import Serve, WorkerFailed, supervise


def run_server(
    serve: Serve,
    host: str,
    port: int,
    *,
    open_browser: bool,
    workers: int = 1,
    key: str | None = None,
) -> None:
    """With the owner's `key`, their link is printed, and the browser is given it."""
    log_to_stderr()
    with _listen(host, port) as listener:
        announce = partial(_announce, host, listener, open_browser, key)
        if workers == 1:
            return serve(listener, announce)
        try:
            supervise(serve, listener, announce, workers)
        except WorkerFailed:
            raise click.ClickException("A worker could not start.") from None


def _listen(host: str, port: int) -> socket.socket:
    try:
        return listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise click.ClickException(
                f"Port {port} is already in use, perhaps by another First Turn. Stop that program,"
                f" or choose another port with --port or FIRSTTURN_PORT."
            ) from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise click.ClickException(f"Cannot listen on {host}, port {port}: {cause}.") from None


def _announce(host: str, listener: socket.socket, open_browser: bool, key: str | None) -> None:
    bound, port = listener.getsockname()[:2]
    everywhere = ip_address(bound).is_unspecified
    if everywhere:
        host = "::1" if ":" in bound else LOOPBACK
    url = f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
    click.echo(f"First Turn is at {url}")
    for address in network_addresses() if everywhere else ():
        click.echo(f"On your network: http://{address}:{port}/")
    if key:
        click.echo(f"Manage it at {url}owner?key={key}")
        url = owners_home(url, key)
    click.echo("Press Ctrl+C to stop.")
    if open_browser:  # In a thread, because opening a text browser lasts until it is closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def owners_home(url: str, key: str) -> str:
    """The home page, by way of the owner's link."""
    return f"{url}owner?key={key}&home"
