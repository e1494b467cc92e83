"""The second game, on the pages that were built for the first."""

import io
from itertools import count

import polib
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.screen import LAPTOP, NARROW, PHONE, PROJECTOR, STILL


@pytest.fixture
def lesson(lesson_index):
    return lesson_index.lessons["castles", "walkthrough"]


@pytest.mark.slow
def test_the_walkthrough_on_a_phone(screen, lesson):
    seen = screen("/ru/castles/walkthrough/", **PHONE, **STILL)  # Its texts are the longer.
    for page in count():
        # Once a question is answered, its working may push it out of view.
        text = "[data-verdict]" if seen.has("[data-verdict]") else "#explanation"
        wanted = f"#task:has(p), {text}, [data-highlight], [data-advance]"
        assert (seen.out_of_view(wanted), seen.overflow()) == ([], [0, 0])
        if page % 6 == 0:
            assert seen.violations() == []
        if not seen.has("[data-advance]"):
            break
        if seen.has("[name=answer]"):
            seen.page.fill("[name=answer]", str(lesson.by_id[seen.step].question.answer))
        with seen.swap():
            seen.page.tap("[data-advance]")
    assert (seen.step, seen.has('.fallen[data-spot="north.castle"]')) == ("finish", True)


@pytest.mark.slow
def test_a_class_follows_it_from_the_back_row_and_votes(screen, lesson):
    teacher = screen("/ru/teach", **PROJECTOR, **STILL)
    teacher.page.click("form:has([value='castles/walkthrough']) button")
    code = teacher.page.get_attribute("[data-class-code]", "data-class-code")
    pupil = screen(f"/join/{code}", **PHONE)
    pupil.page.tap("[data-action=join]")
    merge = next(step for step in lesson.steps if str(step.move) == "march b1")
    while teacher.has("[data-advance]"):
        assert teacher.slide_faults() == ([], [], [0, 0])
        if teacher.step == merge.id and not teacher.has(".badge"):
            expect(pupil.page.locator("[data-step]")).to_have_attribute("data-step", merge.id)
            pupil.click('[data-spot="b1"]')
            teacher.key("PageDown")
            expect(teacher.page.locator('[data-spot="b1"] .badge')).to_contain_text("1")
        teacher.key("PageDown")
    assert teacher.step == "finish"


@pytest.mark.parametrize("players", ["2", "4"])
def test_a_newcomer_is_marching_after_two_presses(screen, players):
    seen = screen("/ru/castles/play", **PHONE, **STILL)
    assert seen.out_of_view("[data-action=new-game]") == []
    seen.page.check(f"[name=players][value='{players}']")
    with seen.page.expect_navigation():
        seen.page.tap("[data-action=new-game]")
    assert seen.out_of_view("#instruction, [data-legal], [name=shortcut]") == []
    tray, table = (seen.page.locator(part).bounding_box() for part in ("#done", "#table"))
    assert tray["y"] + tray["height"] <= table["y"] + table["height"]
    assert seen.violations() == []
    seen.click("[name=shortcut]")
    assert seen.out_of_view("#instruction, [data-legal], .hint") == []
    seen.click(".tower[data-legal] >> nth=0")
    assert (seen.has("[data-verdict]"), seen.has("[name=undo]")) == (False, True)
    assert seen.overflow() == [0, 0]


@pytest.mark.slow
def test_every_kind_of_page_is_translatable_and_fits(screen, lesson):
    seen = screen("/", **NARROW, **STILL)
    looks = {(s.view.board.war.stage, s.figure and s.figure.kind): s.id for s in lesson.steps}
    game = seen.page.request.post("/en-XA/castles/play", form={"players": "4"}).url
    pages = [
        *(f"castles/walkthrough/{step}" for step in looks.values()),
        *(f"castles/{page}" for page in ("rules", "calculator", "play")),
        *(f"teach/castles/walkthrough/{sheet}" for sheet in ("plan", "worksheet")),
    ]
    for url in (game, *(f"/en-XA/{page}" for page in pages)):
        seen.page.goto(url)
        assert seen.script_faults() == ([], [], 0), url


def test_it_is_translated_in_the_workbench(workbench, screen, lesson):
    step = lesson.steps[2]
    seen = screen(f"/en/workbench/castles.{step.id}", workbench.url, **LAPTOP)
    title = seen.page.get_by_text(step.texts["title"].text, exact=True)
    field = seen.page.locator(".string").filter(has=title).locator("textarea")
    field.fill("Türme")
    expect(seen.page.frame_locator("iframe").locator("h1")).to_have_text("Türme")
    field.press("Enter")
    expect(seen.page.locator("#progress")).to_contain_text("castles.po 1/")
    saved = polib.pofile(str(workbench.folder / "de/castles.po"))
    assert [entry.msgstr for entry in saved.translated_entries()] == ["Türme"]


def test_the_calculator_follows_each_change_and_the_rules_print_on_one_page(screen):
    seen = screen("/ru/castles/calculator", **PHONE)
    left = seen.page.locator('[data-spot="attacker.left"]')
    seen.page.check("#attacker-catapult")
    expect(left).to_have_attribute("data-value", "6")
    seen.page.fill("#attacker", "12")
    expect(left).to_have_attribute("data-value", "8")
    seen.page.check("#defender-upgrade")
    expect(left).to_have_attribute("data-value", "7")
    seen.page.check("#defender-none")
    expect(left).to_be_in_viewport()
    assert seen.violations() == []
    seen.page.goto("/ru/castles/rules")
    assert (seen.violations(), len(PdfReader(io.BytesIO(seen.page.pdf())).pages)) == ([], 1)


@pytest.mark.parametrize(("sheet", "pages"), [("worksheet", 2), ("setup", 1)])
def test_the_walkthroughs_sheets_take_a_page_each_and_the_answer_key_another(screen, sheet, pages):
    seen = screen(f"/ru/teach/castles/walkthrough/{sheet}")
    assert len(PdfReader(io.BytesIO(seen.page.pdf(format="Letter"))).pages) == pages


def test_a_double_tap_is_one_move_and_the_new_game_form_leads_back(screen):
    seen = screen("/en/castles/play", **PHONE, **STILL)
    with seen.page.expect_navigation():
        seen.page.tap("[data-action=new-game]")
    # Short waits are held until the test ends them, so a slow machine cannot pull two taps apart.
    seen.page.evaluate(
        """() => {
          const wait = setTimeout;
          window.held = [];
          window.setTimeout = (then, ms) => ms > 300 && ms < 500 ? held.push(then) : wait(then, ms);
        }"""
    )

    def double_tap(selector):
        box = seen.page.locator(selector).bounding_box()
        x, y = box["x"] + 20, box["y"] + box["height"] / 2
        with seen.swap():
            seen.page.touchscreen.tap(x, y)
        seen.page.touchscreen.tap(x + 4, y + 4)
        seen.page.evaluate("held.splice(0).forEach(then => then())")
        seen.click(".hint")

    double_tap("[name=shortcut]")
    assert (seen.step, seen.has("#pass")) == ("1", True)
    double_tap("#pass")
    assert seen.step == "2"
    seen.page.goto("/en/castles/play")
    seen.page.click("text=Back to your game")
    expect(seen.page.locator("#pass")).to_be_visible()
