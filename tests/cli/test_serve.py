import os
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.request import HTTPCookieProcessor, build_opener

import pytest

from tests.helpers import ROOT, lesson_path, run, serving


def fetch(url, form=None):
    with build_opener(HTTPCookieProcessor).open(url, form, timeout=30) as response:
        return response.read()


def test_alone_it_serves_and_opens_the_address(tmp_path):
    listener = socket.create_server(("127.0.0.1", 0))
    listener.settimeout(60)
    browser = tmp_path / "browser.py"
    browser.write_text(
        f"import socket, sys; socket.create_connection({listener.getsockname()})"
        ".sendall(sys.argv[1].encode())"
    )
    opener = f'"{sys.executable}" "{browser}" %s'
    env = {**os.environ, "FIRSTTURN_PORT": "0", "BROWSER": opener}
    with listener, serving("app.py", env=env, cwd=ROOT) as url, listener.accept()[0] as opened:
        assert url.startswith("http://127.0.0.1:")
        browser = build_opener(HTTPCookieProcessor)
        with browser.open(opened.recv(200).decode()) as home, browser.open(f"{url}/owner") as page:
            assert (home.url, page.url) == (f"{url}/en/", f"{url}/en/owner")
        assert fetch(f"{url}/healthz") == b"ok\n"
    assert (tmp_path / "data/firstturn.sqlite3").exists()


def test_a_crowd_keeps_its_connections_after_a_reply_with_no_body():
    with serving("app.py", "--port", "0", "--no-browser", cwd=ROOT) as url, ExitStack() as stack:
        address = url.removeprefix("http://")
        crowd = [stack.enter_context(closing(HTTPConnection(address))) for _ in range(120)]

        def ask(phones, **headers):
            for phone in phones:
                phone.request("GET", lesson_path(), headers=headers)
            replies = [phone.getresponse() for phone in phones]
            return {(r.status, r.will_close, r.headers["ETag"], bool(r.read())) for r in replies}

        etag = ask(crowd[:1]).pop()[2]
        known = {"If-None-Match": etag}
        assert ask(crowd, **known) == ask(crowd, **known) == {(304, False, etag, False)}
        assert ask(crowd, **known, Connection="close") == {(304, True, etag, False)}


def test_a_taken_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--port", port, "--no-browser")
    assert result.exit_code == 1
    assert f"Port {port} is already in use" in result.stderr


@pytest.mark.slow
def test_another_wsgi_server_runs_the_whole_app(tmp_path):
    command = ["-m", "waitress", "--listen=127.0.0.1:0", "tutorial.wsgi:app"]
    with serving(*command, cwd=ROOT, stderr=subprocess.STDOUT) as line_end:
        url = line_end.strip()
        assert b"data-class-code" in fetch(f"{url}/en/teach", b"lesson=castles/walkthrough")
        assert b"htmx" in fetch(f"{url}/static/vendor/htmx.min.js")
        key = (tmp_path / "data/owner.key").read_text().strip()
        assert b"Download a backup" in fetch(f"{url}/owner?key={key}")


def test_flask_finds_the_app():
    routes = subprocess.check_output([sys.executable, "-m", "flask", "routes"], cwd=ROOT, text=True)
    assert "/healthz" in routes
