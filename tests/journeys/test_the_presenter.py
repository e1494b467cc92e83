"""A teacher at the projector: a full class, a clicker, and two windows with no class."""

import urllib.request
from http.cookiejar import CookieJar
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.journeys.person import PHONE, PROJECTOR

SLIDES = "/en/teach/lost-cities/walkthrough/slides"
_CUT_OFF = """selector => Promise.all([...document.querySelectorAll(selector)].map(element =>
  new Promise(done => new IntersectionObserver(([seen]) =>
    done(seen.intersectionRatio > 0.97 ? null : element.textContent)).observe(element))
)).then(found => found.filter(Boolean))"""


class Phone:
    """One of a crowd: only its cookies and its forms."""

    def __init__(self, server, code, number):
        self.opener = urllib.request.build_opener(urllib.request.HTTPCookieProcessor(CookieJar()))
        self.url = f"{server.url}/en/class/{code}"
        self.opener.open(f"{server.url}/en/join/{code}", f"number={number}".encode()).close()

    def send(self, step, **fields):
        self.opener.open(f"{self.url}/{step}", urlencode(fields, doseq=True).encode()).close()


def start_class(teacher):
    teacher.click("[name=numbers]", stay=True)
    teacher.click("[data-action=start-class]")
    return teacher.hook("class-code")


def go(teacher, to):
    address = teacher.url.partition("?")[0]
    teacher.page.request.post(address, form={"to": to})
    teacher.open(address)


def at_step(page, step):
    expect(page.locator("[data-step]")).to_have_attribute("data-step", step, timeout=30_000)


def open_notes(teacher):
    with teacher.page.expect_popup() as popup:
        teacher.key("KeyS", stay=True)
    popup.value.wait_for_selector("[data-clock]:has-text(':')")
    return popup.value


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ru"])
def test_thirty_pupils_are_all_in_view(in_chromium, server, walkthrough, language):
    teacher = in_chromium(f"/{language}/teach", PROJECTOR)
    code = start_class(teacher)
    phones = [Phone(server, code, number) for number in range(1, 31)]

    go(teacher, "32/open")
    question = walkthrough.steps[31].question
    guesses = [question.answer, *question.hints, 1]
    for index, phone in enumerate(phones):
        phone.send(32, answer=guesses[index % len(guesses)])
    go(teacher, "32/revealed")
    assert len(teacher.attributes(".groups li", "class")) == len(guesses)
    assert teacher.run(_CUT_OFF, ".groups li, [data-advance]") == []

    go(teacher, "35/open")
    step = walkthrough.steps[34]
    cards = [spot for spot in step.view.controls if "hand" in spot]
    moves = [[card, f"you.column.{to}"] for card in cards for to in (card[9], "Y")]
    moves += [["deck"], ["pile.B"], [cards[0], "pile.B"], [cards[0], f"pile.{cards[0][9]}"]]
    for index, phone in enumerate(phones):
        phone.send(35, press=moves[index % len(moves)])
    go(teacher, "35/revealed")
    assert 4 < len(teacher.attributes(".groups li", "class")) < 9
    assert teacher.run(_CUT_OFF, ".groups li, #heading, #instruction, [data-advance]") == []

    go(teacher, "own-pace")
    for phone in phones:
        phone.send(35, press="deck")
        phone.send(35, press=[cards[0], "you.column.Y"])
    teacher.reload()
    assert len(teacher.attributes(".grid .stuck", "class")) == 30
    assert teacher.run(_CUT_OFF, ".grid li, #controls button") == []


def test_quick_presses_move_both_windows_and_neither_drives_the_other(in_chromium, walkthrough):
    teacher = in_chromium(f"{SLIDES}/1/open", PROJECTOR)
    notes = open_notes(teacher)
    for _ in range(6):
        teacher.key("PageDown", stay=True)
        teacher.page.wait_for_timeout(120)
    for _ in range(2):  # They get there, and stay there.
        at_step(teacher.page, walkthrough.steps[6].id)
        at_step(notes, walkthrough.steps[6].id)
        teacher.page.wait_for_timeout(500)


def test_slides_keep_the_hands_whichever_window_shows_the_answer(in_chromium):
    teacher = in_chromium(f"{SLIDES}/32/choices", PROJECTOR)
    notes = open_notes(teacher)
    for _ in range(3):
        teacher.click("[data-raise]:has-text('−98')", stay=True)
    notes.wait_for_selector("[data-advance][href*='-3-']")
    notes.keyboard.press("PageDown")
    groups = teacher.page.locator(".groups li")
    expect(groups).to_have_text(["3 forgot the cost of 20 −98"], timeout=30_000)
    teacher.key("PageDown")
    teacher.key("PageUp")
    expect(groups).to_have_text(["3 forgot the cost of 20 −98"])


def test_a_clickers_start_button_and_a_french_keyboard(in_chromium):
    teacher = in_chromium(f"{SLIDES}/3/open", PROJECTOR)
    press = (
        "key => document.body.dispatchEvent(new KeyboardEvent('keydown', {...key, bubbles: true}))"
    )
    for _ in range(2):
        teacher.key("F5", stay=True)
        teacher.wait_until(lambda: teacher.run("() => !!document.fullscreenElement"))
    teacher.run(press, {"key": "m", "code": "Semicolon"})
    expect(teacher.page.locator("#menu")).to_be_visible()
    teacher.run(press, {"key": ".", "code": "Comma", "shiftKey": True})
    expect(teacher.page.locator("#blank")).to_be_visible()


def test_the_menu_and_the_blank_screen_need_no_script(in_chromium):
    teacher = in_chromium(f"{SLIDES}/3/open", PROJECTOR, javascript=False)
    teacher.page.click("#menu-box summary")
    teacher.page.click("[for=blank]")
    assert teacher.page.locator("#blank").bounding_box()["width"] == PROJECTOR.width
    teacher.page.click("#blank")
    expect(teacher.page.locator("#blank")).to_be_hidden()


def test_the_controls_fit_a_teachers_phone(in_chromium):
    teacher = in_chromium("/ru/teach", PHONE)
    start_class(teacher)
    assert teacher.run(_CUT_OFF, ".toolbar > a, .toolbar summary, [hreflang], [data-advance]") == []
