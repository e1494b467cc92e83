"""Each rule is on the page, with its true standing."""

import pytest

STANDINGS = {
    "book": [
        "Capture every opponent’s main castle",
        "100 recruits, and 20 of them",
        "13 troop type tokens, 17 orders, 5 towers",
        "free starting places: 5 at first",
        "most courageous player",
        "lay up to 8",
        "any number from the barracks",
        "anew each round",
        "It holds 15 at most",
        "Give each squad one, face down",
        "Draw 3 for troops",
        "8 days of 3 phases",
        "next player clockwise",
        "At the end of each day",
        "only when its owner steps on it",
        "takes the direction of the squad that stood still",
        "Every side has arrows and Split",
        "Next day it resumes its route",
        "attacker first",
        "Archers beat cavalry",
        "no troop type beats another",
        "As soon as you lose your first fortress",
    ],
    "derived": [
        "a fleeing squad triggers no order",
        "Whoever strikes loses one recruit",
        "infantry beats catapults",
    ],
    "house": [
        "only 5 march tokens",
        "chosen at random",
        "Two to four play",
        "After 10 rounds",
        "12 arrows, 2 splits",
        "It adds 1 to income",
        "start off the field",
        "One garrison defends all",
        "Income starts at 2",
        "troop type too",
        "half the squad, rounded down",
        "one more step",
        "a strike kills 2 recruits",
        "falls only if an attacker survives",
        "through the breach",
        "Move the fallen tower’s card there",
        "replace only those who fell",
    ],
}


@pytest.mark.parametrize("standing", STANDINGS)
def test_the_rules_of_each_standing(visitor, standing):
    rules = visitor.open("/en/castles/rules").page.select(f"[data-standing={standing}]")
    text = " ".join(rule.get_text() for rule in rules)
    assert [words for words in STANDINGS[standing] if words not in text] == []
