import re

import pytest

from tests.games.castles.table import GAME
from tests.helpers import ROOT, guide_blocks, visitor_with
from tutorial.games.castles.setup import CARD_KEYS, SIDE_KEYS
from tutorial.games.castles.view import RULE_FACTS

pytestmark = pytest.mark.parametrize("name", ["writing-lessons.md", "writing-lessons.ru.md"])


def test_the_example_lesson(tmp_path, name):
    (tmp_path / "example.toml").write_text(guide_blocks(name, "toml")[-1], encoding="utf-8")
    visitor = visitor_with(tmp_path, lessons=tmp_path).open("/en/castles/example/")
    assert visitor.press("c2").value("c3") == 1


def test_the_guide_names_every_setup_key_and_fixed_fact(name):
    text = (ROOT / "docs" / name).read_text(encoding="utf-8").rpartition("\n## ")[2]
    assert {*GAME.handbook.setup, *SIDE_KEYS, *CARD_KEYS, *RULE_FACTS} <= {
        *re.findall(r"`(\w+)", text)
    }
