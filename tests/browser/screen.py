import re
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
NARROW = {"viewport": {"width": 320, "height": 640}}
PROJECTOR = {"viewport": {"width": 1024, "height": 768}}
STILL = {"reduced_motion": "reduce"}

_AXE = Axe().axe_script
_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

_UNTRANSLATED = """() => {
  const found = [document.title.replace('First Turn', '')];
  for (const element of document.body.querySelectorAll('*:not([translate=no], [translate=no] *)')) {
    found.push(...[...element.childNodes].map(node => node.nodeType === 3 ? node.data : ''));
    found.push(element.ariaLabel, element.title, element.alt, element.placeholder);
  }
  return found.filter(text => /[a-z]{3}/i.test(text ?? ''));
}"""
# Text that is wider than the box that it was given, or that leaves the window.
_SPILLED = """() => [...document.querySelectorAll('body *')].filter(element => {
  const CUT_SHORT = '.unseen, .chapters, .toolbar, .name-tag, .banner, #sheets, .grid b'
    + ', .review .position th[scope=col]';
  const box = element.getBoundingClientRect();
  const hasText = [...element.childNodes].some(node => node.nodeType === 3 && node.data.trim());
  const clipped = [element, element.parentNode].some(e => getComputedStyle(e).clipPath !== 'none');
  const meantToBeCut = clipped || element.closest(CUT_SHORT);
  const outside = box.left < -1 || box.right > document.documentElement.clientWidth + 1;
  const tooWide = element.scrollWidth > element.clientWidth + 1;
  return hasText && element.checkVisibility() && !meantToBeCut && (outside || tooWide);
}).map(element => element.outerHTML.slice(0, 90))"""
_SMALL_TEXT = """() => [...document.querySelectorAll('body *')].filter(element =>
  [...element.childNodes].some(node => node.nodeType === 3 && node.data.trim())
  && element.checkVisibility() && !element.closest('.unseen, [inert]')
  && parseFloat(getComputedStyle(element).fontSize) < 23.95
).map(element => element.outerHTML.slice(0, 80))"""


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

    def script_faults(self):
        """In a made-up language: what is still English, what spills, and sideways scroll."""
        return self.page.evaluate(_UNTRANSLATED), self.page.evaluate(_SPILLED), self.overflow()[0]

    def slide_faults(self):
        """On the presenter: text too small for the back row, what is cut off, and scroll."""
        cut = self.out_of_view(
            "#heading, #explanation, #instruction, .verdict, .choices, [data-advance], .lobby"
        )
        return self.page.evaluate(_SMALL_TEXT), cut, self.overflow()
