"""The catalogues that we ship. After changing any wording: `firstturn locale update`."""

import shutil
import subprocess

import pytest

from tests.helpers import run, skip
from tutorial import paths
from tutorial.authoring.catalogues import merge
from tutorial.authoring.status import standings
from tutorial.authoring.strings import find_sources
from tutorial.i18n.catalogue import Catalogue


@pytest.fixture(scope="module")
def sources(shelf):
    return find_sources(shelf)


def test_no_russian_string_is_missing_or_stale(locales, sources):
    for name, strings in sources.items():
        found = standings(locales, "ru", name, strings)
        assert {key: standing for key, standing in found.items() if standing != "done"} == {}
    assert [entry.msgid for c in locales.catalogues["ru"] for entry in c.po if entry.obsolete] == []


@pytest.mark.parametrize("code", ["en", "ru"])
def test_the_files_are_up_to_date(sources, code):
    assert {path.stem for path in (paths.LOCALES / code).glob("*.po")} == sources.keys()
    for name, strings in sources.items():
        old = Catalogue(paths.LOCALES / code / f"{name}.po", code)
        assert str(merge(old.po, strings, code, old.rule)) == old.path.read_text(encoding="utf-8")


def test_check_passes():
    result = run("check")
    assert (result.exit_code, result.stderr) == (0, "")


def test_gettext_accepts_them(tmp_path):
    if not shutil.which("msgfmt"):
        skip("no msgfmt: install gettext")
    for path in paths.LOCALES.glob("*/*.po"):
        assert subprocess.run(["msgfmt", "-c", "-o", tmp_path / "out.mo", path]).returncode == 0
