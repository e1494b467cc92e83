import re

import pytest

from tests.games.castles.table import GAME
from tests.helpers import ROOT, guide_blocks, visitor_with
from tutorial.games.castles.setup import CARD_KEYS, SIDE_KEYS
from tutorial.games.castles.view import RULE_FACTS

each_guide = pytest.mark.parametrize("name", ["lesson-format.md", "lesson-format.ru.md"])


@each_guide
def test_the_example_lesson(tmp_path, name):
    (tmp_path / "example.toml").write_text(guide_blocks(name, "toml")[-1], encoding="utf-8")
    visitor = visitor_with(tmp_path, lessons=tmp_path).open("/en/castles/example/")
    assert visitor.press("c2").value("c3") == 1


@each_guide
def test_the_guide_names_every_setup_key_and_fixed_fact(name):
    text = (ROOT / "docs" / name).read_text(encoding="utf-8").rpartition("\n## ")[2]
    assert {*GAME.handbook.setup, *SIDE_KEYS, *CARD_KEYS, *RULE_FACTS} <= {
        *re.findall(r"`(\w+)", text)
    }


def test_a_lesson_may_name_every_rule_that_a_refusal_names():
    package = ROOT / "tutorial/games/castles"
    source = "".join(file.read_text(encoding="utf-8") for file in package.glob("*.py"))
    assert set(re.findall(r'Refusal\(\s*"([\w-]+)"', source)) == set(GAME.rule_names)
