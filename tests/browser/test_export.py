import re
import threading
import zlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import groupby

import pytest
from playwright.sync_api import expect

from tests.browser.screen import LAPTOP, PHONE
from tests.export.small import dead_links
from tests.helpers import SCORES

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("export")]  # So that it is built once.


def follow(seen, selector):
    with seen.page.expect_navigation():
        seen.page.click(selector)


def test_every_link_is_relative_and_leads_to_a_file(exported):
    found = (path for path in exported.rglob("*") if path.is_file())
    files = {path.relative_to(exported).as_posix(): path.read_bytes() for path in found}
    assert "ru/lost-cities/мой-урок/вопрос.html" in files
    assert dead_links(files) == []


def test_it_is_small_once_it_is_packed(exported):
    sizes = (len(zlib.compress(path.read_bytes())) for path in exported.rglob("*.*"))
    assert sum(sizes) < 31 * 10**6


def test_the_walkthrough_can_be_finished_from_a_file(screen, exported):
    seen = screen((exported / "index.html").as_uri(), **PHONE)
    assert seen.violations() == []
    follow(seen, "text=Русский")
    follow(seen, ".primary:visible")
    scores = [seen.score]
    while seen.has("[data-advance]"):
        if seen.has("[name=answer]"):
            assert not re.search("[-−]118", seen.page.content())
            for guess, reply in (
                ("?", "нужно число"),
                ("7", "Начните с красной"),
                ("-98", "стоит 20"),
            ):
                seen.page.fill("[name=answer]", guess)
                follow(seen, "[data-advance]")
                expect(seen.page.locator("[data-verdict=wrong]")).to_contain_text(reply)
            seen.page.fill("[name=answer]", "– ١١٨,0")
        follow(seen, "[data-advance]")
        scores.append(seen.score)
    assert [score for score, _ in groupby(s for s in scores if s is not None)] == SCORES


def test_so_can_the_second_games_sieges(screen, exported, lesson_index):
    lesson = lesson_index.lessons["castles", "walkthrough"]
    seen = screen((exported / "ru/castles/walkthrough/sieges.html").as_uri(), **PHONE)
    while seen.has("[data-advance]"):
        if seen.has("[name=answer]"):
            seen.page.fill("[name=answer]", str(lesson.by_id[seen.step].question.answer))
        follow(seen, "[data-advance]")
    assert seen.step == lesson.steps[-1].id


def test_wrong_presses_language_and_resuming_under_a_sub_path(screen, exported):
    handler = partial(SimpleHTTPRequestHandler, directory=exported.parent.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        base = f"http://127.0.0.1:{host.server_port}/школа 1/first turn/"
        seen = screen("en/lost-cities/walkthrough/play-red-4.html", base, **LAPTOP)
        for selector in (
            '[data-spot="you.hand.RW"]',
            '[data-spot="you.column.R"]',
            "[hreflang=ru]",
        ):
            follow(seen, selector)
        expect(seen.page.locator("[data-verdict=illegal]")).to_contain_text(
            "Красная двойка уже лежит"
        )
        follow(seen, ".brand")
        follow(seen, "[data-resume]:visible")
        assert seen.step == "play-red-4"
        host.shutdown()


def test_the_presenter_and_the_worksheet_from_a_file(screen, exported):
    seen = screen((exported / "en/index.html").as_uri(), **LAPTOP)
    follow(seen, "text=Teach a class")
    follow(seen, "text=Worksheet and key >> nth=0")
    expect(seen.page.locator(".key")).to_contain_text("−118")
    seen.page.go_back()
    follow(seen, ".block .primary >> nth=0")
    for key in ("Digit4", *["PageDown"] * 5):
        with seen.page.expect_navigation():
            seen.page.keyboard.press(key)
    seen.page.fill("[name=hands] >> nth=4", "7")
    follow(seen, "[data-advance]")
    expect(seen.page.locator(".groups li:visible")).to_have_text(["7 forgot the cost of 20 −98"])
