from itertools import count, groupby

import pytest

from tests.browser.screen import LAPTOP, PHONE, STILL
from tests.helpers import SCORES, lesson_path

IN_VIEW = "#task:has(p), #explanation, [data-highlight], [data-advance], [data-verdict]"


def finish(screen, go_on, inspect=lambda: None):
    scores = []
    while True:
        inspect()
        scores.append(screen.score)
        if not screen.has("[data-advance]"):
            break
        with screen.swap():
            go_on()
    assert [score for score, _ in groupby(s for s in scores if s is not None)] == SCORES
    assert screen.step == "finish"


@pytest.mark.parametrize(
    ("locale", "device", "scheme", "turn"),
    [pytest.param("en", LAPTOP, "dark", 0, marks=pytest.mark.slow), ("ru", PHONE, "light", 3)],
    ids=["mouse-en-dark", "touch-ru"],
)
def test_by_pointer_with_everything_in_view_and_accessible(screen, locale, device, scheme, turn):
    seen = screen(lesson_path(locale=locale), **device, **STILL, color_scheme=scheme)
    press = seen.page.tap if device is PHONE else seen.page.click

    pages = count()

    def go_on():
        if seen.has("[name=answer]"):
            seen.page.fill("[name=answer]", "118" if device is PHONE else "-118")
            if device is PHONE:
                press("[data-sign]")
        press("[data-advance]")

    def inspect():
        assert (seen.out_of_view(IN_VIEW), seen.overflow()) == ([], [0, 0])
        # axe is slow, so the runs take turns at the pages.
        if next(pages) % 6 == turn:
            assert seen.violations() == []

    finish(seen, go_on, inspect)
    press("[name=rating][value='4']")
    seen.click("#rating button")
    assert seen.page.url.endswith("finish?thanks=1")
    inspect()


def test_moves_and_a_question_by_tab_and_enter(screen):
    seen = screen(lesson_path("play-red-2"), **LAPTOP)
    while seen.step != "discard-blue-wager":
        wanted = "[name=answer]:focus" if seen.has("[name=answer]") else "[data-advance]:focus"
        for _ in range(40):
            if seen.has(wanted):
                break
            seen.page.keyboard.press("Tab")
        assert (
            seen.page.eval_on_selector(wanted, "e => getComputedStyle(e).outlineStyle") == "solid"
        )
        if seen.has("[name=answer]"):
            seen.page.keyboard.type("- 118")
        seen.key("Enter")
    assert seen.score == -114


def test_without_javascript(screen):
    page = screen(lesson_path("play-red-2"), **PHONE, java_script_enabled=False).page
    page.tap("[data-advance]")
    page.tap("[data-advance]")
    assert page.get_attribute("[name=answer]", "inputmode") is None, "it would have no minus key"
    page.fill("[name=answer]", "-118")
    page.tap("[data-advance]")
    assert page.get_attribute("[data-verdict]", "data-verdict") == "right"
