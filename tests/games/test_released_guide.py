"""A game that was written to the first release's guide: see tests/data/released-game."""

import shutil
import subprocess
import sys
from importlib import import_module
from inspect import signature

import polib
import pytest

from tests.games import tour
from tests.games.remote import Remote
from tests.helpers import ROOT, serving

pytestmark = pytest.mark.xdist_group("released guide")

RELEASED = {
    "game": """Advice AnyGame Blanks Event Facts Figure Formula Game HalfMove Handbook Message Move
        Option OwnPage Refusal Reviewer Seat Sparring Spot Standing State Units Value View""",
    "message": """Fault Formula Message Name Passage Plural Problem QUOTE_LIMIT SOURCE_LANGUAGE Unit
        Units Value signed""",
}
ARGUMENTS = {
    "Advice": "move reason loss",
    "Event": "story source target mine formula",
    "Figure": "kind content facts",
    "HalfMove": "held onward",
    "Handbook": "glossary facts blanks setup",
    "Option": "question answers",
    "Refusal": "rule reason",
    "Standing": "to_move round_over scores totals winner names",
    "View": "board spots controls facts log",
}


@pytest.mark.parametrize("module", RELEASED)
def test_its_names_can_be_imported(module):
    assert set(RELEASED[module].split()) <= set(dir(import_module(f"tutorial.core.{module}")))


@pytest.mark.parametrize("name", ARGUMENTS)
def test_its_values_keep_their_arguments(name):
    released = ARGUMENTS[name].split()
    call = signature(getattr(import_module("tutorial.core.game"), name))
    assert list(call.bind(*released).arguments) == released


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of ours, with the game added as that guide says."""
    copy = tmp_path_factory.mktemp("checkout")
    shutil.copy(ROOT / "app.py", copy)
    for folder in ("tutorial", "templates", "static", "locales"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copytree(ROOT / "tests/data/released-game", copy, dirs_exist_ok=True)
    with (copy / "tutorial/games/__init__.py").open("a") as file:
        file.write("from tutorial.games.count_up.game import CountUp\nGAMES += (CountUp(),)\n")
    return copy


def test_it_is_served_whole(checkout, tmp_path):
    with serving("app.py", "--port", "0", "--no-browser", "--data", tmp_path, cwd=checkout) as url:
        app = Remote(url)
        assert tour.finish_lesson(app, "count-up").step == "finish"
        assert tour.finish_game(app, "count-up").one("[data-result]")["data-result"] == "1 0"
        statuses = tour.crawl(app.test_client(), "count-up", "/en/", "/en/teach")
    assert {path for path, status in statuses.items() if status != 200} == set()
    reached = {path.rpartition("/")[2] for path in statuses if "/count-up/" in path}
    assert {"rules", "calculator", "worksheet", "setup", "cover.svg", "paper.css"} <= reached


@pytest.mark.slow
def test_its_strings_go_to_its_own_catalogues(checkout):
    update = [sys.executable, "app.py", "locale", "update", "--locales", "locales"]
    subprocess.run(update, cwd=checkout, check=True)
    assert polib.pofile(checkout / "locales/ru/count-up.po").find("The count:")
    assert polib.pofile(checkout / "locales/ru/count-up-teaching.po").find(
        "Chalk {number} squares."
    )
