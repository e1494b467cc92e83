"""A phone in a class, on the real server. Its teacher acts through another process."""

import re
from contextlib import closing
from threading import Thread

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from tests.browser.screen import PHONE, STILL
from tests.browser.wifi import WiFi
from tests.classroom.room import Room
from tests.journeys.server import Server
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import create_app

QUESTION = 32
GIVES_UP = 10_000  # Milliseconds, after which a held poll counts as lost.
expect.set_options(timeout=10_000)


@pytest.fixture
def room(server_data):
    return Room(create_app(GAMES, Settings(data=server_data)))


@pytest.fixture
def wifi(server):
    with closing(WiFi(server)) as relay:
        yield relay


@pytest.fixture
def join(screen, server):
    """Gives a phone's page, once its first poll is out. Its clock can be put forward."""
    phones = []

    def joined(room, url=server):
        phones.append(screen(f"/en/join/{room.code}", url, **PHONE, **STILL))
        page = phones[-1].page
        page.clock.install()
        with page.expect_request(is_held):
            page.tap("[data-action=join]")
        return page

    yield joined
    for phone in phones:
        phone.page.goto("about:blank")
        phone.errors[:] = [e for e in phone.errors if not re.search("net::ERR_|Failed to fetch", e)]


def is_held(request):
    return "prefer" in request.headers


def shows_the_step_of(room, page):
    expect(page.locator("[data-step]")).to_have_attribute("data-step", room.teacher.step)


def set_locked(page, is_locked):
    page.evaluate(
        """value => {
          Object.defineProperty(document, 'hidden', { value, configurable: true });
          document.dispatchEvent(new Event('visibilitychange'));
        }""",
        is_locked,
    )


def polls_of(page):
    asked = []
    page.on("request", lambda request: "since=" in request.url and asked.append(request))
    return asked


def test_the_step_comes_in_reply_to_a_held_poll(room, join):
    phone = join(room)
    with phone.expect_response(lambda reply: reply.status == 200 and is_held(reply.request)):
        room.go("2/open")
    shows_the_step_of(room, phone)


def test_a_locked_phone_asks_nothing_and_catches_up_when_it_is_unlocked(room, join, wifi):
    phone = join(room, wifi.url)
    set_locked(phone, True)
    asked = polls_of(phone)
    wifi.fade()
    room.go("5/open")
    phone.clock.run_for(60_000)
    assert asked == []
    wifi.come_back()
    set_locked(phone, False)
    shows_the_step_of(room, phone)
    expect(phone.locator("#offline")).to_be_hidden()


def test_a_phone_with_no_wifi_says_so_and_then_catches_up(room, join):
    phone = join(room)
    phone.context.set_offline(True)
    expect(phone.locator("#offline")).to_be_visible()
    room.go("5/open")
    phone.context.set_offline(False)
    shows_the_step_of(room, phone)
    expect(phone.locator("#offline")).to_be_hidden()


def test_a_phone_whose_wifi_goes_silent_gives_up_on_its_poll_and_catches_up(room, join, wifi):
    phone = join(room, wifi.url)
    wifi.fade()
    room.go("5/open")
    phone.clock.fast_forward(GIVES_UP)
    expect(phone.locator("#offline")).to_be_visible()
    wifi.come_back()
    phone.clock.fast_forward(GIVES_UP)
    shows_the_step_of(room, phone)
    expect(phone.locator("#offline")).to_be_hidden()


@pytest.mark.slow
def test_a_phone_outlives_a_restart(room, join, server_data):
    server = Server("serve", "--data", server_data)
    try:
        phone = join(room, server.url)
        server.stop()
        expect(phone.locator("#offline")).to_be_visible()
        room.go("5/open")
        server.start()
        shows_the_step_of(room, phone)
        expect(phone.locator("#offline")).to_be_hidden()
    finally:
        server.stop()


def test_a_server_that_holds_nothing_is_asked_once_a_second(room, join):
    host = make_server("127.0.0.1", 0, room.app, threaded=True)
    Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
    try:
        phone = join(room, f"http://127.0.0.1:{host.port}")
        asked, began = polls_of(phone), phone.evaluate("performance.now()")
        while len(asked) < 2:
            phone.wait_for_timeout(50)
        assert phone.evaluate("performance.now()") - began > 900
        room.go("2/open")
        shows_the_step_of(room, phone)
    finally:
        host.shutdown()


def test_a_slow_reply_never_overwrites_the_pupils_own_answer(room, join):
    room.go(f"{QUESTION}/open")
    phone, slow = join(room), []
    set_locked(phone, True)
    room.go(f"{QUESTION}/choices")
    phone.route("**/?since=*", lambda route: slow.append((route, route.fetch())), times=1)
    set_locked(phone, False)
    while not slow:
        phone.wait_for_timeout(50)
    phone.fill("[name=answer]", "7")
    with phone.expect_request(is_held):
        phone.tap("[data-advance]")
    ((route, older),) = slow
    route.fulfill(response=older)
    phone.wait_for_timeout(200)
    assert "Your answer is 7." in phone.text_content("[data-coach]")


def test_a_vote_that_did_not_get_through_says_so_while_polls_do(room, join):
    room.go(f"{QUESTION}/open")
    phone = join(room)
    phone.route("**/*", lambda route: route.abort(), times=1)
    phone.fill("[name=answer]", "7")
    phone.tap("[data-advance]")
    expect(phone.locator("#offline")).to_be_visible()
    phone.route("**/?since=*", lambda route: route.fulfill(status=204))
    for _ in range(2):
        with phone.expect_response(lambda reply: reply.status == 204):
            phone.evaluate("dispatchEvent(new Event('online'))")
    assert phone.is_visible("#offline")


@pytest.mark.slow
def test_many_windows_leave_the_browser_connections_to_spare(room, join):
    first = join(room)
    windows, held = [first], set()
    first.context.on("request", lambda request: is_held(request) and held.add(request))
    for ending in ("response", "requestfailed"):
        first.context.on(ending, lambda it: held.discard(getattr(it, "request", it)))
    for _ in range(6):
        windows.append(first.context.new_page())
        with windows[-1].expect_request(lambda request: "since=" in request.url):
            windows[-1].goto(first.url)
    first.wait_for_timeout(300)
    assert 0 < len(held) <= 3
    room.go("2/open")
    for window in windows:
        shows_the_step_of(room, window)
