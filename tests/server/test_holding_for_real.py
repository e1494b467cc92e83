"""Held polls on `firstturn serve`, over sockets. The teacher acts through another process."""

from contextlib import ExitStack, closing
from http.client import HTTPConnection
from select import select
from time import monotonic
from urllib.parse import urlsplit

import pytest

from tests.classroom.room import Room
from tests.helpers import ROOT, serving
from tests.server.holding import cookies_of
from tutorial.server.thread_pools import THREADS

pytestmark = pytest.mark.slow


def ask(connection, pupil):
    headers = {"Cookie": cookies_of(pupil), "Prefer": "wait=25"}
    connection.request("GET", pupil.one("[data-poll]")["data-poll"], headers=headers)


def are_held(connections):
    answered, _, _ = select([connection.sock for connection in connections], [], [], 1)
    return not answered


def test_two_workers_hold_more_polls_than_they_have_threads_and_let_go_at_a_stop(url, app_on):
    room = Room(app_on(url))
    pupils = [room.join() for _ in range(3 * THREADS)]
    flags = ("--port", "0", "--no-browser", "--workers", "2", "--database", url)
    with ExitStack() as phones:
        with serving("-m", "tutorial", *flags, cwd=ROOT) as address:
            host = urlsplit(address).netloc
            lines = [
                phones.enter_context(closing(HTTPConnection(host, timeout=20))) for _ in pupils
            ]
            for line, pupil in zip(lines, pupils, strict=True):
                line.request("GET", "/healthz")
                line.getresponse().read()
                ask(line, pupil)
            assert are_held(lines)
            room.go("2/open")
            for line, pupil in zip(lines, pupils, strict=True):
                page = line.getresponse().read().decode()
                assert page == pupil.open(f"/en/class/{room.code}/").response.text
                ask(line, pupil)
            assert are_held(lines)
            last_asked = monotonic()
        assert monotonic() - last_asked < 20  # Or their wait had simply run out.
        assert {line.getresponse().status for line in lines} == {204}
