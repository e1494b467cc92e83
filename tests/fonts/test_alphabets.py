"""The fonts have the letters of each language. The alphabets beside this file are CLDR 48's."""

import re
from functools import cache
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from tests.helpers import visitor_with, write_po
from tutorial import paths
from tutorial.authoring.targets import known_targets
from tutorial.i18n.language import Language
from tutorial.web.export.fonts import UsedLetters, letters_in

FONTS = paths.STATIC / "fonts"
SCRIPTS = ("latin", "cyrillic")
NOT_COVERED = {"cu"}  # Church Slavic: Alegreya lacks its old letters, and we cut Noto's out.
# CLDR 48 gives no Latin or Cyrillic letters for these, so they go unchecked.
NO_ALPHABET_IN_CLDR = {"ady", "cch", "kaj", "kbd", "kcg", "la", "sid", "sus", "trv"}


def alphabets(script):
    lines = Path(__file__).with_name(f"{script}.txt").read_text(encoding="utf-8").splitlines()
    return {code: set(small + small.upper()) for code, small in map(str.split, lines)}


def sheet(script):
    return (FONTS / f"{script}.css").read_text(encoding="utf-8")


@cache
def drawn(script, font):
    """The letters that the file has, and that its rule lets a browser take from it."""
    name = f"{font}-any-{script}.woff2"
    declared = re.search(rf"url\({name}\);\s*unicode-range:(.*?);", sheet(script), re.S)[1]
    with TTFont(FONTS / name) as file:
        return letters_in(declared) & set(map(chr, file.getBestCmap()))


def lacking(script, font):
    return {code for code, letters in alphabets(script).items() if letters - drawn(script, font)}


def test_we_know_the_alphabet_of_each_language_on_offer():
    offered = {code for reader in ("en", "ru") for code, _ in known_targets(reader)}
    unknown = {
        code
        for code in offered
        if (script := Language.of(code, {}).alphabet) and code not in alphabets(script)
    }
    assert unknown == NO_ALPHABET_IN_CLDR


@pytest.mark.parametrize("font", ["noto-sans-400", "noto-sans-700"])
def test_the_sans_has_every_alphabet(font):
    assert lacking("latin", font) | lacking("cyrillic", font) == NOT_COVERED


@pytest.mark.parametrize("script", SCRIPTS)
def test_headings_are_in_the_sans_just_where_alegreya_lacks_a_letter(script):
    in_the_sans = re.findall(r":lang\((\w+)\)", re.search(r":root[^{]*", sheet(script))[0])
    lacks = {code.partition("-")[0] for code in lacking(script, "alegreya-700")}
    assert set(in_the_sans) == lacks - NOT_COVERED


@pytest.mark.parametrize("font", ["alegreya-700", "noto-sans-400", "noto-sans-700"])
def test_serbian_keeps_its_own_letterforms(font):
    with TTFont(FONTS / f"{font}-any-cyrillic.woff2") as file:
        scripts = {s.ScriptTag: s.Script for s in file["GSUB"].table.ScriptList.ScriptRecord}
    assert "SRB " in [language.LangSysTag for language in scripts["cyrl"].LangSysRecord]


def test_a_page_links_the_fonts_of_its_own_script_alone(tmp_path):
    wanted = {"pl": ["latin"], "sr-Latn": ["latin"], "sr": ["cyrillic"], "ja": []}
    for code in wanted:
        write_po(tmp_path / "languages", code, 'msgid "Learn by playing"\nmsgstr "A title"\n')
    visitor = visitor_with(tmp_path, locales=tmp_path / "languages")
    for code, sheets in (wanted | {"en": [], "ru": []}).items():
        links = visitor.open(f"/{code}/").page.select("link[href*='/fonts/']")
        assert [Path(link["href"]).stem for link in links] == sheets


def test_a_package_keeps_the_fonts_for_one_foreign_letter():
    letters = UsedLetters()
    letters.note("<h1>Łódź</h1>".encode())
    kept = letters.trimmed((paths.STATIC / "site.css").read_text(encoding="utf-8"))
    assert "alegreya-700-any-latin" in kept
    assert "cyrillic" not in kept
