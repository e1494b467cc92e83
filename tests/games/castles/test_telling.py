"""What a player is told in a game: the log, and what a piece does."""

import pytest

from tests.games.castles.table import GAME, IDLE, after, log, marching, passing
from tutorial.games.castles.state import HIDDEN
from tutorial.i18n.translator import in_english


def prompt(war, *held):
    return in_english(GAME.sparring.prompt(GAME.view(war, war.mover), held))


def test_the_log_keeps_a_fight_into_the_march_of_the_next_round():
    war = after("march c2", marching("9 cavalry c2 north", f"2 infantry c3 south, {IDLE}"))
    war = passing(war, lambda war: war.round == 2)
    while war.stage != "march":
        war = GAME.apply(war, GAME.sparring.advise(GAME.view(war, war.mover)).move)
    assert log(war)[0] == "Vikings attack the Knights on c3, and win."


@pytest.mark.parametrize(
    ("enemies", "story"),
    [
        (9, "Vikings attack the Knights on c3, and lose."),
        (5, "Vikings attack the Knights on c3. Nobody is left on either side."),
    ],
)
def test_the_log_says_how_a_battle_ended(enemies, story):
    war = marching("5 cavalry c2 north", f"{enemies} cavalry c3 south, {IDLE}")
    assert log(after("march c2", war))[0] == story


@pytest.mark.parametrize(
    ("north", "story"),
    [
        ({"garrison": 15}, "fail to take tower c from the Knights."),
        ({}, "take tower c from the Knights, who have no garrison."),
        ({"fallen": "north.c", "garrison": 15}, "fail to take the main castle from the Knights."),
        ({"fallen": "north.c", "garrison": 1}, "take the main castle from the Knights!"),
    ],
)
def test_the_log_says_whose_fortress_was_attacked(north, story):
    war = marching("3 cavalry c5 north", {"squads": IDLE, **north})
    assert log(after("march c5", war))[0] == f"Vikings {story}"


@pytest.mark.parametrize(
    ("faction", "order", "effect"),
    [
        ("vikings", "terror", "flee"),
        ("knights", "charge", "one more step"),
        ("samurai", "volley", "kills 2 recruits"),
        ("gladiators", "rally", "adds up to 3 recruits"),
    ],
)
def test_an_order_is_explained_in_the_hand_and_to_the_enemy_who_meets_it(faction, order, effect):
    factions = f"{faction} {'knights' if faction == 'vikings' else 'vikings'}"
    assert effect in prompt(GAME.start({"factions": factions}), f"order.{order}")
    south = {"squads": "7 cavalry c2 north", "orders": f"{order} c3"}
    assert effect in log(after("march c2", marching(south, factions=factions)), seat=1)[1]


@pytest.mark.parametrize(
    ("upgrade", "effect"),
    [
        ("cavalry", "a squad of cavalry kills 1 more"),
        ("garrison", "the garrison kills 1 more"),
        ("income", "1 extra recruit every day"),
    ],
)
def test_an_upgrade_is_explained_in_the_hand_and_when_it_is_kept(upgrade, effect):
    war = GAME.start({"castle_upgrades": "income" if upgrade == "income" else "garrison"})
    while war.stage != "upgrades":
        war = GAME.apply(war, GAME.sparring.advise(GAME.view(war, war.mover)).move)
    assert effect in prompt(war, f"upgrade.{upgrade}")
    assert effect in log(after(f"upgrade {upgrade} {upgrade}", war))[-1]


def test_whoever_can_only_wait_for_a_fleeing_squad_is_told_to_pass():
    south = {"squads": "1 cavalry c3 north", "orders": "terror c4"}
    war = after("march c3", marching(south, "5 archers d5 south"))
    assert prompt(war).endswith("Press Pass.")
    assert str(GAME.sparring.advise(GAME.view(war, 1)).move) == "pass"


def test_a_bystander_sees_nobodys_secrets():
    seen = GAME.view(marching("7 cavalry c2 north"), 0).board.neutral.war
    assert {squad.type for squad in seen.squads} == {HIDDEN}
    assert {card for side in seen.sides for card in side.cards.values()} == {HIDDEN}


def test_an_empty_garrison_is_pointed_out_until_somebody_is_in_it():
    assert prompt(after("done, done")).startswith("Nobody guards your castle!")
    assert "Nobody" not in prompt(after("done, done, recruit 1 south.garrison"))


@pytest.mark.parametrize(
    ("garrison", "told"), [(9, ["Knights refill the garrison with 1 recruit."]), (0, [])]
)
def test_a_refill_is_told_when_there_is_one(garrison, told):
    war = marching("3 cavalry c5 north", {"squads": IDLE, "garrison": garrison, "barracks": 1})
    assert [story for story in log(after("march c5", war)) if "refill" in story] == told


def test_a_rally_from_empty_barracks_says_that_nobody_comes():
    south = {"squads": "7 cavalry c2 north", "orders": "rally c3", "barracks": 0}
    war = after("march c2", marching(south, factions="gladiators vikings"))
    assert log(war)[-1] == "The barracks are empty, so nobody joins the squad."


def test_a_fights_numbers_are_named():
    war = after("march c2", marching("5 cavalry c2 north", f"9 cavalry c3 south, {IDLE}"))
    assert in_english(GAME.view(war, 0).log[0].in_words) == "Attackers: 5 → 0. Defenders: 9 → 4."


@pytest.mark.parametrize(
    ("size", "garrison", "reason"),
    [
        (4, 15, "cannot take the fortress"),
        (7, 12, "face-down card decides"),
        (7, 1, "worth attacking"),
    ],
)
def test_a_hint_promises_no_fortress_that_may_hold(size, garrison, reason):
    view = GAME.view(marching(f"{size} catapult c5 north", {"garrison": garrison}), 0)
    assert reason in in_english(GAME.sparring.advise(view).reason)
