"""Somebody translated the first release. Since then its strings have been reworded and moved."""

import shutil

import polib
import pytest

from tests.authoring.released import FOLDER, current, released
from tests.helpers import Visitor, lesson_path, msgfmt_accepts, run, visitor_with, write_po
from tutorial import paths
from tutorial.authoring.language_files import LanguageFiles
from tutorial.authoring.strings import find_strings
from tutorial.core.message import Message
from tutorial.games import GAMES
from tutorial.i18n.blanks import blank_names
from tutorial.i18n.locales import Locales
from tutorial.i18n.packages import rewordings
from tutorial.i18n.translator import Translator
from tutorial.settings import Settings
from tutorial.web.app import create_app
from tutorial.web.studio.workbench import add_workbench


@pytest.fixture
def folder(tmp_path):
    """The released Russian, as a user's Belarusian: nothing that we ship can stand in for it."""
    shutil.copytree(FOLDER, tmp_path / "languages/be")
    return tmp_path / "languages"


@pytest.fixture(scope="module")
def kept(lesson_index):
    """Today's strings that had a translation in the release, under some wording."""
    old = released()
    wordings = {key: (key, *rewordings().get(key, ())) for key in current(lesson_index)}
    return [
        source for key, source in current(lesson_index).items() if old.keys() & set(wordings[key])
    ]


@pytest.fixture(scope="module")
def reworded(lesson_index):
    """A text of the first walkthrough that was reworded."""
    sources = find_strings(lesson_index).catalogues["lost-cities"].values()
    return next(s for s in sources if s.message.key in rewordings() and "explanation" in s.where)


def shown(folder, sources):
    locales = Locales([paths.LOCALES, folder])
    found = {s.message.key: locales.find("be", s.message, s.game) for s in sources}
    return {key: translation and translation.plurals for key, translation in found.items()}


def test_each_rewording_leads_from_a_released_string_to_a_current_one(lesson_index):
    old, new = released(), current(lesson_index)
    pairs = [(was, now) for now, earlier in rewordings().items() for was in earlier]
    assert [was for was, _ in pairs if was not in old] == []
    assert [now for _, now in pairs if now not in new] == []
    lost = [now for was, now in pairs if set(blank_names(was[1])) - new[now].message.values.keys()]
    assert lost == []


@pytest.mark.slow
def test_the_released_files_pass_the_check(folder):
    assert run("check", "--locales", folder).stderr == ""


def test_they_count_as_done_with_no_action(folder, lesson_index, kept):
    files = LanguageFiles(find_strings(lesson_index), Locales([paths.LOCALES, folder]), "be")
    assert [s.message.text for s in kept if files.status(s) != "done"] == []
    assert "still in use" in run("locale", "status", "--locales", folder).stdout


def test_a_page_shows_the_translation_of_the_released_wording(folder, tmp_path, reworded):
    visitor = visitor_with(tmp_path, locales=folder).open(f"/be/{reworded.page}")
    assert visitor.page.select("#explanation > [lang=en]") == []


def test_an_update_keeps_them_in_use_and_shows_what_changed(folder, kept, reworded):
    before = shown(folder, kept)
    assert run("locale", "update", "--locales", folder).exit_code == 0
    assert shown(folder, kept) == before
    entry = polib.pofile(str(folder / "be/lost-cities.po")).find(reworded.message.text)
    assert not entry.fuzzy
    assert (None, entry.previous_msgid) in rewordings()[reworded.message.key]
    assert "still in use" in entry.comment
    assert "Nothing to update" in run("locale", "update", "--locales", folder).stdout
    assert msgfmt_accepts(folder)


def test_each_downloaded_file_can_replace_its_old_one_alone(folder, tmp_path, lesson_index, kept):
    before = shown(folder, kept)
    files = LanguageFiles(find_strings(lesson_index), Locales([paths.LOCALES, folder]), "be")
    for name in files.catalogues:
        (folder / f"be/{name}.po").write_bytes(files.content(name))
        assert shown(folder, kept) == before, name


def test_the_workbench_shows_the_change_until_the_string_is_saved(folder, tmp_path, kept, reworded):
    before = shown(folder, kept)
    app = create_app(GAMES, Settings(tmp_path / "data", locales=folder))
    add_workbench(app, "be")
    bench = Visitor(app).open(f"/en/workbench/lost-cities.{reworded.page.rpartition('/')[2]}")
    row = f"#{reworded.id}"
    assert bench.text(f"{row} .standing") == "Done"
    assert "still in use" in bench.text(f"{row} .result")
    bench.click(f"{row} button", text=bench.one(f"{row} textarea").get_text())
    assert "still in use" not in bench.text(f"{row} .result")
    assert shown(folder, kept) == before


MOVED = 'msgid "Next"\nmsgstr "Weiter"\n'  # It lies in interface.po today.


def next_in_german(folder):
    return Translator(Locales([paths.LOCALES, folder]), "de").plain(Message("Next"))


def test_an_update_takes_a_moved_string_to_its_new_file(tmp_path):
    old = write_po(tmp_path, "de", MOVED, name="teaching")
    assert next_in_german(tmp_path) == "Weiter"
    run("locale", "update", "--locales", tmp_path)
    assert polib.pofile(str(tmp_path / "de/interface.po")).find("Next").msgstr == "Weiter"
    assert "Weiter" not in old.read_text(encoding="utf-8")


def test_the_old_file_keeps_a_moved_string_until_the_new_one_has_it(tmp_path, lesson_index):
    write_po(tmp_path, "de", MOVED, name="teaching")
    LanguageFiles(find_strings(lesson_index), Locales([paths.LOCALES, tmp_path]), "de").write(
        "teaching", tmp_path
    )
    assert next_in_german(tmp_path) == "Weiter"


def test_the_new_file_wins_over_the_old(tmp_path):
    write_po(tmp_path, "de", MOVED, name="authoring")
    write_po(tmp_path, "de", MOVED.replace("Weiter", "Vorwärts"), name="interface")
    assert next_in_german(tmp_path) == "Vorwärts"


def test_a_users_moved_string_still_wins_over_ours(tmp_path):
    write_po(tmp_path, "ru", MOVED.replace("Weiter", "Вперёд"), name="teaching")
    run("locale", "update", "--locales", tmp_path)
    visitor = visitor_with(tmp_path, locales=tmp_path).open(lesson_path(locale="ru"))
    assert visitor.text("[data-advance]").startswith("Вперёд")
