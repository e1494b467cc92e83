"""The score pad, without JavaScript. test_pages.py has the single sum that it grew from."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutorial.games.lost_cities.pages import calculator
from tutorial.games.lost_cities.score_pad import BOXES, NAME_LIMIT, Pad

NAMES = {"name1": "Саша", "name2": "Kim"}
ONE_ROUND = {**NAMES, "r1p1": "Y8,Y9,Y10", "r1p2": "BW"}  # 7 and −40.
TWO_ROUNDS = {**ONE_ROUND, "r2p1": "RW,RW", "r2p2": ""}  # −60 and 0.
MATCH = {**TWO_ROUNDS, "r3p1": "G10", "r3p2": "WW,W8,W9,W10"}  # −10 and 14.


@pytest.fixture
def pad(visitor):
    def open_pad(fields, locale="en", **more):
        return visitor.open(f"/{locale}/lost-cities/calculator", query_string=fields | more)

    return open_pad


def submit(visitor, button, **typed):
    """As a browser does, with the visible fields too."""
    fields = {f["name"]: f["value"] for f in visitor.page.select("input:not([type])")}
    return visitor.click(button, **fields | typed)


def totals(visitor):
    return visitor.text("#total-1"), visitor.text("#total-2")


def test_two_players_enter_a_round_and_hear_who_starts_the_next(pad):
    visitor = submit(pad({}), ".without-script button", **NAMES)
    assert visitor.text("#whose") == "Round 1: Саша"
    submit(visitor.follow("#key-Y-12"), "[data-advance]")
    assert visitor.text("#whose") == "Round 1: Kim"
    submit(visitor.follow("#key-B-11").follow("#key-B-12"), "[data-advance]")
    assert totals(visitor) == ("−10", "−1")
    assert visitor.text("#news") == "Kim is ahead, and starts round 2"
    assert submit(visitor, "[data-advance]").text("#whose") == "Round 2: Саша"


def test_the_total_decides_who_starts_and_who_wins(pad):
    assert pad(TWO_ROUNDS, r2p1="R10").text("#news") == "Саша is ahead, and starts round 3"
    finished = pad(MATCH)
    assert finished.text("#news") == "Kim wins!"
    assert finished.text("[data-result]") == "−26 : −63"


@pytest.mark.parametrize(
    "fields",
    [
        ONE_ROUND,
        {**TWO_ROUNDS, "r3p1": "G10"},
        {**MATCH, "open": "r3p2"},
        {**MATCH, "r2p2": "R11"},
        {**MATCH, "r3p2": "G10"},
        {"r3p1": "G10", "r3p2": ""},
        {**TWO_ROUNDS, "last": "1"},
    ],
    ids=["early", "half a round", "open", "unreadable", "shared card", "a gap", "played on"],
)
def test_nobody_has_won_yet(pad, fields):
    visitor = pad(fields)
    assert "wins" not in visitor.text("main")
    assert visitor.page.select("[data-result]") == []


def test_equal_totals_are_a_tie_only_at_the_end(pad):
    visitor = pad({"r1p1": "Y9", "r1p2": "B9"})
    assert "Whoever went second in the last round starts" in visitor.text("#news")
    assert visitor.follow("#stop").text("#news") == "It is a tie!"


def test_players_may_stop_after_one_round_and_then_change_their_minds(pad):
    visitor = pad(ONE_ROUND).follow("#stop")
    assert visitor.text("#news") == "Саша wins!"
    submit(submit(submit(visitor, "#play-on"), "[data-advance]"), "[data-advance]")
    assert visitor.text("#news") == "Саша is ahead, and starts round 3"


def test_a_correction_changes_the_winner_and_leaves_the_other_rounds(pad):
    visitor = submit(pad(MATCH), "#r2p1")
    assert [key["id"] for key in visitor.page.select(".selected")] == ["key-R-1", "key-R-2"]
    submit(visitor.follow("[data-clear]"), "[data-advance]")
    assert totals(visitor) == ("−3", "−26")
    assert visitor.text("#news") == "Саша wins!"


def test_the_second_player_may_go_first(pad):
    visitor = submit(pad(NAMES), "#r1p2")
    assert visitor.text("#r1p1") == "+"
    assert submit(visitor, "[data-advance]").text("#whose") == "Round 1: Саша"


def test_a_new_match_keeps_only_the_names(pad):
    assert pad(MATCH).follow("#new-match").response.request.args.to_dict() == NAMES


def test_the_other_players_cards_cannot_be_tapped_but_only_in_that_round(pad):
    visitor = pad({"r1p1": "YW,YW,Y7"}, open="r1p2")
    keys = {f"key-Y-{place}" for place in range(1, 13)}
    assert keys - {a["id"] for a in visitor.page.select("#row-Y a")} == {
        "key-Y-2",
        "key-Y-3",
        "key-Y-9",
    }
    assert len(pad(ONE_ROUND, open="r2p2").page.select("a.key")) == 60


@pytest.mark.parametrize(("typed", "named"), [("y7", "yellow 7"), ("YW,YW", "yellow wager")])
def test_nor_typed(pad, typed, named):
    visitor = pad({"r1p1": "YW,YW,Y7"}, open="r1p2", cards=typed)
    assert f"Check who played the {named}" in visitor.text("[role=alert]")
    assert visitor.page.select("[data-value]") == []


def test_a_card_that_both_players_have_is_cut_short_with_a_tap(pad):
    visitor = pad(ONE_ROUND, r1p2="Y9")
    assert visitor.text("[data-advance]") == "Correct round 1"
    submit(submit(visitor, "[data-advance]").follow("#key-Y-11"), "[data-advance]")
    assert totals(visitor) == ("−2", "−11")


def test_cards_that_cannot_be_read_stay_to_be_put_right(pad):
    visitor = submit(pad(NAMES), "[data-advance]", cards="Y6, Y11")
    assert visitor.text("#whose") == "Round 1: Саша"
    assert visitor.one("#cards")["value"] == "Y6, Y11"


def test_a_damaged_link_names_the_round_and_keeps_the_rest(pad):
    visitor = pad(MATCH, r2p1="R1")
    assert visitor.text("[role=alert]").startswith("Round 2 has a mistake. There is no card “R1”")
    visitor = submit(submit(visitor, "[data-advance]"), "[data-advance]", cards="RW,RW")
    assert visitor.text("#news") == "Kim wins!"


@pytest.mark.parametrize("name", ["<b>{player}</b>", "**Ли** & 李", "نور", "я" * NAME_LIMIT])
def test_a_name_is_shown_as_it_was_typed(pad, name):
    visitor = pad(MATCH, "ru", name2=name)
    assert visitor.text("#news") == f"Побеждает {name}!"
    assert visitor.text("#news bdi") == name


def test_a_name_that_is_too_long_is_refused_and_kept_to_be_shortened(pad):
    name = "я" * (NAME_LIMIT + 1)
    visitor = pad(MATCH, name2=name)
    assert "the limit is 24 characters" in visitor.text("[role=alert]")
    assert visitor.text("#news h2") == "Player 2 wins!"
    assert visitor.one("#name2")["value"] == name


def test_a_change_of_language_keeps_the_pad(pad):
    visitor = pad(TWO_ROUNDS).follow("[hreflang=ru]")
    assert visitor.text("#news") == "Kim впереди и начинает раунд 3"


_HANDS = st.sampled_from(["", "Y5", "y5 RW", "RW,RW,G9", "Q"])
_PLACES = st.sampled_from([*BOXES, "on", "1", "2"])
_FIELDS = dict.fromkeys([*BOXES, "cards"], _HANDS) | dict.fromkeys(["open", "go", "last"], _PLACES)


@given(st.fixed_dictionaries({}, optional=_FIELDS))
def test_any_pad_comes_back_from_its_own_query(query):
    pad = calculator(query)["pad"]
    cards = {"cards": pad.entries[pad.open]} if pad.open else {}
    assert Pad.read(pad.query | cards) == pad
