import re

import pytest

from tests.helpers import ROOT
from tutorial.games import GAMES


@pytest.mark.parametrize("game", [game.id for game in GAMES])
def test_no_game_is_named_outside_games_and_cli(game):
    name = re.compile(game.replace("-", ".?"), re.I)
    shared = [
        path
        for path in (ROOT / "tutorial").rglob("*.py")
        if path.relative_to(ROOT).parts[1] not in ("games", "cli")
    ]
    assert shared
    assert [path for path in shared if name.search(path.read_text(encoding="utf-8"))] == []
