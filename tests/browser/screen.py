import re
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
STILL = {"reduced_motion": "reduce"}

_AXE = Axe().axe_script
_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


class Screen:
    """A real browser on one page."""

    def __init__(self, context, url):
        self.page = context.new_page()
        self.errors = []
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.add_init_script(
            "window.swaps = 0; document.addEventListener('htmx:finally:swap', () => swaps++)"
        )
        self.page.goto(url)

    @contextmanager
    def swap(self):
        """Waits until htmx has put the next page in place."""
        count = self.page.evaluate("swaps")
        yield
        self.page.wait_for_function("count => swaps > count", arg=count)

    def click(self, selector):
        with self.swap():
            self.page.click(selector)

    def key(self, key):
        with self.swap():
            self.page.keyboard.press(key)

    def play_out(self, url):
        """Finishes a round quickly, outside the page, by discarding and drawing from the deck."""
        while card := re.search(
            r'"(you.hand.(\w)\w+)"[^>]* data-legal', text := self.page.request.get(url).text()
        ):
            seen = int(re.search(r'name="seen" value="(\d+)"', text)[1])
            for offset, presses in enumerate([f"{card[1]}&press=pile.{card[2]}", "deck"]):
                form = {"Content-Type": "application/x-www-form-urlencoded"}
                data = f"seen={seen + offset}&sure=1&press={presses}"
                self.page.request.post(url, data=data, headers=form, max_redirects=0)

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    @property
    def step(self):
        return self.page.get_attribute("[data-step]", "data-step")

    @property
    def score(self):
        value = self.page.get_attribute('[data-spot="you.score"]', "data-value")
        return value and int(value)

    def violations(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE)
        found = self.page.evaluate(
            "runOnly => axe.run({runOnly, preload: false, resultTypes: ['violations']})"
            ".then(results => results.violations)",
            _RULES,
        )
        return [(self.page.url, v["id"], [node["html"] for node in v["nodes"]]) for v in found]

    def out_of_view(self, selector):
        """What lies outside the window, or is cut off by a scrolling parent."""
        self.page.evaluate("document.fonts.ready.then(() => {})")
        return self.page.eval_on_selector_all(
            selector,
            """elements => Promise.all(elements.map(element => new Promise(done =>
                new IntersectionObserver(([seen]) => done(seen.intersectionRatio > 0.97 ? null
                    : `${location.href} ${element.outerHTML.slice(0, 80)}`)).observe(element)
            ))).then(found => found.filter(Boolean))""",
        )

    def overflow(self):
        """How far the page scrolls, sideways and down."""
        return self.page.evaluate(
            "(({scrollWidth: w, scrollHeight: h, clientWidth, clientHeight}) =>"
            " [w - clientWidth, h - clientHeight])(document.documentElement)"
        )
