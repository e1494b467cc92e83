"""A clumsy translator, with Poedit open beside the workbench and an author editing the lesson."""

import polib
import pytest

from tests.helpers import edit_po, guide_blocks, lesson_path
from tutorial.owner_key import owner_key

LESSON = guide_blocks("lesson-format.md", "toml")[0]
HEADING = "Three yellow cards"


class Desk:
    """The workbench for German, open at the heading of a lesson's first step."""

    def __init__(self, folder, serve, person):
        self.script, self.file = folder / "mine.toml", folder / "de/lost-cities-mine.po"
        self.write_lesson(LESSON)
        self.server = serve("de", "--locales", folder, "--lessons", folder, command="translate")
        self.translator = person("/en/workbench/lost-cities-mine.hand", server=self.server)
        self.translator.wait_for("textarea:focus")
        self.translator.click("#own .string:nth-child(3) textarea", stay=True)

    def write_lesson(self, text):
        self.script.write_text(text, encoding="utf-8")

    def row(self, part):
        return self.translator.text(f"#own .string:nth-child(3) {part}")

    def wait_for(self, part, words):
        self.translator.wait_until(lambda: words in self.row(part), words)

    def back_to_the_field(self):
        self.translator.click("#own .string:nth-child(3) textarea", stay=True)
        self.translator.key("End", stay=True)

    @property
    def typed(self):
        return self.translator.run("() => document.querySelectorAll('textarea')[2].value")

    def saved(self, source=HEADING):
        return polib.pofile(str(self.file)).find(source).msgstr


@pytest.fixture
def desk(tmp_path, serve, in_chromium):
    desk = Desk(tmp_path, serve, in_chromium)
    yield desk
    desk.translator.errors[:] = [e for e in desk.translator.errors if "Failed to load" not in e]


@pytest.mark.slow
def test_a_sentence_goes_from_the_keyboard_to_the_lesson(tmp_path, serve, person):
    desk = Desk(tmp_path, serve, person)
    desk.translator.type("Drei gelbe Karten")
    assert desk.row(".where").endswith("Not saved.")
    shown = "() => frames[0].document.querySelector('h1')?.textContent.trim()"
    desk.translator.wait_until(lambda: desk.translator.run(shown) == "Drei gelbe Karten")
    desk.translator.key("Enter", stay=True)
    desk.wait_for(".where", "Done")
    assert desk.translator.open(lesson_path("hand", "de", "mine")).text("h1") == "Drei gelbe Karten"


@pytest.mark.slow
def test_a_text_outlives_the_rewording_of_its_source(desk):
    desk.translator.type("Drei")
    desk.write_lesson(LESSON.replace(HEADING, "Look at your hand"))
    desk.wait_for(".original", "Look at your hand")
    desk.translator.type(" Karten")
    desk.translator.click("h1", stay=True)
    desk.wait_for(".result", f"The source used to be: {HEADING}")
    assert desk.typed == "Drei Karten"
    assert desk.row(".where").endswith("Not saved.")
    desk.back_to_the_field()
    desk.translator.key("Enter", stay=True)
    desk.wait_for(".where", "Done")
    assert desk.saved("Look at your hand") == "Drei Karten"


@pytest.mark.slow
def test_typing_on_after_a_clash_is_never_called_done(desk):
    desk.translator.type("Meins")
    edit_po(desk.file, HEADING, msgstr="Aus Poedit")
    desk.translator.key("Enter", stay=True)
    desk.wait_for(".result", "changed elsewhere")
    desk.back_to_the_field()
    with desk.translator.page.expect_response("**/check"):
        desk.translator.type(" bleibt")
    with desk.translator.page.expect_response(lambda response: response.status == 409):
        desk.translator.click("h1", stay=True)
    assert desk.row(".where").endswith("Not saved.")
    assert "changed elsewhere" in desk.row(".result")
    assert desk.saved() == "Aus Poedit"
    desk.back_to_the_field()
    desk.translator.key("Enter", stay=True)
    desk.wait_for(".where", "Done")
    assert desk.saved() == "Meins bleibt"


@pytest.mark.slow
def test_a_text_waits_out_a_stopped_server_and_a_broken_lesson(desk):
    desk.server.stop()
    desk.translator.type("Drei Karten")
    desk.translator.key("Enter", stay=True)
    desk.translator.wait_for("#offline:not([hidden])")
    assert desk.row(".where").endswith("Not saved.")
    desk.write_lesson(LESSON.replace("play Y3", "play Y4"))
    desk.server.start()
    desk.translator.wait_until(lambda: "mine.toml" in desk.translator.text("#notices"))
    desk.write_lesson(LESSON)
    desk.wait_for(".where", "Done")
    assert desk.saved() == "Drei Karten"


@pytest.mark.slow
def test_a_text_whose_source_is_deleted_stays_until_it_is_dropped(desk):
    desk.translator.type("Drei Karten")
    desk.write_lesson(LESSON.replace(f'title = "{HEADING}"', ""))
    desk.wait_for(".result", "no longer there")
    assert desk.typed == "Drei Karten"
    desk.translator.key("Escape", stay=True)
    desk.translator.wait_until(lambda: HEADING not in desk.translator.text("#own"))


@pytest.mark.slow
def test_a_downloaded_file_put_where_the_page_says_is_in_the_menu(tmp_path, serve, in_chromium):
    server = serve("--data", tmp_path)
    translator = in_chromium(f"/owner?key={owner_key(tmp_path)}", server=server)
    translator.open("/en/translate?language=nl")
    file = tmp_path / "locales/nl/lost-cities.po"
    assert translator.text("[data-folder]") == str(file.parent.parent)
    file.parent.mkdir(parents=True)
    file.write_bytes(translator.download("a[href$='/lost-cities.po']"))
    edit_po(file, "Learn by playing", msgstr="Leer door te spelen")
    assert translator.open(lesson_path(locale="nl")).text("h1") == "Leer door te spelen"
