from threading import Thread
from types import SimpleNamespace

import pytest
from werkzeug.serving import make_server

from tests.browser.screen import Screen
from tests.helpers import ROOT, run, serving
from tests.journeys.chromium import launch
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import create_app
from tutorial.web.studio.workbench import add_workbench


@pytest.fixture(scope="session")
def chromium():
    """The quick one. No layout depends on the art, and tests/journeys has the whole browser."""
    browser = launch("--blink-settings=imagesEnabled=false", prefer=["chromium-headless-shell"])
    yield browser
    browser.close()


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
