import re
from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import SCORES, Visitor, is_russian, lesson_path
from tutorial.core.game import Refusal

QUESTION = lesson_path("guess-the-score")


def board(visitor):
    """Each spot's number and cards."""
    return [
        (spot["data-spot"], spot.get("data-value"), [c["class"] for c in spot.select(".card")])
        for spot in visitor.page.select("[data-spot]")
    ]


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_following_data_advance_finishes_the_lesson(visitor, walkthrough, locale):
    steps, scores = [], []
    for _ in visitor.walk(lesson_path(locale=locale)):
        steps.append(visitor.step)
        scores.append(visitor.value("you.score"))
        assert visitor.page.select("[data-highlight]") or visitor.step in ("recap", "finish")
        assert visitor.verdict in (None, "right")
        assert not visitor.page.select("main [lang]"), "a string fell back to its source"
        assert "Set-Cookie" not in visitor.response.headers
    assert [step for step, _ in groupby(steps)] == list(walkthrough.by_id)
    assert [score for score, _ in groupby(s for s in scores if s is not None)] == SCORES
    assert visitor.value("opponent.score") == -160


@pytest.mark.parametrize("locale", ["en", "ru"])
@pytest.mark.slow
def test_every_other_spot_at_every_move_gets_the_engines_verdict(app, visitor, walkthrough, locale):
    game, other, verdicts = walkthrough.game, Visitor(app), set()
    # The languages take turns. `check` says every reply in both.
    for step in [step for step in walkthrough.steps if step.move][locale == "ru" :: 2]:
        visitor.open(lesson_path(step.id, locale))
        wanted = game.presses(step.move)
        for count, right in enumerate(wanted):
            links = {a["data-spot"]: a["href"] for a in visitor.page.select("a[data-spot]")}
            hand = {f"you.hand.{card}" for card in step.state.hands[0]}
            places = {
                f"{kind}.{colour}"
                for kind in ("you.column", "opponent.column", "pile")
                for colour in "YBWGR"
            }
            assert links.keys() == {*hand, *places, "deck"}
            for spot in links.keys() - {right}:
                other.open(links[spot])
                outcome = game.press(step.state, (*wanted[:count], spot))
                assert other.verdict == (
                    "illegal" if isinstance(outcome, Refusal) else "off-script"
                )
                assert is_russian(other.text("[data-verdict]")) == (locale == "ru")
                assert (other.step, board(other)) == (step.id, board(visitor))
                assert other.text("#instruction") == visitor.text("#instruction")
                assert other.one("[data-advance]")["data-spot"] in wanted
                assert "This step teaches" not in other.text("[data-verdict]"), (
                    "no `why` is written"
                )
                verdicts.add(other.verdict)
            visitor.press(right)
    assert verdicts == {"illegal", "off-script"}


@pytest.mark.parametrize(
    ("locale", "reason"),
    [
        ("en", "Red 2 is already down, and wagers go before numbers."),
        ("ru", "Красная двойка уже лежит, а ставки кладут только до чисел."),
    ],
)
def test_a_dead_card_can_be_picked_to_hear_why(visitor, locale, reason):
    visitor.open(lesson_path("play-red-4", locale)).press("you.hand.RW")
    assert (visitor.verdict, reason in visitor.text("[data-verdict]")) == ("off-script", True)
    visitor.press("you.column.R")
    assert (visitor.verdict, reason in visitor.text("[data-verdict]")) == ("illegal", True)
    assert visitor.advance().advance().step == "draw-after-red-4"


def test_colour_words_agree_with_their_noun_and_case(visitor):
    visitor.open(lesson_path("play-green-wager", "ru")).advance().press("you.column.R")
    assert "зелёную ставку кладут в зелёную экспедицию" in visitor.text("#reply")


def test_a_typed_address_that_completes_the_move_leads_on(visitor):
    visitor.open(lesson_path("play-red-2?press=you.hand.R2&press=you.column.R"))
    assert visitor.response.request.path == QUESTION


@pytest.mark.parametrize(
    ("guess", "diagnosis"),
    [
        ("-98", "also costs 20"),
        ("-120", "add the card itself"),
        ("-18", "red column alone"),
        ("-136", "still in your hand"),
        ("-154", "your opponent’s"),
        ("118", "minus sign"),
        ("7", "Work out red first"),
        ("<b>many</b>", "whole number"),
        ("", "whole number"),
    ],
)
def test_each_wrong_guess_has_its_diagnosis(visitor, guess, diagnosis):
    visitor.open(QUESTION).answer(guess)
    assert (visitor.verdict, visitor.one("[name=answer]")["value"]) == ("wrong", guess)
    assert diagnosis in visitor.text("[data-verdict]")
    assert not re.search("[-−]118", visitor.response.text)


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_the_answer_is_nowhere_until_it_is_found_or_asked_for(visitor, locale):
    visitor.open(lesson_path("guess-the-score", locale))
    assert not re.search("118|[-−]18|show=", visitor.response.text)
    visitor.answer("0").follow("[href*='show=']")
    assert "−60 − 40 − 18 = −118" in visitor.text("#reply")
    assert "(2 − 20) × 1 = −18" in visitor.text("#log")
    assert (visitor.verdict, visitor.value("you.score")) == (None, -118)
    assert visitor.advance().step == "the-sum"


def test_a_right_answer_removes_the_field(visitor):
    visitor.open(QUESTION).answer("– 118,0")
    assert (visitor.verdict, visitor.page.select("[name=answer]")) == ("right", [])


def test_back_chapters_and_the_skip_link(visitor):
    assert visitor.open(lesson_path("welcome")).follow("#controls .quiet").step == "columns"
    assert visitor.follow("[rel=prev]").step == "volcano"
    assert visitor.follow(".chapters a:last-child").step == "bonus"
    assert visitor.text("[aria-current]") == "The finish"


@given(
    st.sampled_from(["start", "play-red-4", "guess-the-score", "finish"]), st.text(), st.booleans()
)
def test_nonsense_in_the_query_is_never_a_server_error(visitor, step, text, as_press):
    query = {"press" if as_press else "answer": text}
    assert visitor.client.get(lesson_path(step), query_string=query).status_code in (200, 404)
