import os
import re
import socket
import subprocess
import sys
import venv
from urllib.parse import urljoin
from urllib.request import urlopen

import pytest
from bs4 import BeautifulSoup

from tests.helpers import ROOT, lesson_path, run, serving


def fetch(url):
    with urlopen(url, timeout=30) as response:
        return response.read()


def finish_lesson(url):
    """Follows `data-advance` to the end, and gives the last page."""
    while True:
        page = BeautifulSoup(fetch(url), "html.parser")
        if not (control := page.select_one("[data-advance]")):
            return page
        url = urljoin(url, control.get("href", "?answer=-118"))


def test_alone_it_serves_on_waitress_and_opens_the_address(tmp_path):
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
        assert opened.recv(100).decode() == f"{url}/"
        assert fetch(f"{url}/healthz") == b"ok\n"
    assert (tmp_path / "data/firstturn.sqlite3").exists()


def test_a_taken_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--port", port, "--no-browser")
    assert result.exit_code == 1
    assert f"Port {port} is already in use" in result.stderr


def test_flask_finds_the_app():
    routes = subprocess.check_output([sys.executable, "-m", "flask", "routes"], cwd=ROOT, text=True)
    assert "/healthz" in routes


@pytest.mark.install
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_serves_everything(tmp_path, source):
    venv.create(tmp_path / "venv", with_pip=True)
    pip = [tmp_path / "venv/bin/pip", "--quiet"]
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, ROOT], check=True)
        (package,) = tmp_path.glob("*.whl")
    subprocess.run([*pip, "install", "-c", ROOT / "constraints.txt", package], check=True)
    command = tmp_path / "venv/bin/firstturn"
    with serving(command, "--port", "0", "--no-browser", cwd=tmp_path) as url:
        for locale, title in (("en", "You know Lost Cities!"), ("ru", "Теперь вы умеете играть!")):
            page = finish_lesson(url + lesson_path(locale=locale))
            assert page.h1.get_text() == title
        for tag in page.select("link, script, img"):
            file = urljoin(url, tag.get("href") or tag["src"])
            for name in re.findall(
                r"url\(([^#]+?)\)", fetch(file).decode() if ".css" in file else ""
            ):
                assert fetch(urljoin(file, name))
        assert fetch(f"{url}/static/vendor/htmx.min.js")
