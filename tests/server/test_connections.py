"""What `serve` does with odd, long, slow and silent requests."""

import signal
import socket
from contextlib import ExitStack
from urllib.parse import urlencode

import pytest

from tests.helpers import lesson_path
from tests.server.running import read_reply, started, until
from tutorial.server.thread_pools import THREADS

pytestmark = pytest.mark.xdist_group("connections")

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
START_A_CLASS = b"lesson=castles/walkthrough"
POST = b"POST /en/teach HTTP/1.1\r\nHost: a\r\nContent-Type: application/x-www-form-urlencoded\r\n"
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"

# Views in place of a game's: slow, broken, long, and one that tells who asked.
STAND_INS = """
import io, sys, time, flask, tutorial.web.app as web

FILE = b"0123456789" * 2_000_000

def slow(**_):
    print("slow page", file=sys.stderr, flush=True)
    time.sleep(flask.request.args.get("seconds", 3600, int))
    return "done"

def build_app(*arguments, build=web.build_app):
    app = build(*arguments)
    app.add_url_rule("/slow", "play.slow", slow)
    app.add_url_rule("/broken/<secret>", "play.broken", lambda secret: 1 / 0)
    app.add_url_rule("/visitor", "site.visitor", lambda: flask.request.remote_addr)
    app.add_url_rule("/download", "play.download", lambda: flask.send_file(io.BytesIO(FILE), "a/b"))
    return app

web.build_app = build_app
"""
AS_ON_WINDOWS = """
import sys, tutorial.server.process, tutorial.server.connections
sys.modules["uvloop"] = None
tutorial.server.process.ACCEPTS_IN_A_THREAD = True
tutorial.server.connections.IDLE_SECONDS = 1
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with started(tmp_path_factory.mktemp("data"), "--proxies=1", first=STAND_INS) as running:
        yield running


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    """It closes a connection after a second's silence, and accepts them as it does on Windows."""
    with started(tmp_path_factory.mktemp("data"), first=STAND_INS + AS_ON_WINDOWS) as running:
        yield running


def test_a_query_may_take_64_kb(server):
    assert server.ask("/en/?" + "x" * 2**16).status == 200
    refusal = server.ask("/en/?" + "x" * (2**16 + 1))
    assert refusal.status == 414
    assert "64 KB" in refusal.text


def test_a_long_query_reaches_its_own_request_whole_and_no_other(server):
    step = lesson_path("guess-the-score")
    with server.connect() as connection:
        connection.sendall(f"GET {step}?{'x' * 65_000}&answer=-118 HTTP/1.1\r\n\r\n".encode())
        assert 'data-verdict="right"' in read_reply(connection).text
        connection.sendall(f"GET {step} HTTP/1.1\r\n\r\n".encode())
        assert "data-verdict" not in read_reply(connection).text


@pytest.mark.parametrize("length", [1001, 100_000])
def test_a_long_path_is_refused_with_its_limit(server, length):
    refusal = server.ask("/en/".ljust(length, "x"))
    assert refusal.status == 414
    assert "1000 characters" in refusal.text


def test_headers_have_a_limit(server):
    with server.connect() as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust(256 * 1024 + 1, b"x"))
        assert read_reply(connection).status == 431


def test_a_body_past_the_limit_gets_the_apps_page(server):
    refusal = server.ask("/en/teach", "POST", b"x" * 2**20, FORM)
    assert refusal.status == 413
    assert "Go back and shorten it" in refusal.text


def test_a_body_far_past_it_is_refused_unread(server):
    with server.connect() as connection:
        connection.sendall(POST + b"Content-Length: %d\r\n\r\n" % (2**20 + 1))
        refusal = read_reply(connection)
    assert refusal.status == 413
    assert "256 KB" in refusal.text


def test_a_chunked_body_is_read_and_has_the_same_limit(server):
    assert server.ask("/en/teach", "POST", iter(START_A_CLASS.partition(b"=")), FORM).status == 303
    with server.connect() as connection:
        connection.sendall(POST + b"Transfer-Encoding: chunked\r\n\r\n100001\r\n")
        connection.sendall(b"x" * (2**20 + 1))
        assert read_reply(connection).status == 413


def test_a_client_that_offers_http_2_keeps_its_body(server):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}
    form = urlencode({"comment": "x" * 2001})
    assert "2000 characters" in server.ask(lesson_path("finish"), "POST", form, FORM | offer).text


def test_a_body_that_was_cut_short_is_not_acted_on(server):
    with server.connect() as connection:
        connection.sendall(POST + b"Content-Length: 100\r\n\r\n" + START_A_CLASS)
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(100) == b""


def test_slow_senders_take_no_thread(server):
    with ExitStack() as stack:
        slow = [stack.enter_context(server.connect()) for _ in range(2 * THREADS)]
        for connection in slow:
            connection.sendall(POST + b"Content-Length: %d\r\n\r\n" % len(START_A_CLASS))
        assert server.ask("/en/teach", "POST", START_A_CLASS, FORM).status == 303
        slow[0].sendall(START_A_CLASS)
        assert read_reply(slow[0]).status == 303


def test_nor_do_slow_readers_of_a_download(server):
    with ExitStack() as stack:
        slow = [stack.enter_context(server.connect()) for _ in range(THREADS + 1)]
        for connection in slow:
            connection.sendall(b"GET /download HTTP/1.1\r\n\r\n")
            assert connection.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 200"
        assert read_reply(slow[0]).text == "0123456789" * 2_000_000


def test_slow_pages_hold_up_no_class_and_no_lesson(server):
    with ExitStack() as stack:
        for _ in range(2 * THREADS):
            stack.enter_context(server.connect()).sendall(b"GET /slow?seconds=5 HTTP/1.1\r\n\r\n")
        until(lambda: server.log.count("slow page") == THREADS)
        assert server.ask("/en/teach", "POST", START_A_CLASS, FORM).status == 303
        assert server.ask(lesson_path("deck")).status == 200
        assert server.log.count("slow page") == THREADS  # The others are still waiting.


def test_requests_that_are_sent_together_are_answered_in_turn(server):
    with server.connect() as connection:
        connection.sendall(2 * HEALTH + b"GET /healthz HTTP/1.0\r\n\r\n")
        assert connection.makefile("rb").read().count(b"\r\n\r\nok\n") == 3


def test_a_cached_page_has_its_length_and_no_body_for_head(server):
    page = server.ask(lesson_path("start"))
    with server.connect() as connection:
        connection.sendall(f"HEAD {lesson_path('start')} HTTP/1.0\r\n".encode())
        connection.sendall(f"Host: 127.0.0.1:{server.port}\r\n\r\n".encode())
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert f"content-length: {page.headers['Content-Length']}".encode() in head
    assert head.count(b"date: ") == 1
    assert body == b""


def test_only_the_proxys_own_header_names_the_visitor(server, impatient):
    headers = {"X-Forwarded-For": "192.0.2.1", "X_Forwarded_For": "192.0.2.2"}
    assert server.ask("/visitor", headers=headers).text == "192.0.2.1"
    assert impatient.ask("/visitor", headers=headers).text == "127.0.0.1"  # It has no `--proxies`.


def test_a_crash_is_logged_without_its_path(impatient):
    assert impatient.ask("/broken/hunter2?key=hunter2").status == 500
    assert "ZeroDivisionError" in impatient.log
    assert "hunter2" not in impatient.log


def test_a_silent_connection_is_closed_wherever_it_stopped(impatient):
    beginnings = [b"", b"GET /heal", POST, POST + b"Content-Length: 9\r\n\r\nl", HEALTH + b"G"]
    with ExitStack() as stack:
        connections = [stack.enter_context(impatient.connect()) for _ in beginnings]
        for connection, beginning in zip(connections, beginnings, strict=True):
            connection.sendall(beginning)
        replies = [connection.makefile("rb").read() for connection in connections]
    assert [reply[:12] for reply in replies] == [b"", b"", b"", b"", b"HTTP/1.1 200"]


def test_one_that_waits_for_its_reply_is_not(impatient):
    assert impatient.ask("/slow?seconds=2").text == "done"


@pytest.mark.parametrize(
    "stop", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=pytest.mark.slow)]
)
def test_it_stops_quietly_though_a_page_never_ends(tmp_path, stop):
    with started(tmp_path, first=STAND_INS) as server, server.connect() as connection:
        connection.sendall(b"GET /slow HTTP/1.1\r\n\r\n")
        until(lambda: server.log)
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
        assert server.log == "slow page\n"
