"""A server on one core, and a client light enough to load it from another."""

import asyncio
import gzip
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlencode


class Server(NamedTuple):
    port: int
    pid: int


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes

    @property
    def text(self) -> str:
        packed = "content-encoding" in self.headers
        return (gzip.decompress(self.body) if packed else self.body).decode()


@contextmanager
def _on_core(index: int) -> Iterator[None]:
    """Left to the scheduler, the figures swing severalfold. Only Linux lets us choose."""
    if sys.platform != "linux":
        yield
        return
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, {cores[index]})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def on_the_other_core() -> AbstractContextManager[None]:
    return _on_core(-1)


@contextmanager
def running(*arguments: str) -> Iterator[Server]:
    """Runs `python -m` with the arguments, until it prints its address."""
    with _on_core(0):
        process = subprocess.Popen(
            [sys.executable, "-m", *arguments], stdout=subprocess.PIPE, encoding="utf-8"
        )
    with process:
        try:
            assert process.stdout
            yield Server(int(re.findall(r":(\d+)/", process.stdout.readline())[0]), process.pid)
        finally:
            process.terminate()


@contextmanager
def first_turn() -> Iterator[Server]:
    flags = ("--host", "127.0.0.1", "--port", "0", "--no-browser", "--database", "")
    with TemporaryDirectory() as data, running("tutorial", "serve", *flags, "--data", data) as it:
        yield it


class Browser:
    """One connection, kept alive when the server allows, with cookies and redirects."""

    def __init__(self, server: Server, same_as: "Browser | None" = None) -> None:
        self._port = server.port
        self._cookies: dict[str, str] = same_as._cookies if same_as else {}
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def open(self, path: str, form: list[tuple[str, str]] | None = None) -> Reply:
        async with asyncio.timeout(30):
            reply = await self._exchange(path, form)
        assert reply.status < 400, f"{path}: {reply.status}"
        location = reply.headers.get("location")
        return await self.open(location) if location else reply

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None

    async def _exchange(self, path: str, form: list[tuple[str, str]] | None) -> Reply:
        if self._streams and self._streams[0].at_eof():
            self.close()
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        body = urlencode(form or [])
        lines = [
            f"{'GET' if form is None else 'POST'} {path} HTTP/1.1",
            "Host: school.example",  # Not a local name, for which the presenter draws no QR code.
            "Accept-Encoding: gzip, deflate",
            "Cookie: " + "; ".join(map("=".join, self._cookies.items())),
        ]
        if form is not None:
            lines.append("Content-Type: application/x-www-form-urlencoded")
            lines.append(f"Content-Length: {len(body)}")
        writer.write("\r\n".join([*lines, "", body]).encode())
        status, *fields = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {name.lower(): value for name, value in (f.split(": ", 1) for f in fields)}
        content = await reader.readexactly(int(headers.get("content-length", 0)))
        if cookie := headers.get("set-cookie"):
            name, value = cookie.partition(";")[0].split("=")
            self._cookies[name] = value
        if headers.get("connection") == "close":
            self.close()
        return Reply(int(status.split()[1]), headers, content)
