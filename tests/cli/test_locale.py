import re

import polib
import pytest

from tests.helpers import (
    SAVED_AS,
    edit_po,
    lesson_path,
    msgfmt_accepts,
    run,
    visitor_with,
    write_po,
)
from tutorial import paths

TITLE = "Learn by playing"


@pytest.fixture
def folder(tmp_path):
    assert run("locale", "add", "de", "--locales", tmp_path / "languages").exit_code == 0
    return tmp_path / "languages"


def counts(folder, file="de/lost-cities.po"):
    line = re.search(f"{file}.*", run("locale", "status", "--locales", folder).stdout)[0]
    return {kind: int(count) for count, kind in re.findall(r"(\d+) (\w+)", line)}


@pytest.mark.parametrize(
    ("typed", "code", "forms", "name"),
    [
        ("pl", "pl", 3, "Polski"),
        ("pt_br", "pt-BR", 3, "Português (Brasil)"),
        ("ar", "ar", 6, "العربية"),
        ("ja", "ja", 1, "日本語"),
        ("qya", "qya", 2, "Qya"),
    ],
)
def test_a_new_language_is_in_the_menu_with_no_restart(tmp_path, typed, code, forms, name):
    visitor = visitor_with(tmp_path, locales=tmp_path)
    assert run("locale", "add", typed, "--locales", tmp_path).exit_code == 0
    po = polib.pofile(str(tmp_path / code / "lost-cities.po"))
    assert len(po.find("{n} point").msgstr_plural) == forms
    assert visitor.open(lesson_path("deck")).text(f"[hreflang='{code}']") == name
    visitor.follow(f"[hreflang='{code}']")
    assert (visitor.step, visitor.page.html["dir"]) == ("deck", "rtl" if code == "ar" else "ltr")
    assert msgfmt_accepts(tmp_path)


@pytest.mark.parametrize("code", ["../de", "german", "en-XA"])
def test_what_is_no_language_code_is_refused(tmp_path, code):
    result = run("locale", "add", code, "--locales", tmp_path / "languages")
    assert (result.exit_code, "not a language code" in result.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == []


def test_adding_again_under_another_spelling_overwrites_nothing(tmp_path):
    run("locale", "add", "pt-BR", "--locales", tmp_path)
    (tmp_path / "pt-BR").rename(tmp_path / "pt_BR")
    edit_po(tmp_path / "pt_BR/lost-cities.po", TITLE, msgstr="Aprenda jogando")
    assert "already there" in run("locale", "add", "pt-br", "--locales", tmp_path).stdout
    assert [path.name for path in tmp_path.iterdir()] == ["pt_BR"]
    assert counts(tmp_path, "pt-BR/lost-cities.po")["done"] == 1


def test_a_shipped_language_starts_from_its_translations(tmp_path):
    run("locale", "add", "ru", "--locales", tmp_path)
    assert polib.pofile(str(tmp_path / "ru/interface.po")).find("Next").msgstr == "Дальше"


def test_every_command_and_the_page_agree_on_where_a_language_lives(tmp_path):
    home = tmp_path / "data/locales"
    assert f"Wrote {home / 'de/interface.po'}" in run("locale", "add", "de").stdout
    status = run("locale", "status").stdout
    assert f"are in {home}" in status
    assert "de/interface.po" in status
    visitor = visitor_with(tmp_path)
    assert visitor.open("/de/").page.html["lang"] == "de"
    assert visitor.open("/en/translate?code=de").text("[data-folder]") == str(home)


def test_a_visitor_from_elsewhere_is_not_told_the_servers_folders(tmp_path):
    visitor = visitor_with(tmp_path).open("/en/translate?code=de")
    visitor.open("/en/translate?code=de", environ_base={"REMOTE_ADDR": "192.0.2.7"})
    assert str(tmp_path) not in visitor.response.text


def test_english_can_be_reworded(tmp_path):
    run("locale", "add", "en", "--locales", tmp_path)
    edit_po(tmp_path / "en/lost-cities.po", TITLE, msgstr="Play and learn")
    run("locale", "update", "--locales", tmp_path)
    visitor = visitor_with(tmp_path, locales=tmp_path)
    assert visitor.open(lesson_path()).text("h1") == "Play and learn"
    assert "1 in your own words" in run("locale", "status", "--locales", tmp_path).stdout


def test_status_and_update_keep_everyones_work(folder):
    file = folder / "de/lost-cities.po"
    edit_po(
        file, TITLE, msgstr="Spielend lernen", tcomment="Ask about this", flags=["max-length:30"]
    )
    edit_po(file, "Skip the scenery", msgid="Skip all the scenery", msgstr="Überspringen")
    edit_po(file, "Tactics", msgid="A sentence that is gone", msgstr="Weg", comment="")
    edit_po(file, "Why {opponent.score}?", msgstr="Warum?")
    before = counts(folder)
    assert (before["done"], before["outdated"], before["broken"]) == (1, 1, 1)

    assert run("locale", "update", "--locales", folder).exit_code == 0
    po = polib.pofile(str(file))
    kept, reworded = po.find(TITLE), po.find("Skip the scenery")
    assert (kept.msgstr, kept.tcomment, kept.flags) == (
        "Spielend lernen",
        "Ask about this",
        ["max-length:30"],
    )
    assert (reworded.msgstr, reworded.fuzzy) == ("Überspringen", True)
    assert reworded.previous_msgid == "Skip all the scenery"
    assert [(entry.msgid, entry.msgstr) for entry in po.obsolete_entries()] == [
        ("A sentence that is gone", "Weg")
    ]
    assert po.find("Why {opponent.score}?").msgstr == "Warum?"
    assert counts(folder) == before
    assert "Nothing to update" in run("locale", "update", "--locales", folder).stdout
    assert msgfmt_accepts(folder)


def test_a_file_with_an_unreadable_entry_is_named_and_left_alone(folder):
    file = folder / "de/lost-cities.po"
    text = file.read_text(encoding="utf-8").replace(
        f'{TITLE}"\nmsgstr ""', f'{TITLE}"\nmsgstr "Spielend'
    )
    file.write_text(text, encoding="utf-8")
    line = text[: text.index("Spielend")].count("\n") + 1
    place = f"{file}:{line}:"
    for command in (["locale", "update"], ["check"]):
        result = run(*command, "--locales", folder)
        assert (result.exit_code, f"{place} A quotation mark" in result.stderr) == (1, True)
    assert (file.read_text(encoding="utf-8"), counts(folder)["broken"]) == (text, 1)


def test_check_finds_a_form_that_one_name_lacks(folder):
    file = folder / "de/lost-cities.po"
    edit_po(file, "{colour} 2", msgstr="{colour} Zwei | acc: die {colour} Zwei")
    edit_po(file, "{colour} 5", msgstr="{colour} Fünf")
    edit_po(file, "You played the {card}.", msgstr="Du spielst {card:acc}.")
    result = run("check", "--locales", folder)
    assert result.exit_code == 1
    assert re.search(r"lost-cities.po:\d+: “{colour} 5” has no form “acc”", result.stderr)
    assert counts(folder)["broken"] == 1


@pytest.mark.parametrize("form", [*SAVED_AS, "declared"])
@pytest.mark.slow
def test_a_catalogue_as_editors_save_it_gives_the_same_pages(tmp_path, form):
    def pages(save, folder):
        (folder / "uk").mkdir(parents=True)
        for file in (paths.LOCALES / "ru").glob("*.po"):
            text = file.read_text(encoding="utf-8").encode("cp1251", "replace").decode("cp1251")
            (folder / "uk" / file.name).write_bytes(save(text))
        visitor = visitor_with(tmp_path, locales=folder)
        return [
            visitor.open(lesson_path(step, "uk")).response.text for step in ("start", "the-sum")
        ]

    save = SAVED_AS.get(form, lambda text: text.replace("UTF-8", "windows-1251").encode("cp1251"))
    clean = pages(str.encode, tmp_path / "clean")
    assert "Учимся играя" in clean[0]
    assert pages(save, tmp_path / "saved") == clean


def test_a_copys_translations_are_not_credited_to_the_empty_file(folder):
    copy = folder / "de/lost-cities (1).po"
    copy.write_bytes((folder / "de/lost-cities.po").read_bytes())
    edit_po(copy, TITLE, msgstr="Spielend lernen")
    assert counts(folder)["done"] == 0


def test_an_update_that_moves_a_string_names_each_file_once(tmp_path):
    write_po(tmp_path, "de", f'msgid "{TITLE}"\nmsgstr "Spielend lernen"\n', name="interface")
    said = run("locale", "update", "--locales", tmp_path).stdout.splitlines()
    assert said.count(f"Wrote {tmp_path / 'de/interface.po'}") == 1
