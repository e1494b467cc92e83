"""Laying out a position, with no script."""

import json
from random import Random

import pytest

from tests.studio.samples import add_lesson, begun
from tutorial.core.message import Problem
from tutorial.games import GAMES


def lay_out(visitor, game):
    return visitor.open("/en/studio").click(f"[data-game={game}] [data-action=start-position]")


def send(visitor, press="", **chosen):
    """The form as it stands, but for those fields."""
    form = visitor.one("#laying")
    fields = {it["name"]: it["value"] for it in form.select("[type=hidden], [checked]")}
    for menu in form.select("select"):
        option = menu.select_one("[selected]") or menu.option
        fields[menu["name"]] = option.get("value", option.text)
    assert chosen.keys() <= fields.keys()
    assert not press or form.select(f"button[name=press][value='{press}']")
    return visitor.open(form["action"], query_string={**fields, **chosen, "press": press})


def result(visitor):
    return json.loads(visitor.one("#result [name=setup]")["value"])


def test_cards_go_to_each_place_and_come_out_again(visitor):
    lay_out(visitor, "lost-cities")
    places = {"you": "R7 R9 B2", "opponent": "G2", "your_columns": "R4 RW", "piles": "W5 W3"}
    for place, cards in {**places, "their_columns": "RW", "deck": "Y2 Y3"}.items():
        for card in cards.split():
            send(visitor, f"{card} ", place=place)
    send(visitor, "B2 you out")
    send(visitor, "R9 you", place="opponent", left="3", first="opponent")
    assert result(visitor) == {
        "you": "R7",
        "opponent": "G2 R9",
        "your_columns": "RW R4",
        "their_columns": "RW",
        "piles": "W5 W3",
        "deck": "Y3 Y2",
        "left": 3,
        "first": "opponent",
    }
    assert (visitor.value("you.column.R"), visitor.value("deck")) == (-32, 3)


def test_a_ninth_card_is_explained_and_kept_until_another_leaves(visitor):
    start = begun(visitor, "/en/studio", {"deal": "lost-cities"})
    visitor.open(f"/en/studio/lessons/{start.draft.key}/position")
    assert start.lesson.game.start(result(visitor)) == start.lesson.start
    hand, card = result(visitor)["you"].split(), result(visitor)["deck"].split()[0]
    send(send(visitor, f"{card} deck"), left="5")
    assert "hand holds only 8 cards" in visitor.text("[data-problem]")
    assert visitor.one("#use").has_attr("disabled")
    assert visitor.value("deck") == 44
    send(visitor, f"{hand[0]} you", place="piles")
    assert sorted(result(visitor)["you"].split()) == sorted([*hand[1:], card])
    assert visitor.value("deck") == 5


def test_the_map_takes_squads_orders_and_ruins(visitor):
    lay_out(visitor, "castles")
    send(visitor, "c2", tool="remove")
    send(visitor, "b3", tool="squad", size="9", type="archers", heading="east", face="up")
    send(visitor, "d3", tool="order", order="terror")
    send(visitor, "north.a", tool="fallen", players="3", round="2", day="4")
    send(visitor, "north.b", tool="card", **{"south.faction": "gladiators", "west.garrison": "7"})
    setup = result(visitor)
    assert (setup["factions"], setup["round"], setup["day"]) == ("gladiators samurai knights", 2, 4)
    assert setup["south"]["squads"] == "9 archers b3 east shown"
    assert setup["south"]["orders"] == "rally d3"
    assert (setup["north"]["fallen"], setup["north"]["none"]) == ("north.a", "north.b")
    assert (visitor.value("b3"), visitor.value("west.garrison")) == (9, 7)


@pytest.mark.parametrize(
    ("presses", "chosen", "said"),
    [
        ([""], {"north.faction": "vikings"}, "Two sides have the same faction."),
        (["a1"], {"size": "90"}, "The Vikings have only 100 recruits"),
        (["a1", "a2", "a3"], {"type": "cavalry"}, "at most 3 squads of this type: cavalry."),
        (["a1", "a2", "a3"], {"tool": "order", "order": "split"}, "that many orders"),
    ],
)
def test_an_impossible_map_is_explained_and_can_be_taken_back(visitor, presses, chosen, said):
    lay_out(visitor, "castles")
    for press in presses:
        before = result(visitor)
        send(visitor, press, **chosen)
    assert said in visitor.text("[data-problem]")
    assert result(visitor.follow("[data-problem] a")) == before


def test_a_step_begins_from_the_setup_that_it_goes_on_from(visitor, database):
    steps = '[[step]]\nid = "a"\nsay = "A"\nsetup = { you = "R2" }\n[[step]]\nid = "b"\nsay = "B"'
    draft = add_lesson(database, f'game = "lost-cities"\nlanguage = "en"\ntitle = "T"\n{steps}')
    send(visitor.open(f"/en/studio/lessons/{draft.key}/position?step=b"), "R3 ")
    sent = {it["name"]: it["value"] for it in visitor.page.select("#result input")}
    assert sent == {"do": "setup", "step": "b", "setup": '{"you":"R2 R3"}', "version": "0"}
    visitor.open(f"/en/studio/lessons/{draft.key}/position?step=gone", 404)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_no_setup_makes_a_layout_raise(game):
    chance, layout = Random(1), game.layout
    keys = [*game.handbook.setup, "squads", "orders", "fallen", "none", "barracks"]
    values = [None, 0, 3, -1, 1.5, "", "R2 R2", "x", "1 2, ,", "north", ["x"], [[]], {}]

    def odd(more=()):
        return {key: chance.choice([*values, *more]) for key in chance.sample(keys, 3)}

    for _ in range(300):
        tool = chance.choice(["squad", "order", "card", "fallen", "remove"])
        form = {"tool": tool, "press": chance.choice(["c3", "north.a", "R2 you", "east.1", "?"])}
        setup = layout.change(odd([odd() for _ in range(9)]), form)
        assert layout.controls(setup, form)
        try:
            game.start(setup)
        except Problem as problem:
            assert layout.explain(setup, problem).text


def test_the_editor_takes_the_position(visitor):
    send(lay_out(visitor, "castles"), "a2", size="9")
    fields = {it["name"]: it["value"] for it in visitor.page.select("#result input")}
    visitor.open(visitor.one("#result")["action"], method="POST", data=fields)
    assert visitor.page.select("[data-share]")
    assert visitor.value("a2") == 9
