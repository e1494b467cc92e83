"""Firefox and WebKit, driven by Selenium. A driver is always named, so it downloads nothing."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.helpers import skip
from tests.journeys.chromium import CLASSROOM_HOST
from tests.journeys.person import Person

_FIREFOX_SETTINGS = {
    # Automation relaxes this, but a user's Firefox keeps each `file:` page to itself.
    "security.fileuri.strict_origin_policy": True,
    "devtools.console.stdout.content": True,
    "network.dns.localDomains": CLASSROOM_HOST,
    # Whatever it would fetch in the background, it asks of this computer, or not at all.
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,",
    "toolkit.telemetry.server": "data:,",
}
_KEYS = {
    "Space": " ",
    "Enter": Keys.RETURN,
    "Tab": Keys.TAB,
    "Escape": Keys.ESCAPE,
    "PageDown": Keys.PAGE_DOWN,
    "PageUp": Keys.PAGE_UP,
    "ArrowLeft": Keys.LEFT,
    "ArrowRight": Keys.RIGHT,
    "ArrowUp": Keys.UP,
    "ArrowDown": Keys.DOWN,
    "F5": Keys.F5,
    "Period": ".",
}
_FIREFOX_ERROR = re.compile(r"^JavaScript error: (?:http|file).*", re.MULTILINE)
# Under automation WebKit prints no console, so we listen from the moment that a page has loaded.
_ERRORS_HEARD = """() => {
  if (!window.heard) for (const type of ['error', 'unhandledrejection']) {
    addEventListener(type, event => heard.push(String(event.message ?? event.reason)));
  }
  return (window.heard ??= []).splice(0);
}"""


def _program(name, setting):
    found = shutil.which(os.environ.get(setting, name))
    return found or skip(f"no {name}: see docs/testing.md, or set {setting} to its path")


def _firefox(log, javascript, language):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "FIREFOX")
    options.add_argument("-headless")
    settings = {"javascript.enabled": javascript, "intl.accept_languages": language}
    for name, value in (_FIREFOX_SETTINGS | settings).items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        _program("geckodriver", "GECKODRIVER"),
        log_output=str(log),
        env={**os.environ, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},  # Heed the server set above.
    )
    return webdriver.Firefox(options, service)


def _webkit(log, display):
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.binary_location = _program(_mini_browser(), "MINIBROWSER")
    service = webdriver.WebKitGTKService(
        _program("WebKitWebDriver", "WEBKITWEBDRIVER"),
        log_output=str(log),
        env={
            **os.environ,
            "DISPLAY": display,
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        },
    )
    return webdriver.WebKitGTK(options, service)


def _mini_browser():
    """Debian keeps it off the PATH."""
    return str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), "MiniBrowser"))


@contextmanager
def virtual_display():
    command = [_program("Xvfb", "XVFB"), "-displayfd", "1", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


class WebDriverPerson(Person):
    """It has a mouse and no touch screen, and its window may refuse to be as narrow as a phone."""

    NOT_YET = WebDriverException

    def __init__(self, driver, base_url, device):
        super().__init__(base_url)
        self.driver, self._errors = driver, []
        frame = self.run("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_size(device.width + frame[0], device.height + frame[1])

    @property
    def errors(self):
        self._errors += self._new_errors()
        return self._errors

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def fill(self, selector, text):
        field = self._shown(selector)
        field.clear()
        field.send_keys(text)

    def type(self, text):
        ActionChains(self.driver).send_keys(text).perform()

    def download(self, selector):
        """WebDriver cannot save a file, so the link is fetched with the browser's cookies."""
        cookies = "; ".join(f"{c['name']}={c['value']}" for c in self.driver.get_cookies())
        request = Request(self._shown(selector).get_property("href"), headers={"Cookie": cookies})
        with build_opener(ProxyHandler({})).open(request) as reply:
            return reply.read()

    def screenshot(self, path):
        self.driver.save_screenshot(str(path))

    def close(self):
        self.driver.quit()

    def _shown(self, selector):
        def find():
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((element for element in found if element.is_displayed()), None)

        return self.wait_until(find, selector)

    def _open(self, url):
        self.driver.get(url)

    def _reload(self):
        self.driver.refresh()

    def _click(self, selector):
        def click():
            self._shown(selector).click()
            return True

        self.wait_until(click, selector)  # As Playwright does, while something lies over it.

    def _key(self, name):
        self.type(_KEYS.get(name) or name.removeprefix("Key").removeprefix("Digit").lower())


class FirefoxPerson(WebDriverPerson):
    def __init__(self, log, base_url, device, javascript, language):
        super().__init__(_firefox(log, javascript, language), base_url, device)
        self._log, self._read = log, 0

    def _new_errors(self):
        found = _FIREFOX_ERROR.findall(self._log.read_text(errors="replace"))
        new, self._read = found[self._read :], len(found)
        return new


class WebKitPerson(WebDriverPerson):
    def __init__(self, log, display, base_url, device):
        super().__init__(_webkit(log, display), base_url, device)

    @contextmanager
    def next_page(self, stay=False):
        self._errors += self._new_errors()
        with super().next_page(stay):
            yield

    def _new_errors(self):
        return self.run(_ERRORS_HEARD)
