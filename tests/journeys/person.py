"""Somebody at a browser. A journey written against `Person` runs in every engine."""

import time
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urljoin


class Device(NamedTuple):
    width: int
    height: int
    touch: bool = False


LAPTOP = Device(1280, 720)
PROJECTOR = Device(1024, 768)
PHONE = Device(360, 640, touch=True)

PATIENCE = 30  # Seconds. Only a failing test waits this long.

# The mark goes when htmx has put a page in place, or with the page that holds it.
_MARK = """() => {
  window.waiting = true;
  for (const event of ['htmx:finally:swap', 'pagehide']) {
    addEventListener(event, () => { window.waiting = false; }, {once: true, capture: true});
  }
}"""
_ARRIVED = "() => !window.waiting && document.readyState === 'complete'"


class Person:
    """An engine supplies `run`, `screenshot`, `download`, `close`, `errors` and the raw actions."""

    def __init__(self, base_url):
        self.base_url = base_url

    def open(self, address):
        """A path on the server, or a whole URL."""
        self._open(urljoin(self.base_url, address))
        return self

    # These wait for the next page, unless told `stay=True`.

    def click(self, selector, stay=False):
        """The first match that is shown. On a touch screen it is a tap."""
        with self.next_page(stay):
            self._click(selector)

    def key(self, name, stay=False):
        """Named as in `KeyboardEvent.code`: Space, Enter, PageDown, KeyB."""
        with self.next_page(stay):
            self._key(name)

    def back(self):
        with self.next_page():
            self.run("() => { setTimeout(() => history.back()); }")

    def reload(self):
        with self.next_page():
            self._reload()

    @contextmanager
    def next_page(self, stay=False):
        if not stay:
            self.run(_MARK)
        yield
        if not stay:
            self.wait_until(lambda: self.run(_ARRIVED), "the next page")

    def wait_until(self, holds, what="it"):
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                if found := holds():
                    return found
            except self.NOT_YET:
                if time.monotonic() > deadline:
                    raise
            assert time.monotonic() < deadline, f"waited in vain for {what} at {self.url}"
            time.sleep(0.03)

    def wait_for(self, selector):
        self.wait_until(lambda: self.has(selector), selector)

    # These look at the page as it is now.

    def attributes(self, selector, name):
        script = "([s, name]) => [...document.querySelectorAll(s)].map(e => e.getAttribute(name))"
        return self.run(script, [selector, name])

    def attribute(self, selector, name):
        return next(iter(self.attributes(selector, name)), None)

    def hook(self, name):
        """`hook("step")` is the value of the page's `data-step`, or None."""
        return self.attribute(f"[data-{name}]", f"data-{name}")

    def has(self, selector):
        return self.run("s => !!document.querySelector(s)", selector)

    def text(self, selector="body"):
        return " ".join(self.run("s => document.querySelector(s).innerText", selector).split())

    @property
    def url(self):
        return self.run("() => location.href")

    @property
    def step(self):
        return self.hook("step")
