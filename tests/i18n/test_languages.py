"""Folders, codes and grammar as translators really have them."""

import pytest

from tests.helpers import ROOT, lesson_path, run, visitor_with, write_po
from tutorial import paths
from tutorial.core.message import Message, Name, Plural
from tutorial.i18n.codes import best_match, tidy_code
from tutorial.i18n.locales import Locales
from tutorial.i18n.packages import part_of
from tutorial.i18n.translator import Translator, describe, in_english

LANGUAGES = ROOT / "tests/data/languages"
TITLE = 'msgid "Learn by playing"\nmsgstr "Навчайся"\n'


def say(code, message):
    return Translator(Locales([LANGUAGES]), code).plain(message)


def points(n):
    return Plural("{n} point", "{n} points", n)


def test_they_all_load_without_a_fault():
    assert Locales([LANGUAGES]).faults == []


@pytest.mark.parametrize(
    ("code", "title"), [("sr-Latn", "Uči kroz igru"), ("nl", "Leer door te spelen")]
)
def test_gettexts_own_folder_names_are_read(code, title):
    assert say(code, Message("Learn by playing")) == title


def test_an_update_writes_into_lc_messages(tmp_path):
    write_po(tmp_path, "nl/LC_MESSAGES", TITLE)
    run("locale", "update", "--locales", tmp_path)
    assert {file.parent for file in tmp_path.rglob("*.po")} == {tmp_path / "nl/LC_MESSAGES"}


@pytest.mark.parametrize(
    ("written", "code"),
    [("iw", "he"), ("rus", "ru"), ("de_DE.UTF-8", "de-DE"), ("ca@valencia", "ca-valencia")],
)
def test_a_code_has_one_standard_form(written, code):
    assert tidy_code(written) == code


@pytest.mark.parametrize(
    ("file", "advice"),
    [
        ("lost-cities.po", "belongs in a folder"),
        ("download/uk/lost-cities.po", "belongs in a folder"),
        ("Ukrainian/lost-cities.po", "is “uk”"),
        ("ua/lost-cities.po", "is “uk”"),
        ("uk/lost-cities.po.txt", "must end in “.po”"),
        ("uk/lost-cities (1).po", "lost-cities (1).po: No catalogue has this name"),
    ],
)
def test_a_file_out_of_place_is_named(tmp_path, file, advice):
    (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / file).write_text(TITLE, encoding="utf-8")
    (fault,) = Locales([tmp_path]).faults
    assert advice in describe(fault)


def test_a_second_folder_for_one_language_is_named(tmp_path):
    write_po(tmp_path, "pt-BR", TITLE)
    twin = write_po(tmp_path, "pt_BR", TITLE)
    assert [fault.file for fault in Locales([tmp_path]).faults] == [str(twin)]


@pytest.mark.parametrize(("typed", "meant"), [("ua", "uk"), ("jp", "ja"), ("German", "de")])
def test_a_country_or_a_name_is_answered_with_the_code(tmp_path, typed, meant):
    assert f"is “{meant}”" in run("locale", "add", typed, "--locales", tmp_path).stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("wishes", "match"),
    [
        ("zh-TW", "zh-Hant"),
        ("zh-HK", "zh-Hant"),
        ("zh", "zh-Hans"),
        ("iw", "he"),
        ("no", "nb"),
        ("pt-PT en", "pt-BR"),
        ("nn en", "en"),
        ("nn", "nb"),
        ("uk", None),
        ("* x", None),
    ],
)
def test_wishes_are_matched_as_cldr_does(wishes, match):
    offered = ["en", "he", "nb", "pt-BR", "ru", "zh-Hans", "zh-Hant"]
    assert best_match(wishes.split(), offered) == match


def test_the_other_script_is_better_than_nothing():
    assert best_match(["zh-TW"], ["en", "zh-Hans"]) == "zh-Hans"


def test_a_browser_in_taiwan_gets_traditional_characters(tmp_path):
    client = visitor_with(tmp_path, locales=LANGUAGES).client
    assert client.get("/", headers={"Accept-Language": "zh-TW"}).location == "/zh-Hant/"


def test_plural_forms_that_no_count_takes_are_not_needed():
    assert [say("es", points(n)) for n in (1, 20)] == ["1 punto", "20 puntos"]
    assert say("uk", points(20)) == "20 балів"


def test_an_update_keeps_two_spanish_forms_in_use(tmp_path):
    write_po(tmp_path, "es", "").write_bytes((LANGUAGES / "es/lost-cities.po").read_bytes())
    run("locale", "update", "--locales", tmp_path)
    assert Translator(Locales([tmp_path]), "es").plain(points(20)) == "20 puntos"


def test_a_number_in_words_keeps_its_minus(tmp_path):
    forms = ["נקודה אחת", "שתי נקודות", "{n} נקודות"]
    body = "".join(f'msgstr[{index}] "{form}"\n' for index, form in enumerate(forms))
    write_po(tmp_path, "he", f'msgid "{{n}} point"\nmsgid_plural "{{n}} points"\n{body}')
    hebrew = Translator(Locales([tmp_path]), "he")
    assert hebrew.html(points(2)) == "שתי נקודות"
    assert hebrew.html(points(-2)) == '<bdi dir="ltr">−2</bdi> נקודות'


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**捨てます。**同じ色", "<strong>捨てます。</strong>同じ色"),
        ("これは*「大事」*です", "これは<em>「大事」</em>です"),
        ("Spieler*innen und ein*e Archäolog*in", "Spieler*innen und ein*e Archäolog*in"),
        ("**Spieler*innen** und *alle*", "<strong>Spieler*innen</strong> und <em>alle</em>"),
        ("(**Tipp:**Text)", "(<strong>Tipp:</strong>Text)"),
        ("2 * 3 \\*a\\*", "2 * 3 *a*"),
    ],
)
def test_stars_mean_what_the_writer_meant(text, html):
    assert Translator(Locales(), "en").html(Message(text)) == html


def test_a_turkish_capital_keeps_its_dot():
    wager = Name("card", "{colour} wager", colour=Name("colour", "green"))
    text = "Colours never mix: the {card} belongs in the {place}."
    assert say("tr", Message(text, card=wager, place="X")).startswith("İddia kartı")
    assert in_english(Message("{Word}", word="iddia")) == "Iddia"


def you(word):
    return f'msgid "You"\nmsgstr "{word}"\n'


def test_a_games_own_file_wins_on_its_pages(tmp_path):
    write_po(tmp_path, "de", you("Du"), name="lost-cities")
    write_po(tmp_path, "de", you("Ihr"), name="castles")
    write_po(tmp_path, "de", you("Alt"), name="lost-cities (1)")
    visitor = visitor_with(tmp_path, locales=tmp_path)
    words = set(visitor.open(lesson_path("deck", "de")).page.stripped_strings)
    assert words & {"Du", "Ihr", "Alt"} == {"Du"}
    assert Translator(Locales([tmp_path]), "de", "castles").plain(Message("You")) == "Ihr"


def test_a_stray_file_fills_a_gap_but_never_wins(tmp_path):
    write_po(tmp_path, "ru", 'msgid "Next"\nmsgstr "Старое"\n' + TITLE.replace("Learn", "X"), "old")
    russian = Translator(Locales([paths.LOCALES, tmp_path]), "ru")
    assert russian.plain(Message("Next")) == "Дальше"
    assert russian.plain(Message("X by playing")) == "Навчайся"


@pytest.mark.parametrize(
    ("file", "catalogue"),
    [
        (paths.PACKAGE / "classroom/new/module.py", "teaching"),
        (paths.PACKAGE / "games/castles/new.py", "castles"),
        (paths.PACKAGE / "games/lost_cities/coach/new.py", "lost-cities-practice"),
        (paths.TEMPLATES / "play/new_page.html", "playing"),
        (paths.PACKAGE / "new_package/new.py", "interface"),
    ],
)
def test_a_new_file_needs_no_registration(file, catalogue):
    assert part_of(file).catalogue == catalogue
