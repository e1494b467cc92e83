import pytest

from tests.games.castles.table import GAME, after, squads
from tutorial.core.game import HalfMove, Refusal
from tutorial.core.message import Problem
from tutorial.games.castles import book
from tutorial.games.castles.field import CELLS
from tutorial.i18n.translator import in_english

# The moves that lead to each step.
RECRUITS = "done, done"
CARDS = f"{RECRUITS}, recruit 5 south.c, recruit 5 south.d, done, recruit 5 north.a, done"
TYPES = (
    f"{CARDS}, fortify none south.a, fortify reinforced south.b,"
    " fortify none north.a, fortify reinforced north.b"
)
UPGRADES = f"{TYPES}, type cavalry south.c, type archers south.d, type infantry north.a"
ALL_CAVALRY = "1 cavalry a2 north, 1 cavalry b2 north, 1 cavalry c2 north"
FIVE_SQUADS = f"{ALL_CAVALRY}, 1 archers d2 north, 1 archers e2 north"


def test_a_side_begins_with_the_pieces_of_the_book():
    war = GAME.start({})
    assert (war.side.barracks, war.side.supply, len(war.side.fortresses)) == (20, 80, 6)
    assert sum(war.spare_types(0).values()) == book.TYPE_TOKENS == 13
    assert (
        sum(war.spare_orders(0)[kind] for kind in ("north", "split", "terror")) == book.ORDERS == 17
    )
    assert war.side.spare_cards == {"reinforced": 1, "standard": 4, "none": 1}


def test_the_five_steps_come_in_order():
    wars = [after(moves) for moves in ("", RECRUITS, CARDS, TYPES, UPGRADES)]
    assert [war.stage for war in wars] == ["orders", "recruits", "cards", "types", "upgrades"]
    war = wars[-1]
    assert [side.drawn for side in war.sides] == [
        ("infantry", "cavalry", "archers", "garrison"),
        ("catapult", "infantry", "cavalry", "income"),
    ]
    war = after("upgrade cavalry cavalry", war)
    while war.stage == "upgrades":
        war = after(f"upgrade {war.side.drawn[0]} discard", war)
    assert (war.stage, war.mover, war.side.upgrades) == ("march", 0, {"cavalry"})
    assert squads(war) == "5 archers south.d north, 5 cavalry south.c north"


def test_orders_are_laid_in_turns_on_any_cell_up_to_eight():
    war, movers = GAME.start({}), []
    for _ in range(16):
        movers.append(war.mover)
        war = after(f"order east {[*CELLS][war.side.laid]}", war)
    assert (movers, war.stage, len(war.orders)) == ([0, 1] * 8, "recruits", 16)


def test_whoever_stops_laying_orders_leaves_the_other_to_go_on():
    war = after("done, order east a1, order east a2")
    assert (war.stage, war.mover) == ("orders", 1)


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        ("march c3", "in-order"),
        ("recruit 5 south.c", "in-order"),
        (f"{CARDS}, done", "in-order"),
        ("order charge c3", "no-order-left"),
        ("order split a1, done, order split a2, order split a3", "no-order-left"),
        ("order east c3, order east c3, order west c3", "one-order-a-cell"),
        (
            f"{RECRUITS}, recruit 10 south.a, recruit 1 south.a, recruit 10 south.b",
            "from-the-barracks",
        ),
        (
            RECRUITS + ", recruit 5 south.garrison" * 3 + ", recruit 1 south.garrison",
            "garrison-limit",
        ),
        (f"{RECRUITS}, recruit 1 c1", "starting-places"),
        (f"{RECRUITS}, recruit 1 north.c", "starting-places"),
        (f"{RECRUITS}, recruit 1 north.garrison", "starting-places"),
        (f"{CARDS}, fortify none south.a, fortify none south.b", "no-card-left"),
        (f"{CARDS}, fortify none north.a", "own-fortress"),
        (f"{CARDS}, fortify none south.a, fortify standard south.a", "one-card-a-fortress"),
        (f"{TYPES}, type cavalry south.a", "own-squad"),
        (f"{TYPES}, type cavalry north.a", "own-squad"),
        (f"{TYPES}, type cavalry south.c, type archers south.c", "one-type"),
        (f"{UPGRADES}, upgrade income income", "not-drawn"),
        (f"{UPGRADES}, upgrade cavalry archers", "own-place"),
    ],
)
def test_a_refusal_names_its_rule(moves, rule):
    assert after(moves).rule == rule


@pytest.mark.parametrize(
    ("south", "moves", "rule"),
    [
        (
            {"orders": ", ".join(f"east {c}" for c in [*CELLS][:12])},
            "order west e5",
            "no-order-left",
        ),
        ({"squads": FIVE_SQUADS}, f"{RECRUITS}, recruit 1 south.a", "march-tokens"),
        ({"squads": "3 archers south.a north"}, f"{RECRUITS}, recruit 1 south.a", "free-places"),
        ({"squads": ALL_CAVALRY}, f"{TYPES}, type cavalry south.c", "no-type-left"),
        ({"fallen": "south.a"}, f"{CARDS}, fortify none south.a", "own-fortress"),
        ({"fallen": "south.a"}, f"{CARDS}, fortify reinforced south.b", "no-card-left"),
        ({"upgrades": "cavalry"}, f"{UPGRADES}, upgrade cavalry cavalry", "one-upgrade"),
    ],
)
def test_a_refusal_in_a_later_round(south, moves, rule):
    assert after(moves, GAME.start({"south": south})).rule == rule


@pytest.mark.parametrize(
    ("lost", "cards"),
    [(1, {"standard": 4, "none": 1}), (2, {"standard": 3, "none": 1}), (5, {"none": 1})],
)
def test_each_lost_tower_costs_a_card_but_never_none(lost, cards):
    fallen = " ".join(f"south.{lane}" for lane in "abcde"[:lost])
    war = after(CARDS, GAME.start({"south": {"fallen": fallen}}))
    assert war.side.spare_cards == cards
    assert after("fortify none south.castle", war).sides[0].is_fortified


@pytest.mark.parametrize(
    ("moves", "spots", "outcome"),
    [
        ("", "order.east c2", "order east c2"),
        ("", "order.split order.east c2", "order east c2"),
        ("", "order.east done", "done"),
        ("", "c2", "piece-first"),
        ("", "order.east south.c", "not-there"),
        ("", "recruit.5", "in-order"),
        (f"{RECRUITS}, recruit 10 south.a, recruit 5 south.a", "recruit.10", "from-the-barracks"),
        (UPGRADES, "upgrade.garrison place.garrison", "upgrade garrison garrison"),
        (UPGRADES, "upgrade.garrison place.income", "own-place"),
    ],
)
def test_presses(moves, spots, outcome):
    pressed = GAME.press(after(moves), spots.split())
    assert (pressed.rule if isinstance(pressed, Refusal) else str(pressed)) == outcome


def test_a_picked_piece_lights_the_places_that_take_it():
    picked = GAME.press(after(TYPES), ["type.cavalry"])
    assert picked == HalfMove(("type.cavalry",), ("south.c", "south.d"))


@pytest.mark.parametrize(
    "text",
    ["", "fly c2", "march", "march f6", "pass c2", "order c2", "recruit 3 south.c", "done a b c"],
)
def test_text_that_is_no_move(text):
    with pytest.raises(Problem) as refusal:
        GAME.read_move(text)
    assert f"“{text}” is not a move" in in_english(refusal.value.message)


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"factions": "vikings"}, "two to four different"),
        ({"factions": "vikings vikings"}, "two to four different"),
        ({"factions": "vikings elves"}, "one of: vikings, knights"),
        ({"factions": ["vikings"]}, "must be text"),
        ({"first": "west"}, "one of: south, north"),
        ({"west": {}}, "no key “west”"),
        ({"day": 9}, "1–8"),
        ({"round": True}, "1–10"),
        ({"south": "c2"}, "must be a table"),
        ({"south": {"garrison": 16}}, "0–15"),
        ({"south": {"fallen": "south.castle"}}, "one of: south.a"),
        ({"south": {"squads": "0 cavalry c2 north"}}, "is not a squad"),
        ({"south": {"squads": "1 cavalry south.c east"}}, "is not a squad"),
        ({"south": {"squads": "1 cavalry c2 north, 1 archers c2 east"}}, "is taken"),
        ({"south": {"squads": "81 cavalry c2 north"}}, "more recruits"),
        ({"south": {"squads": f"{FIVE_SQUADS}, 1 infantry a1 north"}}, "more recruits"),
        ({"south": {"orders": "charge c2"}}, "not one of this side’s orders"),
        ({"south": {"orders": "east c2, split c2"}}, "is taken"),
        ({"south": {"none": "south.b"}}, "no key “none”"),
        ({"day": 1, "south": {"none": "south.b", "reinforced": "south.b"}}, "must be one of"),
        ({"day": 1, "south": {"fallen": "south.a", "reinforced": "south.b"}}, "“reinforced”"),
    ],
)
def test_a_bad_setup(setup, cause):
    with pytest.raises(Problem) as refusal:
        GAME.start(setup)
    assert cause in in_english(refusal.value.message)


@pytest.mark.parametrize(
    "read",
    [
        lambda: GAME.read_move("march с2"),
        lambda: GAME.start({"south": {"squads": "1 cavalry с2 north"}}),
        lambda: GAME.start({"north": {"fallen": "north.с"}}),
        lambda: GAME.figure("fight 1 сavalry 1 none"),
    ],
)
def test_a_cyrillic_letter_that_looks_latin_is_pointed_out(read):
    with pytest.raises(Problem) as refusal:
        read()
    assert "“с” is a Cyrillic letter. Write the Latin “c”" in in_english(refusal.value.message)


@pytest.mark.parametrize(
    "moves",
    [
        "done, order terror c3",
        "done, order east c3, order west c3",
        f"{RECRUITS}, done, recruit 10 north.a, recruit 5 north.a, recruit 10 north.b",
        f"{RECRUITS}, done, recruit 1 south.a",
        f"{TYPES}, type cavalry south.c, type archers south.d, type archers south.c",
    ],
)
def test_a_refusal_of_the_opponents_move_names_the_opponent(moves):
    assert in_english(after(moves).reason).startswith("The Knights ")


def test_a_named_card_takes_the_usual_place_of_the_other():
    south = {"squads": "1 archers a1 north", "reinforced": "south.a"}
    cards = GAME.start({"day": 1, "south": south}).side.cards
    assert (cards["south.a"], cards["south.b"]) == ("reinforced", "none")
