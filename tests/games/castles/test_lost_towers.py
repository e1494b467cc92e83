"""A lost tower costs a card at once."""

import pytest

from tests.games.castles.table import GAME, IDLE, after, log, marching
from tutorial.games.castles.state import HIDDEN


def stormed(**north):
    """Tower c has just fallen. Unless it is named, “none” is on a, “reinforced” on the castle."""
    north = {"squads": IDLE, "garrison": 2, **north}
    return after("march c5", marching("40 catapult c5 north", north))


def cards(side):
    return " ".join(side.cards[fortress] for fortress in side.fortresses)


@pytest.mark.parametrize(
    ("north", "left_on_a_b_d_e_and_the_castle"),
    [
        ({"reinforced": "north.c"}, "none standard standard standard standard"),
        ({"reinforced": "north.castle"}, "none standard standard standard standard"),
        ({"reinforced": "north.d", "none": "north.c"}, "standard standard none standard standard"),
        ({"none": "north.c"}, "standard standard standard standard none"),
    ],
)
def test_the_first_costs_the_reinforced_card(north, left_on_a_b_d_e_and_the_castle):
    assert cards(stormed(**north).sides[1]) == left_on_a_b_d_e_and_the_castle


@pytest.mark.parametrize(
    ("north", "left"),
    [
        ({"fallen": "north.a", "none": "north.e"}, "standard standard none standard"),
        ({"fallen": "north.a", "none": "north.c"}, "none standard standard standard"),
        ({"fallen": "north.a north.b north.d north.e", "none": "north.c"}, "none"),
    ],
)
def test_a_later_one_costs_a_standard_card_from_a_tower_before_the_castle(north, left):
    assert cards(stormed(**north).sides[1]) == left


def test_the_castle_is_no_longer_reinforced_in_that_same_round():
    war = after("pass, march c5", stormed(reinforced="north.castle"))
    assert GAME.view(war, 0).board.clashes[-1].fight.defender.kind == "standard"


def test_the_attacker_is_not_shown_where_the_card_lay():
    views = [GAME.view(stormed(reinforced=f"north.{f}"), 0) for f in ("b", "castle")]
    assert views[0] == views[1]


@pytest.mark.parametrize(("garrison", "seen"), [(2, "none"), (0, HIDDEN)])
def test_a_face_up_card_is_replaced_face_up_only_by_one_that_was_seen(garrison, seen):
    north = {"squads": IDLE, "garrison": garrison, "reinforced": "north.d", "none": "north.c"}
    war = marching("40 catapult c5 north", north).with_side(1, shown=frozenset({"north.d"}))
    assert GAME.view(after("march c5", war), 0).board.war.sides[1].cards["north.d"] == seen


def test_the_log_says_whose_tower_fell_and_what_it_cost():
    assert log(stormed()) == [
        "Vikings take tower c from the Knights.",
        "Knights refill the garrison with 2 recruits.",
        "Knights have lost their first tower, so they give up their reinforced card.",
    ]
