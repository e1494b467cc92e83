import pytest

from tests.games.castles.table import FOUR, GAME, IDLE, THREE, after, marching, passing, squads
from tutorial.games.castles import house
from tutorial.games.castles.state import HIDDEN

SQUAD = "7 cavalry c2 north"


def ordered(orders, south=SQUAD, north=IDLE, **setup):
    """The squad on c2 has stepped onto c3."""
    return after("march c2", marching({"squads": south, "orders": orders}, north, **setup))


@pytest.mark.parametrize(
    ("move", "rule"),
    [("march c3", "press-a-squad"), ("march e5", "own-squad"), ("order east c3", "in-order")],
)
def test_a_refusal_names_its_rule(move, rule):
    assert after(move, marching(SQUAD)).rule == rule


@pytest.mark.parametrize(
    ("before", "later"),
    [
        ("7 cavalry south.c north", "7 cavalry c1 north"),
        ("7 cavalry c2 west", "7 cavalry b2 west"),
        ("7 cavalry a2 west", "7 cavalry a2 east"),
        ("7 cavalry c2 north, 2 archers c3 east", "9 archers c3 east"),
    ],
)
def test_a_squad_steps_forward_turns_at_an_empty_edge_and_merges(before, later):
    war = after(f"march {before.split()[2]}", marching(before))
    assert (squads(war), war.mover) == (later, 1)


def test_its_own_edge_sends_a_squad_to_the_barracks():
    war = after("march c1", marching("7 cavalry c1 south"))
    assert (squads(war), war.sides[0].barracks) == ("", 27)


def test_income_comes_once_a_day_while_there_are_recruits():
    war = marching({"squads": SQUAD, "upgrades": "income"}, {"squads": IDLE, "barracks": 98})
    war = after("pass, pass, pass, pass, pass", war)
    assert (war.day, war.phase, [side.barracks for side in war.sides]) == (1, 3, [20, 98])
    war = after("pass", war)
    assert (war.day, war.phase, [side.barracks for side in war.sides]) == (2, 1, [23, 99])


def test_a_new_round_keeps_squads_and_orders_but_not_cards_or_upgrades():
    war = marching({"squads": SQUAD, "orders": "east a1", "upgrades": "cavalry"})
    war = after(", ".join(["pass"] * 2 * 3 * 8), war)
    assert (war.round, war.stage, war.mover, war.sides[0].barracks) == (2, "orders", 1, 36)
    assert (squads(war), len(war.orders)) == (SQUAD, 1)
    assert (war.sides[0].cards, war.sides[0].upgrades) == ({}, set())


def test_an_arrow_turns_its_owners_squad_and_comes_back():
    war = ordered("east c3")
    assert (squads(war), war.orders) == ("7 cavalry c3 east", ())


def test_anothers_order_does_not_fire():
    war = ordered("", north={"squads": IDLE, "orders": "east c3"})
    assert (squads(war), len(war.orders)) == ("7 cavalry c3 north", 1)


@pytest.mark.parametrize(("enemies", "left", "orders"), [(1, "6 cavalry c3 east", 0), (30, "", 1)])
def test_an_order_under_an_enemy_fires_only_for_a_victor(enemies, left, orders):
    war = ordered("east c3", north=f"{enemies} cavalry c3 south")
    assert (squads(war), len(war.orders)) == (left, orders)


def test_a_split_leaves_the_smaller_half_behind():
    assert squads(ordered("split c3")) == "3 cavalry c2 north, 4 cavalry c3 north"


@pytest.mark.parametrize(
    "south",
    [
        "1 cavalry c2 north",
        f"{SQUAD}, 1 cavalry a1 north, 1 cavalry a2 north",
        ", ".join([SQUAD, *(f"1 infantry a{y} north" for y in range(1, 5))]),
    ],
)
def test_a_split_needs_two_recruits_a_type_token_and_a_march_token(south):
    war = ordered("split c3", south)
    assert (war.squad_at("c2"), war.squad_at("c3").size) == (None, int(south[0]))


def test_terror_drives_the_largest_neighbour_home_for_the_day():
    war = ordered("terror c3", north="5 archers d2 west, 4 archers b3 south, 9 archers c5 south")
    assert [after(move, war).rule for move in ("march b3", "pass")] == ["terror"] * 2
    war = after("march d2, pass, march d3, pass, march d4", war)
    assert (war.day, war.squad_at("d5").heading) == (2, "west")
    assert after("pass, march b3", war).squad_at("b2")


def test_a_fleeing_squad_stops_at_its_own_edge_and_resumes_its_route_next_day():
    war = ordered("terror c3", north="5 archers d4 south")
    war = after("march d4, pass, march d5, pass, march d5", war)
    assert squads(war, 1) == "5 archers d5 south"
    assert squads(after("pass, march d5", war), 1) == "5 archers d4 south"


def test_the_owner_of_a_squad_that_has_fled_to_its_edge_may_pass_but_move_no_other():
    war = ordered("terror c3", north="5 archers d4 south, 1 archers a5 south")
    war = after("march d4, pass", war)
    assert after("march a5", war).rule == "terror"
    assert after("pass", war).mover == 0


@pytest.mark.parametrize("order", ["east", "split", "charge"])
def test_a_fleeing_squad_triggers_no_order(order):
    war = ordered("terror c3", north={"squads": "5 archers d3 south", "orders": f"{order} d4"})
    war = after("march d3", war)
    assert squads(war, 1) == "5 archers d4 south"
    assert war.order_at("d4", 1).kind == order


def test_fleeing_into_a_merge_triggers_no_order_either():
    north = {"squads": "5 archers d3 south, 1 infantry d4 west", "orders": "south d4"}
    war = after("march d3", ordered("terror c3", north=north))
    assert squads(war, 1) == "6 infantry d4 west"


def test_a_charge_is_a_second_step_into_whatever_is_there():
    war = ordered("charge c3, east c4", north="2 infantry c4 south", factions="knights vikings")
    assert (squads(war), squads(war, 1)) == ("6 cavalry c4 east", "")


@pytest.mark.parametrize(("cell", "killed"), [("d4", house.VOLLEY), ("c5", 0)])
def test_a_volley_falls_on_a_neighbour(cell, killed):
    war = ordered("volley c3", north=f"5 archers {cell} south", factions="samurai vikings")
    assert (squads(war), war.squad_at(cell).size) == ("7 cavalry c3 north", 5 - killed)


@pytest.mark.parametrize(("barracks", "joined"), [(20, house.RALLY), (1, 1)])
def test_a_rally_draws_on_the_barracks(barracks, joined):
    south = {"squads": SQUAD, "orders": "rally c3", "barracks": barracks}
    war = after("march c2", marching(south, factions="gladiators vikings"))
    assert (war.squad_at("c3").size, war.sides[0].barracks) == (7 + joined, barracks - joined)


def test_a_tower_stands_unless_an_attacker_survives():
    war = after("march c5", marching("1 infantry c5 north", {"garrison": 1, "squads": IDLE}))
    assert (squads(war), war.deeds[0].clash.fight.defenders, war.sides[1].fallen) == ("", 0, set())


def test_cards_do_nothing_without_a_garrison():
    war = marching("1 infantry c5 north", {"reinforced": "north.c", "squads": IDLE})
    war = after("march c5", war)
    assert (squads(war), war.sides[1].fallen) == ("1 infantry c5 north", {"north.c"})
    assert war.sides[1].shown == set()


def test_a_siege_turns_up_one_card_and_the_garrison_is_refilled():
    north = {"garrison": 6, "barracks": 4, "squads": IDLE}
    war = after("march c5", marching("4 catapult c5 north", north))
    seen = GAME.view(war, 0).board.war.sides[1]
    assert (seen.garrison, seen.barracks) == (4, 0)
    assert {f: card for f, card in seen.cards.items() if card != HIDDEN} == {"north.c": "standard"}


def test_a_battle_turns_up_the_survivors_type():
    war = marching(f"{SQUAD}, 1 archers a1 north", f"1 infantry c3 south, {IDLE}")
    seen = GAME.view(after("march c2", war), 1).board.war
    assert squads(seen) == "1 hidden a1 north, 6 cavalry c3 north"


def test_the_castle_falls_through_the_gap_and_ends_the_game():
    war = after("march c5, pass", marching("3 infantry c5 north"))
    assert (GAME.standing(war).totals, GAME.standing(war).winner) == ((6, 5), None)
    war = after("march c5", war)
    standing = GAME.standing(war)
    assert (standing.to_move, standing.winner, standing.totals) == (None, 0, (6, 4))
    assert after("pass", war).rule == GAME.press(war, ["c5"]).rule == "game-over"


def test_the_game_is_drawn_after_ten_rounds():
    war = after("pass", marching(SQUAD, round=10, day=8, phase=3))
    assert GAME.standing(war).to_move == 1
    standing = GAME.standing(after("pass", war))
    assert (standing.to_move, standing.winner) == (None, None)


def test_four_sides_move_clockwise_and_the_next_one_starts_the_next_round():
    west, east = {"squads": "1 archers west.1 east"}, {"squads": "1 archers east.1 west"}
    war = marching(SQUAD, factions=FOUR, first="north", west=west, east=east)
    assert [war.sides[seat].edge for seat in war.queue] == ["north", "east", "south", "west"]
    assert passing(war, lambda war: war.round == 2).side.edge == "east"


def test_of_three_sides_one_is_knocked_out_and_its_edge_is_left_empty():
    west = {"fallen": "west.3", "squads": "4 archers b1 east", "orders": "north c1"}
    war = after("march a3", marching("3 infantry a3 west", factions=THREE, west=west))
    assert (squads(war, 1), war.orders, war.sides[1].supply) == ("", (), 100)
    assert (GAME.standing(war).winner, war.side.edge) == (None, "north")
    war = after("pass, march a3", war)
    assert squads(war) == "3 infantry a3 east"
    assert passing(war, lambda war: war.round == 2).queue == (2, 0)
