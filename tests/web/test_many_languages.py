"""A language costs nothing until it is asked for. These tests count files, and time nothing."""

import os

import pytest

from tests.helpers import guide_blocks, lesson_path, visitor_with, write_po
from tutorial.authoring import step_pages
from tutorial.i18n import catalogue, locales
from tutorial.i18n.locales import Locales

CODES = ["ar", "cs", "da", "de", "es", "fi", "fr", "it", "nl", "pl", "sv", "uk"]
BROKEN = 'msgid "Next"\nmsgstr "Weiter {oops}"\n'


def titled(words):
    return f'msgid "Learn by playing"\nmsgstr "{words}"\n'


@pytest.fixture(autouse=True)
def settled_at_once(monkeypatch):
    monkeypatch.setattr("tutorial.changes._COARSEST_CLOCK", -1)


@pytest.fixture
def folder(tmp_path):
    for code in CODES:
        write_po(tmp_path / "languages", code, titled(f"Title in {code}"))
    return tmp_path / "languages"


@pytest.fixture
def read(folder, monkeypatch):
    """The language of each of the user's files that has been parsed."""
    codes, read_po = [], catalogue.read_po

    def counting(path, text):
        if path.is_relative_to(folder):
            codes.append(path.parent.name)
        return read_po(path, text)

    monkeypatch.setattr(catalogue, "read_po", counting)
    return codes


@pytest.fixture
def visitor(tmp_path, folder, read):
    return visitor_with(tmp_path, locales=folder)


def menu(visitor):
    links = visitor.open("/en/").page.select("[hreflang]")
    return {link["hreflang"]: link.get_text() for link in links}


def test_the_menu_names_every_language_and_reads_none(visitor, read):
    names = menu(visitor)
    assert sorted(names) == sorted([*CODES, "ru"])
    assert names["de"] == "Deutsch"
    assert read == []


def test_a_language_is_read_once_when_it_is_first_asked_for(visitor, read):
    assert visitor.open(lesson_path(locale="ar")).text("h1") == "Title in ar"
    assert visitor.open("/ar/").one("html")["dir"] == "rtl"
    assert read == ["ar"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_any_files_header_names_its_language_unread(folder, read, encoding):
    header = '"X-Language-Name: Platt\\n"\n"X-Text-Direction: rtl\\n"\n'
    file = write_po(folder, "de", "", name="teaching", header=header)
    file.write_text(file.read_text(encoding="utf-8"), encoding=encoding)
    language = Locales([folder]).menu["de"]
    assert language.name == "Platt"
    assert language.direction == "rtl"
    assert read == []


def test_an_edit_shows_at_once_in_any_language_and_only_its_file_is_read(visitor, folder, read):
    for code in CODES:
        visitor.open(lesson_path(locale=code))
    for code in reversed(CODES):
        read.clear()
        write_po(folder, code, titled("A longer title than before"))
        assert visitor.open(lesson_path(locale=code)).text("h1") == "A longer title than before"
        assert read == [code]


def test_a_new_language_is_in_the_menu_at_once_though_its_folder_came_first(visitor, folder):
    (folder / "tr").mkdir()
    assert "tr" not in menu(visitor)
    write_po(folder, "tr", "")
    assert menu(visitor)["tr"] == "Türkçe"


def test_a_renamed_language_reaches_other_languages_menus_in_its_turn(visitor, folder):
    write_po(folder, "sv", "", header='"X-Language-Name: Rikssvenska\\n"\n')
    names = [menu(visitor)["sv"] for _ in range(len(CODES) // 2 + 1)]
    assert names[-1] == "Rikssvenska"


def test_a_request_looks_at_a_few_languages_however_many_there_are(visitor, folder, monkeypatch):
    visitor.open("/de/")
    looked_at, stat = set(), os.stat

    def counting(path, **options):
        if str(path).endswith(".po") and str(folder) in str(path):
            looked_at.add(os.path.basename(os.path.dirname(path)))
        return stat(path, **options)

    monkeypatch.setattr(os, "stat", counting)
    visitor.open("/de/")
    assert "de" in looked_at
    assert len(looked_at) <= 3


def test_only_the_latest_languages_stay_in_memory(folder, monkeypatch):
    monkeypatch.setattr(locales, "LANGUAGES_IN_MEMORY", 2)
    found = Locales([folder])
    german = found.catalogues("de")
    assert found.catalogues("de") is german
    for code in ("fr", "it"):
        found.catalogues(code)
    assert found.catalogues("de") is not german


def test_a_fault_is_logged_once_when_its_language_is_read(tmp_path, folder, caplog):
    write_po(folder, "de", BROKEN, name="interface")
    visitor = visitor_with(tmp_path, locales=folder).open("/en/")
    assert "{oops}" not in caplog.text
    visitor.open("/de/")
    assert "interface.po:5: The source has no placeholder {oops}." in caplog.text
    write_po(folder, "de", titled("Another title"))
    visitor.open("/de/")
    assert caplog.text.count("{oops}") == 1


def test_a_file_out_of_place_is_logged_at_start_up(tmp_path, folder, caplog):
    (folder / "loose.po").touch()
    visitor_with(tmp_path, locales=folder)
    assert "loose.po: This file is not read." in caplog.text


def test_the_translate_page_names_a_fault_in_a_language_that_nobody_asked_for(visitor, folder):
    visitor.open("/en/translate")
    write_po(folder, "sv", BROKEN, name="interface")
    assert "sv/interface.po, line 5" in visitor.open("/en/translate").text(".warn")


def test_the_translate_page_reads_each_file_once(visitor, read):
    visitor.open("/en/translate?language=de").open("/en/translate?language=fr")
    assert sorted(read) == CODES


def test_the_translate_page_counts_a_lessons_strings_without_playing_it(tmp_path, monkeypatch):
    (tmp_path / "mine.toml").write_text(guide_blocks("lesson-format.md", "toml")[0], "utf-8")
    played, build_page = set(), step_pages.build_page

    def counting(lesson, address):
        played.add(lesson.id)
        return build_page(lesson, address)

    monkeypatch.setattr(step_pages, "build_page", counting)
    visitor = visitor_with(tmp_path, lessons=tmp_path).open("/en/translate?language=de")
    assert played == set()
    visitor.client.get(visitor.one("[href$='lost-cities-mine.po']")["href"])
    assert played == {"mine"}
