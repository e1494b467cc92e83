import pytest

from tests.helpers import write_po
from tutorial import paths
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import describe

TITLE = 'msgid "Learn by playing"\nmsgstr "Spielend lernen"\n'
JOURNEY = 'msgid "The journey"\nmsgstr "Die Reise"\n'
EMPTY = 'msgid "Learn by playing"\nmsgstr ""\n'


@pytest.mark.parametrize(
    ("proper", "copy", "advice"),
    [
        (EMPTY, TITLE + JOURNEY, "lost-cities.po lacks: 2. Keep it: rename it to lost-cities.po"),
        (TITLE, TITLE + JOURNEY, "lacks: 1. Keep it"),
        (f"#, fuzzy\n{TITLE}", TITLE, "lacks: 1. Keep it"),
        (TITLE, JOURNEY, "lacks: 1. That file has work of its own"),
        (TITLE.replace("Spielend", "Leicht"), TITLE + JOURNEY, "do not replace it"),
        (TITLE.replace("Spielend", 'Spiel"'), JOURNEY, "do not replace it"),
        (TITLE + JOURNEY, TITLE, "translates nothing that that file lacks"),
        (TITLE, 'msgid "Unheard of"\nmsgstr "Unerhört"\n', "Translations in it: 1."),
    ],
)
def test_the_advice_about_a_copy_loses_no_translation(tmp_path, proper, copy, advice):
    write_po(tmp_path, "de", proper)
    write_po(tmp_path, "de", copy, name="lost-cities (1)")
    (fault,) = Locales([paths.LOCALES, tmp_path]).misplaced
    assert advice in describe(fault)
