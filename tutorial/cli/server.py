"""What `serve` and `translate` say and do as they start."""

import errno
import os
import socket
import threading
import webbrowser
from ipaddress import ip_address

import click
from flask import Flask

from tutorial.network import network_addresses
from tutorial.server.listening import LOOPBACK, listen
from tutorial.server.process import serve


def run_server(app: Flask, host: str, port: int, *, open_browser: bool) -> None:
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
    serve(app, listener)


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
