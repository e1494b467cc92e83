"""A game from another package is translated like ours, and its strings stay out of our files."""

import shutil

import polib
import pytest

from tests.games.outside import installed
from tests.helpers import ROOT, Visitor, edit_po, run
from tutorial import paths
from tutorial.authoring.strings import find_strings
from tutorial.lessons.index import LessonIndex
from tutorial.settings import Settings
from tutorial.web.app import create_app
from tutorial.web.studio.workbench import add_workbench

HOME_TITLE = ".game:last-of-type h2"


@pytest.fixture
def package(tmp_path):
    """A copy of Nim with no translations, and with a heading of its own for its board's strings."""
    skipped = shutil.ignore_patterns("locales", "__pycache__")
    copy = tmp_path / "site/copied_nim"
    shutil.copytree(ROOT / "examples/nim/firstturn_nim", copy, ignore=skipped)
    for module in copy.glob("*.py"):
        module.write_bytes(module.read_bytes().replace(b"firstturn_nim", b"copied_nim"))
    part = 'catalogue = "nim"\ntitle = "The matches"\ntemplates = ["board.html"]\n'
    (copy / "catalogue.toml").write_text(f"[[part]]\n{part}")
    return copy


@pytest.fixture
def games(package):
    with installed(package.parent, nim="copied_nim.nim:Nim") as found:
        yield found


def texts(games):
    catalogues = find_strings(LessonIndex(games)).catalogues
    return {name: {text for _, text in strings} for name, strings in catalogues.items()}


def test_its_code_templates_and_lessons_give_their_strings_to_its_own_catalogue(games):
    found = texts(games)["nim"]
    assert "Select a match." in found
    assert "“{text}” is not a move such as top.3." in found
    assert "An empty place" in found
    assert "The matches" in found
    assert LessonIndex(games).lessons["nim", "walkthrough"].title.text in found


def test_our_catalogues_are_as_they_are_without_it(games):
    ours = {name: found for name, found in texts(games).items() if not name.startswith("nim")}
    assert ours == {
        file.stem: {entry.msgid for entry in polib.pofile(str(file))}
        for file in (paths.LOCALES / "en").glob("*.po")
    }


def test_a_text_with_a_stray_brace_costs_only_itself(games, package):
    (package / "slip.py").write_text('Message("Take {count"), Message("Take one")')
    found = texts(games)["nim"]
    assert "Take one" in found
    assert "Take {count" not in found


def test_a_game_that_counts_nothing_offers_no_nouns(games, tmp_path):
    run("locale", "add", "de", "--locales", tmp_path)
    assert "one of ." not in (tmp_path / "de/nim.po").read_text(encoding="utf-8")


def test_its_maker_ships_a_language_and_a_user_rewords_it(games, package, tmp_path):
    run("locale", "add", "de", "--locales", package / "locales")
    assert all(file.name.startswith("nim") for file in (package / "locales/de").iterdir())
    edit_po(package / "locales/de/nim.po", "Nim", msgstr="Nimm")
    visitor = Visitor(create_app(games, Settings(tmp_path / "data", locales=tmp_path / "own")))
    assert visitor.open("/en/").text("[hreflang=de]") == "Deutsch"
    assert visitor.open("/de/").text(HOME_TITLE) == "Nimm"

    run("locale", "add", "de", "--locales", tmp_path / "own")
    assert polib.pofile(str(tmp_path / "own/de/nim.po")).find("Nim").msgstr == "Nimm"
    edit_po(tmp_path / "own/de/nim.po", "Nim", msgstr="Streichhölzer")
    assert visitor.open("/de/").text(HOME_TITLE) == "Streichhölzer"


def test_check_names_a_fault_in_the_files_that_it_ships(games, package):
    run("locale", "add", "de", "--locales", package / "locales")
    edit_po(package / "locales/de/nim.po", "Nim", msgstr="{Nimm}")
    assert str(package / "locales/de/nim.po") in run("check").stderr


def test_the_translate_page_hands_out_its_file(games, tmp_path):
    visitor = Visitor(create_app(games, Settings(tmp_path / "data")))
    link = visitor.open("/en/translate?language=fr").one("[href$='/nim.po']")
    assert 'msgid "Select a match."' in visitor.client.get(link["href"]).text


def test_a_workbench_on_its_own_folder_offers_its_strings_alone(games, package, tmp_path):
    app = create_app(games, Settings(tmp_path / "data", locales=package / "locales"))
    add_workbench(app, "de")
    visitor = Visitor(app).open("/")
    pages = [link["href"] for link in visitor.page.select("#sheets a:not(.play)")]
    assert pages
    assert all("/workbench/nim" in page for page in pages)
    visitor.click(visitor.page.select(".string button")[0], text="Nimm eins")
    assert "Nimm eins" in (package / "locales/de/nim.po").read_text(encoding="utf-8")
