import io
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.screen import LAPTOP, PHONE, PROJECTOR, STILL
from tests.helpers import RECORD, ROOT, serving

TAUGHT = "teach/lost-cities/walkthrough"

expect.set_options(timeout=10_000)


def at_step(seen, step):
    expect(seen.page.locator("[data-step]")).to_have_attribute("data-step", step)


def start(screen, locale, **options):
    teacher = screen(f"/{locale}/teach", **PROJECTOR, **STILL, **options)
    teacher.page.click("[data-action=start-class]")
    return teacher, teacher.page.get_attribute("[data-class-code]", "data-class-code")


@pytest.mark.slow
def test_a_class_in_two_languages_through_a_restart(screen, tmp_path):
    def server(port):
        flags = ("--port", str(port), "--no-browser", "--data", tmp_path)
        return serving("-m", "tutorial", *flags, cwd=ROOT)

    def join(locale):
        pupil = screen(f"/join/{code}", url, **PHONE, locale=locale)
        assert pupil.violations() == []
        pupil.page.tap("[data-action=join]")
        return pupil

    def vote(pupil, guess):
        at_step(pupil, "guess-the-score")
        pupil.page.fill("[name=answer]", guess)
        with pupil.swap():
            pupil.page.tap("[data-advance]")

    def counted(votes):
        expect(teacher.page.locator("[data-votes]")).to_have_attribute("data-votes", str(votes))

    with server(0) as url:
        teacher, code = start(screen, "ru", base_url=url)
        reloader, twice = join("ru"), join("en")
        for key in ("Digit4", "PageDown", "PageDown"):
            teacher.key(key)
        at_step(twice, "play-red-2")
        for spot in ("you.hand.R2", "you.column.R"):
            with twice.swap():
                twice.page.tap(f'[data-spot="{spot}"]')
        counted(1)
        assert twice.violations() == []
        teacher.key("PageDown")
        expect(twice.page.locator("[data-verdict]")).to_have_attribute("data-verdict", "right")
        assert teacher.violations() == []
        teacher.key("PageDown")
        vote(reloader, "-98")
        vote(twice, "118")
        counted(2)

    expect(twice.page.locator("#offline")).to_be_visible()
    with server(urlsplit(url).port):
        expect(twice.page.locator("#offline")).to_be_hidden()
        name = reloader.page.text_content(".name-tag")
        reloader.page.reload()
        assert (
            reloader.page.text_content(".name-tag"),
            reloader.page.input_value("[name=answer]"),
        ) == (name, "-98")
        vote(twice, "-118")
        late = join("ru")
        vote(late, "−98")
        counted(3)
        teacher.key("PageDown")
        expect(teacher.page.locator(".groups li")).to_have_text(
            ["1 верный ответ −118", "2 не вычтено 20 −98"]
        )
        expect(twice.page.locator("[data-verdict]")).to_contain_text("Exactly!")
        expect(late.page.locator("[data-verdict]")).to_contain_text("стоит 20 очков")

        teacher.page.keyboard.press("m")
        teacher.click("#menu form:has([value=own-pace]) button")
        expect(late.page.locator(".chapters")).to_be_visible()
        vote(late, "-118")
        late.click("[data-advance]")
        expect(teacher.page.locator(".grid")).to_contain_text("Шаг 33")
        assert teacher.violations() == late.violations() == []
        teacher.click("#controls button")
        at_step(late, "guess-the-score")
        teacher.page.click("[data-action=results]")
        assert teacher.violations() == []
        for seen in (teacher, reloader, twice, late):
            seen.page.goto("about:blank")
            seen.errors[:] = [error for error in seen.errors if "net::ERR_" not in error]


def test_every_slide_reads_from_the_back_row(screen):
    teacher, _ = start(screen, "ru")  # Its texts are the longer.
    while True:
        assert teacher.slide_faults() == ([], [], [0, 0])
        if teacher.has(".choices"):
            assert teacher.violations() == []
            for _ in range(7):
                teacher.page.click("[data-raise]:has-text('−98')")
            teacher.key("PageDown")
            expect(teacher.page.locator(".groups li")).to_have_text(re.compile("^7 .* 20 −98$"))
        elif teacher.has("[data-advance]"):
            teacher.key("PageDown")
        else:
            break
    assert teacher.step == "finish"


@pytest.mark.parametrize("device", [PROJECTOR, LAPTOP])
def test_no_choice_or_answer_of_a_decision_is_cut_short(screen, device):
    slides = "/ru/teach/lost-cities/buying-time/slides"
    teacher = screen(f"{slides}/1/open", **device, **STILL)
    assert teacher.page.locator(".log .sum .story").bounding_box()["width"] > 100
    teacher.page.goto(f"{slides}/5/choices")
    assert teacher.out_of_view(".choices label") == []
    puzzle = "/ru/teach/lost-cities/puzzles/slides/1/revealed?seed=77&level=2"
    for url in (f"{slides}/3/revealed", f"{slides}/5/revealed", puzzle):
        teacher.page.goto(url)
        assert teacher.out_of_view(".verdict, .groups li:first-child, [data-advance]") == []
        assert teacher.page.eval_on_selector(".groups", "e => e.scrollHeight - e.clientHeight") < 4


@pytest.mark.parametrize("with_class", [True, False])
def test_the_blank_screen_the_notes_and_the_second_window(screen, with_class):
    teacher = (
        start(screen, "en")[0] if with_class else screen(f"/en/{TAUGHT}/slides/1/open", **PROJECTOR)
    )
    teacher.key("Digit2")
    teacher.page.keyboard.press(".")
    expect(teacher.page.locator("#blank")).to_be_visible()
    teacher.page.keyboard.press("PageDown")
    expect(teacher.page.locator("#blank")).to_be_hidden()
    assert "class’s half of the table" not in teacher.page.content()
    teacher.key("n")
    expect(teacher.page.locator(".panel")).to_contain_text("class’s half of the table")
    with teacher.page.expect_popup() as popup:
        teacher.page.keyboard.press("s")
    notes = popup.value
    expect(notes.locator("[data-clock]")).to_have_text(re.compile(r"0:(?!00)\d\d"))
    teacher.key("PageDown")
    expect(notes.locator("h1")).to_have_text("Your hand")
    notes.keyboard.press("PageUp")
    at_step(teacher, "columns")


@pytest.mark.parametrize(("locale", "size"), [("en", "A4"), ("ru", "Letter")])
@pytest.mark.slow
def test_the_printed_pages(screen, locale, size):
    seen = screen(f"/{locale}/teach", color_scheme="dark")
    assert seen.violations() == []

    def printed(sheet):
        seen.page.goto(f"/{locale}/{TAUGHT}/{sheet}")
        assert seen.violations() == []
        return [
            page.extract_text() for page in PdfReader(io.BytesIO(seen.page.pdf(format=size))).pages
        ]

    (plan,) = printed("plan")
    tasks, key = printed("worksheet")
    assert ("0–3" in plan, "118" in tasks, "118" in key) == (True, False, True)
    assert len(printed("setup")) == 1
    cards = seen.page.eval_on_selector_all(
        ".stacking .chip", "all => all.map(c => c.classList[1] + (c.textContent || 'W'))"
    )
    assert cards == RECORD["deck"]


def test_quick_presses_all_count_and_hands_survive_a_reveal_from_the_notes(screen):
    teacher, _ = start(screen, "en")
    for key in ("Digit4", *["PageDown"] * 5):
        teacher.page.keyboard.press(key)
    with teacher.page.expect_response(
        lambda reply: reply.request.method == "POST" and reply.status == 204
    ):
        teacher.page.fill("[name=hands] >> nth=4", "7")
    with teacher.page.expect_popup() as popup:
        teacher.page.keyboard.press("s")
    expect(popup.value.locator("[data-clock]")).to_be_visible()
    popup.value.wait_for_load_state()
    popup.value.keyboard.press("PageDown")
    expect(teacher.page.locator(".groups li")).to_have_text(["7 forgot the cost of 20 −98"])
    popup.value.keyboard.press("b")
    expect(teacher.page.locator("#blank")).to_be_visible()
