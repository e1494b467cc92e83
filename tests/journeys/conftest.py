"""Journeys: whole jobs, done as a user does them, against a real `firstturn serve`.

    def test_a_story(person):  # Runs in Chromium, and as `slow` tests in the other engines.
        pupil = person("/en/lost-cities/walkthrough/", PHONE)
        pupil.click("[data-advance]")  # Waits for the next page; `stay=True` does not.
        assert pupil.step == "..."

`person(address, device=LAPTOP, server=..., javascript=True, language="en")` opens a browser of its
own, with its own cookies. The address is a path or a whole URL, `file:` too. What a person can do
is in person.py. The test fails if a console shows an error; in Chromium, where a 404 or a lost
connection is one too, `pupil.errors.clear()` forgives those that were meant.

`in_chromium`, `in_firefox` and `in_webkit` are `person` in one engine. Chromium is the whole
browser, with pictures and the back/forward cache. Only there is `PHONE` a touch screen, and a
person has `.network(latency=250)`, `.network(offline=True)` and Playwright's `.page`. Elsewhere
they have Selenium's `.driver`. WebKit cannot switch JavaScript off or set its language. `in_oldest`
is Chromium without the styles and APIs that old browsers lack.

`server` is shared. `serve("--lessons", folder)` starts one with flags and its own data, which can
`.restart()`; `serve("de", command="translate")` runs another command. `server.classroom_url` is no
secure context, as under `--lan` (not in WebKit).

Mark a long walk `@pytest.mark.slow`. To run those too: `pytest -m "" tests/journeys -k firefox`.
"""

from contextlib import ExitStack
from itertools import count

import pytest

from tests.journeys import chromium, oldest, webdriver
from tests.journeys.person import LAPTOP
from tests.journeys.server import Server

ENGINES = [
    "chromium",
    pytest.param("oldest", marks=pytest.mark.slow),
    pytest.param("firefox", marks=pytest.mark.slow),
    pytest.param("webkit", marks=pytest.mark.slow),
]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"in_firefox", "in_webkit"} & set(item.fixturenames):
            item.add_marker("slow")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    shared = Server("serve", "--data", tmp_path_factory.mktemp("data"))
    yield shared
    shared.stop()


@pytest.fixture
def serve():
    with ExitStack() as running:

        def start(*flags, command="serve"):
            started = Server(command, *flags)
            running.callback(started.stop)
            return started

        yield start


@pytest.fixture(scope="session")
def whole_chromium():
    browser = chromium.launch()
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def display():
    with webdriver.virtual_display() as name:
        yield name


@pytest.fixture
def people(server, serve):
    """Makes a `person` fixture of an engine, and closes every browser that it opens.

    It asks for `serve` so that a test's own servers stop last: a page that is still loading would
    report a refused connection.
    """
    opened = []

    def using(engine):
        def arrive(address, device=LAPTOP, server=server, javascript=True, language="en", **more):
            opened.append(engine(server.url, device, javascript, language, **more))
            return opened[-1].open(address)

        return arrive

    yield using
    with ExitStack() as closing:
        for somebody in opened:
            closing.callback(somebody.close)
        assert [error for somebody in opened for error in somebody.errors] == []


@pytest.fixture
def in_chromium(people, whole_chromium):
    return people(lambda *how, **more: chromium.ChromiumPerson(whole_chromium, *how, **more))


@pytest.fixture
def in_oldest(people, whole_chromium):
    return people(lambda *how, **more: oldest.OldestPerson(whole_chromium, *how, **more))


@pytest.fixture
def logs(tmp_path):
    return (tmp_path / f"browser-{number}.log" for number in count())


@pytest.fixture
def in_firefox(people, logs):
    return people(lambda *how: webdriver.FirefoxPerson(next(logs), *how))


@pytest.fixture
def in_webkit(people, logs, display):
    return people(lambda url, device, *_: webdriver.WebKitPerson(next(logs), display, url, device))


@pytest.fixture(params=ENGINES)
def person(request):
    return request.getfixturevalue(f"in_{request.param}")
