import os
import shutil
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

import pytest
from playwright.sync_api import sync_playwright
from werkzeug.serving import make_server

from tests.browser.screen import Screen
from tests.helpers import ROOT, run, serving, skip
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.factory import create_app
from tutorial.web.workbench import add_workbench

# The first is the quickest.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "msedge",
)
# With no graphics card, an emulated one costs far more than drawing in software.
_FLAGS = ["--disable-gpu", "--disable-gpu-rasterization", "--disable-software-rasterizer"]
_FLAGS += ["--blink-settings=imagesEnabled=false"]  # No layout depends on the art, which is slow.
_FLAGS += ["--font-render-hinting=none"]  # Letters as wide as on a phone.
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        places = (*map(shutil.which, _NAMES), playwright.chromium.executable_path, *_PLACES)
        for place in filter(None, [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else places):
            if Path(place).is_file():
                yield playwright.chromium.launch(executable_path=place, args=_FLAGS)
                return
    skip(
        "browser tests skipped: no Chromium. Get one with `apt install chromium` or"
        " `.venv/bin/playwright install chromium`, or set CHROMIUM to its path"
    )


@pytest.fixture(scope="session")
def server_data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="session")
def server(server_data):
    flags = ("--port", "0", "--no-browser", "--data", server_data)
    with serving("-m", "tutorial", *flags, cwd=ROOT) as url:
        yield url


@pytest.fixture
def screen(chromium, server):
    """Opens a fresh browser. The test fails if its console then shows an error."""
    screens = []

    def open_screen(url, base_url=server, **options):
        screens.append(Screen(chromium.new_context(base_url=base_url, **options), url))
        return screens[-1]

    yield open_screen
    for opened in screens:
        opened.page.context.close()
    assert [error for opened in screens for error in opened.errors] == []


@pytest.fixture
def workbench(tmp_path):
    """As `firstturn translate de`, on a folder for languages and lessons alike. It runs in this
    process, which has found the strings already."""
    run("locale", "add", "de", "--locales", tmp_path)
    app = create_app(GAMES, Settings(tmp_path / "data", locales=tmp_path, lessons=tmp_path))
    add_workbench(app, "de")
    host = make_server("127.0.0.1", 0, app, threaded=True)
    Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
    url = f"http://127.0.0.1:{host.port}"
    yield SimpleNamespace(url=url, folder=tmp_path, file=tmp_path / "de/lost-cities.po")
    host.shutdown()
