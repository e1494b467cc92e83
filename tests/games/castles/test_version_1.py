"""Games that were begun under the first rules are replayed, and played on, under them."""

import json

import pytest

from tests.games.castles.table import GAME, after, log
from tests.helpers import ROOT
from tutorial.core.game import Refusal

VERSION_1 = GAME.earlier_rules[1]
# Played by the first release. Every seat but the first is its computer.
FROZEN = (ROOT / "tests/data/castles/rules-1.jsonl").read_text(encoding="utf-8").splitlines()
each_game = pytest.mark.parametrize(
    "stored", [*map(json.loads, FROZEN)], ids=lambda stored: ", ".join(stored["passes_through"])
)


def outcome(war):
    return {
        "winner": GAME.standing(war).winner,
        "round": war.round,
        "day": war.day,
        "sides": [[side.barracks, side.garrison, sorted(side.fallen)] for side in war.sides],
        "squads": sorted(f"{s.seat} {s.size} {s.type} {s.place} {s.heading}" for s in war.squads),
    }


def test_each_set_of_rules_knows_its_version():
    assert (GAME.sparring.rules_version, VERSION_1.sparring.rules_version) == (2, 1)


@each_game
def test_it_ends_as_it_did_and_the_computer_makes_the_same_moves(stored):
    war = VERSION_1.start(stored["setup"])
    for move in stored["moves"]:
        if war.mover:
            view = VERSION_1.view(war, war.mover)
            assert str(VERSION_1.sparring.choose(view, stored["level"])) == move
        war = VERSION_1.apply(war, VERSION_1.read_move(move))
    assert outcome(war) == stored["outcome"]


@each_game
def test_todays_rules_would_have_changed_it(stored):
    war = GAME.start(stored["setup"])
    for move in stored["moves"]:
        if isinstance(war := after(move, war), Refusal):
            break
    assert isinstance(war, Refusal) or outcome(war) != stored["outcome"]


def test_its_log_tells_of_no_card_given_up():
    south, north = {"squads": "9 catapult c5 north"}, {"squads": "1 infantry e5 south"}
    war = after("march c5", VERSION_1.start({"day": 1, "south": south, "north": north}))
    assert log(war) == ["Vikings take tower c from the Knights, who have no garrison."]
