"""What a phone fetches, headers included, with an empty cache and then press by press."""

import os
import shutil
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.speed.rig import serving
from tutorial.games import GAMES
from tutorial.lessons.address import Address
from tutorial.lessons.index import LessonIndex
from tutorial.lessons.lesson import Lesson


class Phone:
    def __init__(self, browser: Browser) -> None:
        self.page = browser.new_page(viewport={"width": 360, "height": 640})
        self._sizes: list[int] = []
        self._awaited: set[str] = set()
        session = self.page.context.new_cdp_session(self.page)
        session.send("Network.enable")
        session.on("Network.requestWillBeSent", lambda it: self._awaited.add(it["requestId"]))
        session.on("Network.loadingFinished", self._note)
        session.on("Network.loadingFailed", self._note)

    def _note(self, reply: dict[str, Any]) -> None:
        self._awaited.discard(reply["requestId"])
        self._sizes.append(reply.get("encodedDataLength", 0))

    def fetched(self) -> list[int]:
        """The bytes of each reply since the last call. The browser's own cache costs none."""
        seen = -1
        while self._awaited or seen < len(self._sizes):
            seen = len(self._sizes)
            self.page.wait_for_timeout(150)
        sizes, self._sizes = list(filter(None, self._sizes)), []
        return sizes


def walk(phone: Phone, lesson: Lesson) -> list[list[int]]:
    page, presses = phone.page, []
    while page.locator("[data-advance]").count():
        question = lesson.by_id[str(page.get_attribute("[data-step]", "data-step"))].question
        if question and page.locator("[name=answer]").count():
            page.fill("[name=answer]", str(question.answer))
        with page.expect_event("requestfinished"):
            page.click("[data-advance]")
        presses.append(phone.fetched())
    return presses


def main() -> None:
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with serving() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        for locale in ("en", "ru"):
            site = f"http://127.0.0.1:{server.port}/{locale}"
            phone = Phone(browser)
            phone.page.goto(f"{site}/")
            home = sum(phone.fetched())
            phone.page.click(".game .primary:visible")
            both = home + sum(phone.fetched())
            print(
                f"  {locale}, home page: {home / 1000:.0f} KB; with a lesson {both / 1000:.0f} KB"
            )
            for (game, name), lesson in LessonIndex(GAMES).lessons.items():
                phone = Phone(browser)
                phone.page.goto(f"{site}/{Address(lesson.steps[0].id).path(lesson)}")
                first = sum(phone.fetched())
                presses = walk(phone, lesson)
                phone.page.close()
                print(
                    f"  {locale}, {game}/{name}: first visit {first / 1000:.0f} KB;"
                    f" then at most {max(map(sum, presses)) / 1000:.1f} KB a press;"
                    f" {sum(len(sizes) > 1 for sizes in presses)} of {len(presses)} presses"
                    " need more than one request"
                )
