"""What a learner or an author is told about a wrong card or move."""

import json
import re

import pytest

from tests.helpers import RECORD, ROOT
from tutorial.core.message import Problem
from tutorial.games.lost_cities import pressing, records, rules, setup
from tutorial.games.lost_cities.game import LostCities
from tutorial.games.lost_cities.moves import read_move
from tutorial.games.lost_cities.view import view
from tutorial.i18n.translator import in_english

CYRILLIC_B = "\N{CYRILLIC CAPITAL LETTER VE}"


def fault(read, text):
    with pytest.raises(Problem) as caught:
        read(text)
    return in_english(caught.value.message)


def test_an_opponents_missing_card_is_not_blamed_on_your_hand():
    match = setup.start({"first": "opponent", "you": "R9"})
    reason = in_english(rules.apply(match, read_move("play R9")).reason)
    assert reason == "It is the opponent’s turn, and there is no red 9 in their hand."


def test_a_friend_in_the_second_seat_still_hears_of_their_own_hand():
    match = setup.start({"first": "opponent", "you": "R9"})
    refusal = pressing.press(match, ["you.hand.R9", "you.column.R"])
    assert "your hand" in in_english(refusal.reason)


@pytest.mark.parametrize(
    ("move", "meant"),
    [
        (f"play {CYRILLIC_B}5", "B5"),
        (f"draw {CYRILLIC_B.lower()}", "B"),
        ("discard \N{CYRILLIC SMALL LETTER U}\N{CYRILLIC CAPITAL LETTER ZE}", "Y3"),
        ("play R1O", "R10"),
        ("play \N{FULLWIDTH LATIN CAPITAL LETTER G}W", "GW"),
    ],
)
def test_a_look_alike_in_a_move_gets_a_hint(move, meant):
    assert f"only looks like {meant}. Type it again with Latin letters" in fault(read_move, move)


def test_so_does_one_in_a_setup_a_record_or_the_calculator(visitor):
    card = f"{CYRILLIC_B}5"
    assert "only looks like B5" in fault(setup.start, {"you": card})
    assert "only looks like B5" in fault(records.replay, json.dumps({**RECORD, "deck": [card]}))
    visitor.open("/en/lost-cities/calculator", query_string={"cards": card})
    assert "only looks like B5" in visitor.text("[role=alert]")


@pytest.mark.parametrize(
    ("presses", "is_fumble"),
    [
        ("you.column.R", True),
        ("pile.R", True),
        ("opponent.column.R", True),
        ("pile.B", False),
        ("you.hand.R9 opponent.column.R", False),
        ("deck", False),
    ],
)
def test_a_place_before_its_card_is_a_fumble_unless_it_reaches_for_a_card(presses, is_fumble):
    match = setup.start({"you": "R9", "piles": "B3"})
    assert pressing.press(match, presses.split()).fumble == is_fumble


def test_the_neutral_log_never_names_a_card_from_the_deck():
    match = records.replay(json.dumps({**RECORD, "turns": RECORD["turns"][:1]}))
    told = [in_english(event.neutral) for event in view(match, 0).log]
    assert told == ["Played the red wager.", "Drew from the deck."]


def test_every_rule_is_listed_for_authors():
    code = "".join(f.read_text("utf-8") for f in (ROOT / "tutorial/games/lost_cities").glob("*.py"))
    assert set(re.findall(r'Refusal\(\s*"(.+?)"', code)) == set(LostCities.rule_names)


def test_each_move_in_the_test_lists_only_rules_that_can_be_broken_there(lesson_index):
    for step in lesson_index.lessons["lost-cities", "test"].steps[:4]:
        controls = step.view.controls
        outcomes = [pressing.press(step.state, (a, b)) for a in controls for b in controls]
        possible = {getattr(outcome, "rule", "off-script") for outcome in outcomes}
        assert step.breaks
        assert set(step.breaks) <= possible
