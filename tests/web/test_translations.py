"""Pages under unfinished and hostile translations, and the page that hands the files out."""

import polib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import edit_po, lesson_path, msgfmt_accepts, run, visitor_with
from tutorial import paths

PAGES = [
    "/de/",
    "/de/translate?language=fr",
    *(
        lesson_path(step, "de")
        for step in (
            "start",
            "finish",
            "play-red-4?press=you.hand.RW",
            "guess-the-score?answer=-98",
        )
    ),
]


@pytest.fixture
def visitor(tmp_path):
    run("locale", "add", "de", "--locales", tmp_path)
    return visitor_with(tmp_path, locales=tmp_path)


def test_a_partial_translation_is_usable_marked_and_says_so(visitor, tmp_path):
    edit_po(tmp_path / "de/lost-cities.po", "Learn by playing", msgstr="Spielend lernen")
    visitor.open(lesson_path(locale="de"))
    assert (visitor.text("h1"), visitor.page.select("h1 [lang]")) == ("Spielend lernen", [])
    assert visitor.one("#explanation > div")["lang"] == "en"
    assert "only partly translated" in visitor.text(".unfinished")
    assert "only partly translated" in visitor.open("/de/").text(".game:first-of-type article")
    assert visitor.open(lesson_path(locale="ru")).page.select(".unfinished") == []


def test_two_files_give_a_whole_walkthrough(tmp_path):
    (tmp_path / "uk").mkdir()
    for name in ("interface.po", "lost-cities.po"):
        (tmp_path / "uk" / name).write_bytes((paths.LOCALES / "ru" / name).read_bytes())
    visitor = visitor_with(tmp_path, locales=tmp_path)
    assert visitor.open("/uk/").page.select(".game:first-of-type [lang]") == []
    for _ in visitor.walk(lesson_path(locale="uk")):
        assert visitor.page.select("main [lang], .unfinished") == []


@pytest.mark.parametrize(
    "added",
    [
        "<script>x</script>",
        '"><img src=x onerror=x>',
        "{0.__class__}",
        "100% %s",
        "{",
        "}",
        "{{ 7*7 }}",
    ],
)
@pytest.mark.slow
def test_nothing_in_a_translation_runs_or_breaks_a_page(visitor, tmp_path, added):
    def tags():
        return [[tag.name for tag in visitor.open(url).page.select("script, img")] for url in PAGES]

    clean = tags()
    for file in (tmp_path / "de").iterdir():
        po = polib.pofile(str(file))
        for entry in po:
            entry.msgstr = "" if entry.msgid_plural else f"{entry.msgid} {added}"
            entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, f"{entry.msgid} {added}")
        po.metadata["X-Language-Name"] = added
        po.save()
    assert tags() == clean
    shown = visitor.open(lesson_path(locale="de")).text("h1")
    assert shown == (
        "Learn by playing" if "{" in added or "}" in added else f"Learn by playing {added}"
    )


PIECES = [
    "msgid ",
    "msgstr ",
    "msgstr[0] ",
    "msgid_plural ",
    "msgctxt ",
    '"',
    '""',
    '"Next"',
    '"{n}"',
    "\\",
    "\n",
    "\n",
    "#",
    "#~ ",
    "#| ",
    "#, ",
    "\0",
    "|",
    '"Plural-Forms: nplurals=1; plural=n/0;"',
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join).map(str.encode) | st.binary())
def test_no_file_at_all_breaks_a_page(visitor, tmp_path, data):
    (tmp_path / "de/interface.po").write_bytes(data)
    assert visitor.open(lesson_path(locale="de")).step == "start"


def test_the_translate_page_hands_out_ready_files(visitor, tmp_path):
    visitor.open("/en/").follow("footer a[href$=translate]").open("/en/translate?language=cs&code=")
    links = {link.get_text(): link["href"] for link in visitor.page.select("a.primary[download]")}
    assert list(links) == ["interface.po", "lost-cities.po"]
    run("locale", "add", "cs", "--locales", tmp_path / "added")
    for name, url in links.items():
        response = visitor.client.get(url)
        assert response.headers["Content-Disposition"] == f"attachment; filename={name}"
        assert response.data == (tmp_path / "added/cs" / name).read_bytes()
    assert msgfmt_accepts(tmp_path / "added")


def test_it_names_what_is_no_language_and_serves_no_other_file(visitor):
    assert "“<de>”" in visitor.open("/en/translate?code=<de>", 422).text("[role=alert]")
    for rest in ("de/secret.po", "../interface.po", "en-XA/interface.po"):
        visitor.open(f"/en/translate/{rest}", 404)


def test_made_up_languages_are_kept_out_of_the_menu(visitor):
    assert visitor.client.get("/", headers={"Accept-Language": "ar"}).location == "/en/"
    menu = {link["hreflang"] for link in visitor.open("/en/").page.select("[hreflang]")}
    assert menu == {"de", "ru"}


def test_the_longer_one_is_40_percent_longer(visitor):
    english, longer = (len(visitor.open(f"/{code}/").text("main")) for code in ("en", "en-XA"))
    assert 1.35 < longer / english < 1.45


def test_a_file_with_an_unreadable_entry_is_handed_out_whole(visitor, tmp_path):
    file = tmp_path / "de/interface.po"
    file.write_bytes(damaged := file.read_bytes() + b'\nmsgid "x"\nmsgstr "precious\n')
    assert visitor.client.get("/en/translate/de/interface.po").data == damaged


def test_the_translate_page_begins_with_a_fault_and_its_whole_path(tmp_path):
    (tmp_path / "fr/fr").mkdir(parents=True)
    (tmp_path / "fr/fr/interface.po").touch()
    visitor = visitor_with(tmp_path, locales=tmp_path).open("/en/translate?language=fr")
    assert visitor.text("h1 + h2 + .warn b") == "fr/fr/interface.po:"
