"""The strategy course's shape, and gross errors. `benchmarks/strategy.py` is the full check."""

from dataclasses import replace

import pytest

from benchmarks.strategy import COURSE, GAME, choices, course_lesson, findings
from tests.helpers import lesson_path
from tutorial.games.lost_cities import coach, rules
from tutorial.lessons.loader import read_lesson

DEALS = 10


@pytest.fixture(params=COURSE)
def lesson(request, lesson_index):
    return lesson_index.lessons["lost-cities", request.param]


def test_a_lesson_decides_at_once_and_ends_with_a_rule_of_thumb(lesson):
    decisions = [step for step in lesson.steps if step.decision]
    assert 4 <= len(decisions) <= 6
    assert decisions[0] is lesson.steps[0]
    assert all({"do", "right", "rule", "note"} <= dict(step.passages).keys() for step in decisions)
    assert "tip" in lesson.steps[-1].texts


def test_each_lesson_leads_to_the_next_and_the_last_to_the_puzzles(visitor):
    for name, following in zip(COURSE, (*COURSE[1:], "puzzles"), strict=True):
        visitor.open(lesson_path("remember", lesson=name))
        assert visitor.page.select(f"[data-coach] a[href^='{lesson_path(lesson=following)}']")


def test_every_card_is_on_the_table_in_a_hand_or_in_the_deck(lesson):
    for _, _, position in choices(lesson):
        seen = coach.sight(position.state, 0)
        assert len(seen.unseen) == seen.deck + rules.HAND_SIZE


def test_every_wrong_first_move_has_a_reason_and_a_cost(lesson):
    for name, decision, position in choices(lesson):
        if position is decision.start:
            for move in decision.wrong_moves(position):
                assert decision.mistake(position, move).cost >= 5, (name, move)


def test_the_coach_would_make_no_move_that_is_refused(lesson):
    for name, decision, position in choices(lesson):
        # The lessons suppose an opponent who takes what is of use from the piles.
        move = coach.choose(replace(coach.sight(position.state, 0), they_take=True), "sharp")
        assert move not in decision.wrong_moves(position), name


def first_findings(name, old="", new=""):
    lesson = course_lesson(name)
    assert old in lesson.source
    edited = read_lesson(lesson.source.replace(old, new, 1), lesson.path, {GAME.id: GAME}, None)
    _, decision, position = next(choices(edited))
    return {str(found.move): found for found in findings(decision, position, DEALS)}


@pytest.mark.parametrize("name", ["turns-left", "buying-time"])
def test_the_rollouts_bear_out_a_right_answer(name):
    assert all(found.margin_holds and found.cost_holds for found in first_findings(name).values())


def test_the_rollouts_catch_a_wrong_answer():
    right = 'accept = ["play R7"]'
    lesson = course_lesson("turns-left").source
    reply = lesson[lesson.index("[[step.instead]]") : lesson.index('[[step]]\nid = "count"')]
    old = lesson[lesson.index(right) : lesson.index(reply)]
    found = first_findings("turns-left", old + reply, old.replace(right, 'accept = ["play Y10"]'))
    assert [move for move in found if not found[move].margin_holds] == ["play B9", "play R7"]


@pytest.mark.parametrize(
    ("name", "old", "new", "move"),
    [
        ("turns-left", "cost = 11", "cost = 10", "play Y10"),  # Exact, so one point is too much.
        ("buying-time", "cost = 30", "cost = 15", "draw deck"),
    ],
)
def test_the_rollouts_catch_a_wrong_cost(name, old, new, move):
    assert not first_findings(name, old, new)[move].cost_holds


@pytest.mark.parametrize("deck", [1, 2, 7, 8])
@pytest.mark.parametrize("mover", [0, 1])
def test_the_turns_left_are_the_cards_that_the_learner_goes_on_to_lay(deck, mover):
    match, counted, laid = replace(GAME.start({"left": deck}), mover=mover), [], []
    while match.deck:
        move = "draw deck" if match.must_draw else f"discard {match.hands[match.mover][0]}"
        counted.append(GAME.view(match, 0).facts["you.turns"])
        laid.append(match.mover == 0 and not match.must_draw)
        match = rules.apply(match, GAME.read_move(move))
    assert counted == [sum(laid[index:]) for index in range(len(laid))]
