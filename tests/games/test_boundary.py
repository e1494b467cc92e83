"""Shared code, templates, scripts and styles know no game, but by the hooks in the guide."""

import re

import pytest

from tests.helpers import ROOT, guide_blocks
from tutorial import game_files, paths
from tutorial.games import GAMES

GUIDE = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")


def texts(folder, *suffixes):
    """But for those of a game, and of libraries."""
    apart = {"games", "vendor", *(game.id for game in GAMES)}
    files = (file for suffix in suffixes for file in folder.rglob(f"*{suffix}"))
    return {
        file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8")
        for file in files
        if not apart & set(file.relative_to(folder).parts)
    }


def classes_in(templates):
    """Every word in a line that sets a class."""
    lines = (line for text in templates for line in re.findall(r"(?:class|spot\().*", text))
    return {word for line in lines for word in re.findall(r"[\w-]+", line)}


@pytest.mark.parametrize("game", [game.id for game in GAMES])
def test_only_its_own_commands_name_a_game(game):
    name = re.compile(game.replace("-", ".?"), re.I)
    shared = texts(paths.PACKAGE, ".py") | texts(paths.TEMPLATES, ".html")
    shared |= texts(paths.STATIC, ".js", ".css")
    assert "tutorial/discovery.py" in shared
    assert {file for file, text in shared.items() if name.search(text)} <= {
        "tutorial/cli/replay.py"
    }


def test_shared_scripts_and_styles_know_a_board_only_by_its_public_classes():
    own = (file for game in GAMES for file in game_files.static(game).glob("*.css"))
    of_games = {c for file in own for c in re.findall(r"\.([a-z][\w-]*)", file.read_text("utf-8"))}
    scripts = " ".join(texts(paths.STATIC, ".js").values())
    selectors = [*re.findall(r'"([^"\n]*)"', scripts)]
    for sheet in texts(paths.STATIC, ".css").values():
        selectors += re.findall(r"([^{};]*)\{", re.sub(r"/\*.*?\*/", "", sheet, flags=re.S))
    known = {
        c for selector in selectors for c in re.findall(r"(?<![\w/])\.([a-z][\w-]*)", selector)
    }
    hooks = known & of_games - classes_in(texts(paths.TEMPLATES, ".html").values())
    assert "slot" in hooks
    assert {name for name in hooks if f"`.{name}`" not in GUIDE} == set()


@pytest.mark.parametrize("kind", ["toml", "python", "jinja"])
def test_the_guide_quotes_the_example_to_the_letter(kind):
    files = (ROOT / "examples/nim").rglob(
        "*" + {"toml": ".toml", "python": ".py"}.get(kind, ".html")
    )
    example = "".join(file.read_text(encoding="utf-8") for file in files)
    blocks = guide_blocks("adding-a-game.md", kind)
    assert blocks
    assert [block for block in blocks if block not in example] == []
