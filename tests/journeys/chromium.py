"""Chromium, driven by Playwright."""

import atexit
import os
import shutil
from functools import cache
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from tests.helpers import skip
from tests.journeys.person import PATIENCE, Person

# Unlike 127.0.0.1, and like a teacher's laptop on the school's Wi-Fi, it is no secure context.
CLASSROOM_HOST = "classroom.test"
_PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "msedge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
_FLAGS = [
    # With no graphics card, an emulated one costs far more than drawing in software.
    "--disable-gpu",
    "--disable-gpu-rasterization",
    "--disable-software-rasterizer",
    "--font-render-hinting=none",  # Letters as wide as on a phone.
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {CLASSROOM_HOST} 127.0.0.1,MAP * ~NOTFOUND,EXCLUDE 127.0.0.1,"
    "EXCLUDE 127.0.0.2",  # Also this computer: it stands for a phone that must be let in.
]


@cache
def _playwright():
    """A process can run only one."""
    playwright = sync_playwright().start()
    atexit.register(playwright.stop)
    return playwright


def launch(*flags, prefer=()):
    programs = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else [*prefer, *_PROGRAMS]
    program = next(filter(None, map(shutil.which, programs)), None)
    if not program:
        skip("no Chromium: get one with `apt install chromium`, or set CHROMIUM to its path")
    return _playwright().chromium.launch(
        executable_path=program,
        args=[*_FLAGS, *flags],
        ignore_default_args=["--disable-back-forward-cache"],
    )


class ChromiumPerson(Person):
    NOT_YET = Error

    def __init__(self, browser, base_url, device, javascript, language, **options):
        super().__init__(base_url)
        context = browser.new_context(
            base_url=base_url,
            viewport={"width": device.width, "height": device.height},
            has_touch=device.touch,
            is_mobile=device.touch,
            java_script_enabled=javascript,
            locale=language,
            **options,
        )
        context.set_default_timeout(PATIENCE * 1000)
        self.touch, self._errors = device.touch, []
        context.on("console", lambda m: m.type == "error" and self._errors.append(m.text))
        context.on("weberror", lambda failure: self._errors.append(str(failure.error)))
        self.page = context.new_page()
        self._devtools = context.new_cdp_session(self.page)

    @property
    def errors(self):
        self.page.wait_for_timeout(0)  # Playwright hears of events only while it is called.
        return self._errors

    def network(self, latency=0, kilobits=None, offline=False):
        """Latency is in milliseconds. With no arguments, the network is mended."""
        speed = kilobits * 1000 / 8 if kilobits else -1
        self._devtools.send("Network.enable")
        self._devtools.send(
            "Network.emulateNetworkConditions",
            {
                "offline": offline,
                "latency": latency,
                "downloadThroughput": speed,
                "uploadThroughput": speed,
            },
        )

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def fill(self, selector, text):
        self.page.fill(selector, text)

    def type(self, text):
        self.page.keyboard.type(text)

    def download(self, selector):
        with self.page.expect_download() as arriving:
            self._click(selector)
        return Path(arriving.value.path()).read_bytes()

    def screenshot(self, path):
        self.page.screenshot(path=path)

    def close(self):
        self.page.context.close()

    def _open(self, url):
        self.page.goto(url)

    def _reload(self):
        self.page.reload()

    def _click(self, selector):
        target = self.page.locator(selector).filter(visible=True).first
        (target.tap if self.touch else target.click)()

    def _key(self, name):
        self.page.keyboard.press(name)
