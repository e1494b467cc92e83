"""The catalogues that we ship. After changing any wording: `make generated`."""

import re
from functools import cache

import pytest

from tests.helpers import msgfmt_accepts, run
from tutorial import paths
from tutorial.authoring.language_files import LanguageFiles
from tutorial.authoring.notes import uses_term
from tutorial.authoring.strings import find_strings
from tutorial.i18n.blanks import blank_names


@pytest.fixture(scope="module")
def russian(lesson_index, locales):
    return LanguageFiles(find_strings(lesson_index), locales, "ru")


@pytest.fixture(scope="module")
def russian_po(russian):
    return {name: russian.po(name) for name in russian.catalogues}


def test_no_russian_string_is_missing_or_stale(russian, russian_po):
    sources = (source for sources in russian.catalogues.values() for source in sources)
    assert [s.message.text for s in sources if russian.status(s) != "done"] == []
    assert [e.msgid for po in russian_po.values() for e in po.obsolete_entries()] == []


@pytest.mark.parametrize("code", ["en", "ru"])
def test_the_files_are_up_to_date(lesson_index, locales, code):
    files = (paths.LOCALES / code).glob("*.po")
    updated = LanguageFiles(find_strings(lesson_index), locales, code)
    assert {path.stem: path.read_text(encoding="utf-8") for path in files} == {
        name: str(updated.po(name)) for name in updated.catalogues
    }


def test_check_passes():
    result = run("check")
    assert (result.exit_code, result.stderr) == (0, "")


def test_gettext_accepts_them():
    assert msgfmt_accepts(paths.LOCALES)


def test_every_string_says_where_it_is_and_what_its_placeholders_hold(russian_po, visitor):
    addresses = set()
    for name, po in russian_po.items():
        for entry in po:
            for blank in blank_names(entry.msgid):
                assert re.search(rf"^{{{blank}}}: \w.+\. Here: \S", entry.comment, re.M), entry
            if name != "authoring":
                addresses.add(re.search(r": (/ru/\S*)", entry.comment)[1])
    fresh = visitor.client.application.test_client(use_cookies=False)
    statuses = {a: fresh.get(a, follow_redirects=True).status_code for a in addresses}
    assert {address for address in addresses if statuses[address] != 200} == {"/ru/no-such-page"}
    assert "wager: a handshake card" in russian_po["lost-cities"].header


@pytest.mark.slow
def test_a_lessons_string_is_on_the_page_that_its_note_names(russian, visitor):
    text_at = cache(lambda address: visitor.open(f"/en/{address}").text("body"))
    notes = russian.strings.notes
    for section in (section for section in russian.strings.sections if section.step):
        for source in (*section.strings, *notes.replies(section)):
            address = notes.on(source).address
            page, message = text_at(address), source.message
            forms = (message.text, getattr(message, "plural", message.text))
            longest = (max(re.split(r"\{.*?\}|\*\*|\n|\d\. ", form), key=len) for form in forms)
            assert any(part.strip() in page for part in longest), address


def test_only_plain_placeholders_are_flagged_for_gettext(russian_po):
    flagged = {
        e.msgid for po in russian_po.values() for e in po if "python-brace-format" in e.flags
    }
    assert "The answer is {answer}." in flagged
    assert flagged.isdisjoint({"You played the {card}.", "It is {you.score}", "{colour} 2"})


def test_a_term_is_explained_once_in_a_file_and_only_in_its_game_sense(russian_po):
    notes = [entry.comment for entry in russian_po["lost-cities"]]
    assert sum("“wager” is" in note for note in notes) == 1
    assert not uses_term("Turn back early", "turn", "one player's go")
    assert uses_term("It is your **turn**.", "turn", "one player's go")
