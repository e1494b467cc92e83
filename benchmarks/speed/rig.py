"""A server on one core, and a client light enough to load it from another."""

import asyncio
import atexit
import compileall
import gzip
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple
from urllib.parse import urlencode
from zipfile import ZipFile

RELEASE = "1fd37d2"
CHECKOUT = Path(__file__).parents[2]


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


@cache
def release() -> Path:
    """A folder with the release's files, until this process ends.

    `python -m tutorial` run in it is the release, since the working folder is searched first.
    """
    folder = Path(mkdtemp(prefix="firstturn-release-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=CHECKOUT)
    ZipFile(BytesIO(archive)).extractall(folder)
    compileall.compile_dir(folder / "tutorial", quiet=1)  # Or its first start would be the slower.
    return folder


@contextmanager
def running(*arguments: str, tree: Path = CHECKOUT, one_core: bool = True) -> Iterator[Server]:
    """Runs `python -m` with the arguments in that folder, and waits for it to print its address."""
    with _on_core(0) if one_core else nullcontext():
        process = subprocess.Popen(
            [sys.executable, "-m", *arguments], cwd=tree, stdout=subprocess.PIPE, encoding="utf-8"
        )
    with process:
        try:
            assert process.stdout
            yield Server(int(re.findall(r":(\d+)/", process.stdout.readline())[0]), process.pid)
        finally:
            process.terminate()


@contextmanager
def serving(*flags: str, tree: Path = CHECKOUT, one_core: bool = True) -> Iterator[Server]:
    """`firstturn serve` from the checkout or from `release()`, with an empty data folder.

    The flags come last, so they may name another `--data` or `--database`.
    """
    with TemporaryDirectory() as data:
        where = ("--host", "127.0.0.1", "--port", "0", "--database", "", "--data", data)
        command = ("tutorial", "serve", "--no-browser", *where, *flags)
        with running(*command, tree=tree, one_core=one_core) as server:
            yield server


class Browser:
    """One connection, kept alive when the server allows, with cookies and redirects."""

    def __init__(self, server: Server, same_as: "Browser | None" = None) -> None:
        self._port = server.port
        self._cookies: dict[str, str] = same_as._cookies if same_as else {}
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def open(
        self, path: str, form: list[tuple[str, str]] | None = None, headers: Sequence[str] = ()
    ) -> Reply:
        async with asyncio.timeout(30):
            is_reused = self._streams is not None
            try:
                reply = await self._exchange(path, form, headers)
            except (asyncio.IncompleteReadError, ConnectionError):
                if not is_reused:
                    raise
                self.close()  # The server closed it as it lay idle, so a browser tries once more.
                reply = await self._exchange(path, form, headers)
        assert reply.status < 400, f"{path}: {reply.status}"
        location = reply.headers.get("location")
        return await self.open(location) if location else reply

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None

    async def _exchange(
        self, path: str, form: list[tuple[str, str]] | None, more: Sequence[str]
    ) -> Reply:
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
            *more,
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
