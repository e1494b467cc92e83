import pytest

from tests.games.castles.table import GAME, after, marching, squads
from tutorial.games.castles import names
from tutorial.games.castles.fights import Force, fight, kills

CALCULATOR = "/en/castles/calculator"
FIELDS = ("attacker", "attacker_type", "defender", "defender_type")
FIGHTS = {
    "10 infantry 6 standard": (1, 0),
    "10 catapult 6 standard": (6, 0),
    "10 infantry 6 reinforced": (0, 2),
    "10 catapult 6 reinforced": (1, 0),
    "10 infantry 6 none": (6, 0),
    "10 catapult 6 none": (7, 0),
    "6 cavalry 8 infantry": (1, 0),
    "7 cavalry 6 archers": (0, 1),
    "5 infantry 5 archers": (0, 0),
}
each_fight = pytest.mark.parametrize(("forces", "left"), FIGHTS.items())


@each_fight
def test_a_fight_on_the_board_and_as_a_figure(forces, left):
    size, kind, defenders, defence = forces.split()
    if defence in names.TYPES:
        war = marching(f"{size} {kind} c4 north", f"{defenders} {defence} c5 south")
        war = after("march c4", war)
        remaining = [sum(squad.size for squad in war.squads_of(seat)) for seat in (0, 1)]
    else:
        card = {} if defence == "standard" else {defence: "north.c"}
        north = {"garrison": int(defenders), "barracks": 0, "squads": "1 archers a5 south", **card}
        war = after("march c5", marching(f"{size} {kind} c5 north", north))
        remaining = [GAME.view(war, 0).facts[fact] for fact in ("c5", "north.garrison")]
    facts = GAME.figure(f"fight {forces}").facts
    assert tuple(remaining) == (facts["attacker.left"], facts["defender.left"]) == left


@each_fight
def test_a_fight_in_the_calculator(visitor, forces, left):
    visitor.open(CALCULATOR, query_string=dict(zip(FIELDS, forces.split(), strict=True)))
    assert (visitor.value("attacker.left"), visitor.value("defender.left")) == left


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("attacker", "0"),
        ("attacker", "101"),
        ("attacker", "²"),
        ("defender", "-1"),
        ("defender", "<b>"),
        ("attacker_type", "standard"),
        ("defender_type", "dragons"),
        ("attacker_upgrade", "yes"),
    ],
)
def test_a_bad_query_is_named_and_no_result_shown(visitor, field, typed):
    visitor.open(CALCULATOR, query_string={field: typed})
    assert f"“{typed}” is not" in visitor.text("[role=status]")
    assert visitor.page.select("[data-value]") == []


def test_the_calculator_takes_a_full_garrison_and_no_more(visitor):
    assert visitor.open(f"{CALCULATOR}?attacker=1&defender=15").value("defender.left") == 14
    visitor.open(f"{CALCULATOR}?defender=16")
    assert "A garrison holds from 0 to 15 recruits" in visitor.text("[role=status]")
    assert visitor.page.select("[data-value]") == []


def test_a_squad_in_the_calculator_may_be_larger_than_a_garrison(visitor):
    visitor.open(f"{CALCULATOR}?attacker=1&defender=60&defender_type=infantry")
    assert visitor.value("defender.left") == 59


@pytest.mark.parametrize(("who", "left"), [("attacker", 3), ("defender", 0)])
def test_an_upgrade_in_the_calculator(visitor, who, left):
    visitor.open(f"{CALCULATOR}?{who}_upgrade=1")
    assert visitor.value("attacker.left") == left
    assert visitor.one("[type=checkbox][checked]")["name"] == f"{who}_upgrade"


def test_an_empty_garrison_is_not_mistaken_for_a_card(visitor):
    visitor.open(f"{CALCULATOR}?defender=0&defender_type=reinforced")
    assert visitor.text(".strikes th:last-child small") == "no garrison"


@pytest.mark.parametrize(
    ("attacker", "defender", "working"),
    [
        (Force(10, "infantry"), Force(6, "standard"), "10 − 3 − 3 × 2 = 1"),
        (Force(12, "infantry"), Force(6, "standard", upgraded=True), "12 − 3 − 7 = 2"),
        (Force(10, "infantry"), Force(0, "none"), "10 − 0 − 0 = 10"),
    ],
)
def test_the_working_adds_up_even_when_strikes_differ(attacker, defender, working):
    assert fight(attacker, defender).working == working


def test_each_type_beats_one_and_loses_to_one():
    strong = {(a, b) for a in names.TYPES for b in names.TYPES if kills(a, b) == (2, 1)}
    wheel = ["archers", "cavalry", "infantry", "catapult"]
    assert strong == set(zip(wheel, wheel[1:] + wheel[:1], strict=True))
    assert {kills(b, a) for a, b in strong} == {(1, 2)}
    assert kills("cavalry", "catapult") == kills("archers", "archers") == (1, 1)


def test_strikes_alternate_and_only_the_first_of_each_side_is_upgraded():
    fought = fight(Force(9, "archers", upgraded=True), Force(9, "archers", upgraded=True))
    strikes = [(strike.by_attacker, strike.kills) for strike in fought.strikes]
    assert strikes[:4] == [(True, 2), (False, 2), (True, 1), (False, 1)]


@pytest.mark.parametrize(
    ("upgrades", "left"), [("cavalry", "1 cavalry c3 north"), ("archers garrison", "")]
)
def test_a_troop_upgrade_serves_its_own_type(upgrades, left):
    south = {"squads": "5 cavalry c2 north", "upgrades": upgrades}
    assert squads(after("march c2", marching(south, "5 cavalry c3 south"))) == left


def test_a_garrison_upgrade_saves_a_tower():
    north = {"garrison": 6, "upgrades": "garrison"}
    assert not after("march c5", marching("10 infantry c5 north", north)).sides[1].fallen
