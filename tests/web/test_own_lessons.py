import polib
import pytest

from tests.helpers import ROOT, edit_po, guide_blocks, is_russian, lesson_path, run, visitor_with

ENGLISH = guide_blocks("lesson-format.md", "toml")[0]
RUSSIAN = guide_blocks("lesson-format.ru.md", "toml")[0]
DRILL = (ROOT / "tutorial/games/lost_cities/lessons/drill.toml").read_text(encoding="utf-8")


@pytest.fixture
def visitor(tmp_path):
    return visitor_with(tmp_path, lessons=tmp_path, locales=tmp_path)


def write(tmp_path, text, name="mine"):
    (tmp_path / f"{name}.toml").write_text(text, encoding="utf-8")


def test_a_lesson_appears_changes_and_goes_with_no_restart(visitor, tmp_path):
    write(tmp_path, ENGLISH, "My lesson (2)")
    visitor.open("/en/").follow(".own-lesson .primary:not([hidden])")
    assert visitor.response.request.path == lesson_path("hand", lesson="My-lesson-2")
    write(tmp_path, ENGLISH.replace("Three yellow", "Three golden"), "My lesson (2)")
    assert visitor.open(lesson_path(lesson="My-lesson-2")).text("h1") == "Three golden cards"
    (tmp_path / "My lesson (2).toml").unlink()
    visitor.open(lesson_path(lesson="My-lesson-2"), 404)


def test_a_fault_is_shown_on_the_page_in_the_authors_language(visitor, tmp_path):
    write(tmp_path, RUSSIAN.replace("is = -17", "is = -3"))
    fault = visitor.open(lesson_path("ход", "ru", "mine"), 422).text(".warn")
    assert fault.startswith("mine.toml, шаг «вопрос»: В уроке сказано")
    assert visitor.open("/ru/").text(".faults .warn") == fault
    assert str(tmp_path) not in visitor.response.text
    assert visitor.open(lesson_path()).step == "start"


@pytest.mark.parametrize(
    ("name", "cause"), [("rules", "Rename the file"), ("mine!", "same address")]
)
def test_a_name_that_cannot_be_an_address(tmp_path, name, cause):
    write(tmp_path, ENGLISH)
    write(tmp_path, ENGLISH, name)
    assert cause in run("check", "--lessons", tmp_path).stderr


def test_an_own_lesson_wins_without_making_our_translations_obsolete(visitor, tmp_path):
    write(tmp_path, ENGLISH, "walkthrough")
    assert visitor.open(lesson_path()).text("h1") == "Three yellow cards"
    run("locale", "add", "ru", "--locales", tmp_path, "--lessons", tmp_path)
    assert "#~" not in (tmp_path / "ru/lost-cities.po").read_text(encoding="utf-8")


def test_a_russian_lesson_needs_no_english_and_can_be_translated_into_it(visitor, tmp_path):
    write(tmp_path, RUSSIAN, "терпение")
    visitor.open(lesson_path("", "ru", "терпение"))
    assert visitor.text("#explanation") == "Вместе они дают 22 очка, а экспедиция стоит 20."
    assert is_russian(visitor.text("main"))
    assert visitor.page.select(".unfinished") == []

    visitor.follow("[hreflang=en]")
    assert (visitor.one("h1 span")["lang"], len(visitor.page.select(".unfinished"))) == ("ru", 1)
    run("locale", "add", "en", "--locales", tmp_path, "--lessons", tmp_path)
    file = tmp_path / "en/lost-cities-терпение.po"
    edit_po(file, "Три жёлтые карты", msgstr="Three cards")
    run("locale", "update", "--locales", tmp_path)  # Without its lesson, the file is left alone.
    assert visitor.open(lesson_path("", "en", "терпение")).text("h1") == "Three cards"


def test_a_rewritten_text_keeps_its_translation_as_fuzzy(tmp_path):
    flags = ("--locales", tmp_path, "--lessons", tmp_path)
    write(tmp_path, ENGLISH)
    run("locale", "add", "de", *flags)
    edit_po(tmp_path / "de/lost-cities-mine.po", "Three yellow cards", msgstr="Drei Karten")
    write(tmp_path, ENGLISH.replace("Three yellow cards", "Look!"))
    run("locale", "update", *flags)
    entry = polib.pofile(str(tmp_path / "de/lost-cities-mine.po")).find("Look!")
    assert (entry.msgstr, entry.fuzzy) == ("Drei Karten", True)


@pytest.mark.parametrize(("extra", "offered"), [("", True), ('piles = "B5"', False)])
def test_only_a_whole_deal_can_be_played_on(visitor, tmp_path, extra, offered):
    write(tmp_path, ENGLISH.replace("[setup]", f"[setup]\n{extra}"))
    buttons = visitor.open(lesson_path("end", lesson="mine")).page.select("[name=lesson]")
    assert [visitor.click(button).value("you.score") for button in buttons] == [-17] * offered


def test_a_broken_lesson_leaves_another_games_lesson_of_that_name_open(visitor, tmp_path):
    write(tmp_path, 'format = 1\ngame = "castles"\ntitle "No equals sign"', "test")
    visitor.open("/en/castles/test/", 422)
    visitor.open("/en/lost-cities/test/", 200)


def test_a_drill_that_is_a_test_keeps_its_seed_while_a_rule_is_gone_over(visitor, tmp_path):
    write(tmp_path, DRILL.replace("drill = 5", "drill = 1\ntest = true"))
    visitor.open(lesson_path("?seed=7", lesson="mine")).answer("999")
    visitor.click(".reveal").click("[data-advance]").follow(".result a")
    assert "seed=7" in visitor.one("[data-advance]")["href"]
