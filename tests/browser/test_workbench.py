import polib
import pytest
from playwright.sync_api import expect

from tests.browser.screen import LAPTOP
from tests.helpers import edit_po, guide_blocks, lesson_path

TITLE = "Learn by playing"


@pytest.fixture(autouse=True)
def patience():
    """A save takes several requests in turn, which a busy machine stretches past five seconds."""
    expect.set_options(timeout=30_000)
    yield
    expect.set_options(timeout=10_000)


@pytest.fixture
def seen(workbench, screen):
    opened = screen("/", workbench.url, **LAPTOP)
    expect(opened.page.locator("textarea:focus")).to_be_visible()
    return opened


def row(seen, source):
    return seen.page.locator(".string").filter(has=seen.page.get_by_text(source, exact=True))


def preview(seen, selector):
    return seen.page.frame_locator("iframe").locator(selector)


@pytest.mark.slow
def test_ten_strings_by_keyboard_alone_reach_the_lesson(seen, workbench, screen):
    for number in range(10):
        field = seen.page.locator(".string[data-standing=missing] textarea:focus")
        expect(field).to_have_value("")
        seen.page.keyboard.press("Control+b")
        seen.page.keyboard.type(f" DE{number}")
        seen.page.keyboard.press("Control+Enter" if number % 2 else "Enter")
    expect(seen.page.locator("#progress")).to_contain_text("lost-cities.po 10/")
    assert len(polib.pofile(str(workbench.file)).translated_entries()) == 10
    learner = screen(lesson_path("welcome", "de"), workbench.url)
    expect(learner.page.locator("h1")).to_have_text("Welcome to Lost Cities DE5")


def test_a_sentence_shows_on_the_board_as_it_is_typed(seen, workbench):
    before = workbench.file.read_bytes()
    row(seen, TITLE).locator("textarea").fill("Spielend lernen")
    expect(preview(seen, "h1")).to_have_text("Spielend lernen")
    assert workbench.file.read_bytes() == before
    seen.page.keyboard.type(" {")
    expect(row(seen, TITLE).locator(".result")).to_contain_text("not a whole placeholder")
    assert seen.violations() == []
    seen.page.keyboard.press("Backspace")
    seen.page.keyboard.press("Alt+ArrowDown")
    expect(seen.page.locator(".tools h1")).to_contain_text("Welcome")
    assert polib.pofile(str(workbench.file)).find(TITLE).msgstr == "Spielend lernen"


def test_it_follows_poedit_but_never_replaces_what_is_being_typed(seen, workbench):
    field = row(seen, TITLE).locator("textarea")
    field.fill("Meins")
    edit_po(workbench.file, TITLE, msgstr="Aus Poedit")
    edit_po(workbench.file, "The journey", msgstr="Die Reise")
    expect(row(seen, "The journey").locator("textarea")).to_have_value("Die Reise")
    expect(preview(seen, "[aria-current]")).to_have_text("Die Reise")
    field.press("Enter")
    expect(row(seen, TITLE).locator(".result")).to_contain_text("changed elsewhere")
    expect(field).to_have_value("Meins")
    seen.errors.remove(next(error for error in seen.errors if "409" in error))
    expect(field).to_be_focused()
    seen.page.keyboard.press("Escape")
    expect(field).to_have_value("Aus Poedit")
    assert polib.pofile(str(workbench.file)).find(TITLE).msgstr == "Aus Poedit"


def test_an_authors_page_reloads_into_its_fault_and_out_again(workbench, screen):
    lesson = guide_blocks("lesson-format.md", "toml")[0]
    file = workbench.folder / "mine.toml"
    file.write_text(lesson, encoding="utf-8")
    seen = screen("/en/translate", workbench.url, **LAPTOP)
    assert seen.violations() == []
    with seen.page.expect_response("**/changes"):
        seen.page.goto(lesson_path(lesson="mine"))
    file.write_text(lesson.replace("play Y3", "play Y4"), encoding="utf-8")
    expect(seen.page.locator(".warn")).to_contain_text("no yellow 4 in your hand")
    file.write_text(lesson.replace("Three yellow", "Three golden"), encoding="utf-8")
    expect(seen.page.locator("h1")).to_have_text("Three golden cards")
    seen.errors.remove(next(error for error in seen.errors if "422" in error))


def test_letters_typed_straight_after_enter_go_to_the_next_string(seen):
    seen.page.keyboard.type("Eins\nZwei")
    fields = seen.page.locator("textarea")
    assert (fields.nth(0).input_value(), fields.nth(1).input_value()) == ("Eins", "Zwei")
    seen.page.keyboard.press("Escape")
    expect(fields.nth(1)).to_have_value("")
    seen.page.keyboard.press("Control+z")
    expect(fields.nth(1)).to_have_value("Zwei")


def forgive_refusals(seen):
    for error in [error for error in seen.errors if "422" in error]:
        seen.errors.remove(error)


def test_a_text_waits_with_its_reason_until_the_file_is_mended(seen, workbench):
    whole = workbench.file.read_bytes()
    workbench.file.write_bytes(whole + b'\nmsgid "x"\nmsgstr "Vier "2"\n')
    row(seen, TITLE).locator("textarea").fill("Spielend lernen")
    seen.page.keyboard.press("Enter")
    expect(seen.page.locator("#notices")).to_contain_text("de/lost-cities.po, line")
    expect(row(seen, TITLE).locator(".result")).to_contain_text("First mend line")
    workbench.file.write_bytes(whole)
    expect(row(seen, TITLE)).to_have_attribute("data-standing", "done")
    assert polib.pofile(str(workbench.file)).find(TITLE).msgstr == "Spielend lernen"
    expect(seen.page.locator("#notices .warn")).to_have_count(0)
    forgive_refusals(seen)


def test_a_refusal_does_not_take_the_focus_from_a_word_that_is_begun(seen):
    held = []
    seen.page.route("**/workbench/lost-cities.*", lambda route: held.append(route), times=1)
    with seen.page.expect_request("**/workbench/lost-cities.*"):
        seen.page.keyboard.type("Eins {\nZw")
    with seen.page.expect_response("**/workbench/lost-cities.*"):
        seen.page.keyboard.type("e")
        held[0].continue_()
    expect(seen.page.locator(".result").first).to_contain_text("not a whole placeholder")
    seen.page.keyboard.type("i")
    expect(seen.page.locator("textarea").nth(1)).to_have_value("Zwei")
    seen.page.keyboard.press("Enter")  # Requests go in turn, so every refusal is in before this.
    expect(seen.page.locator(".string").nth(1)).to_have_attribute("data-standing", "done")
    forgive_refusals(seen)
