"""The coach's reasons: true in every word, varied, and tied to the lesson on their idea."""

import ast
from pathlib import Path

import pytest

from benchmarks.coach_reasons import count_reasons, positions
from tests.games.lost_cities.claims import doubts, phrases
from tests.games.lost_cities.test_coach import late, legal, opening, playout, position
from tutorial.core.message import Message
from tutorial.games.lost_cities.cards import read_card
from tutorial.games.lost_cities.coach import advise, assess, reasons, sight
from tutorial.games.lost_cities.coach.lookahead import Lookahead
from tutorial.games.lost_cities.coach.weights import SHARP
from tutorial.games.lost_cities.game import LostCities
from tutorial.games.lost_cities.moves import read_move
from tutorial.i18n.translator import in_english

TABLES = [("sharp", "sharp"), ("sharp", "gentle"), ("gentle", "fair"), ("staller", "fair")]


@pytest.mark.parametrize("levels", TABLES)
def test_every_hint_is_true_of_the_real_match(levels):
    for seed in range(3):
        for match in playout(seed, *levels):
            reason = advise(sight(match, match.mover)).reason
            assert doubts(reason, match) == [], in_english(reason)


@pytest.mark.parametrize("levels", TABLES)
def test_every_reason_against_a_move_is_true_of_the_real_match(levels):
    for match in list(playout(3, *levels))[::-5]:
        for move in legal(match):
            reason = assess(sight(match, match.mover), move).reason
            assert doubts(reason, match) == [], in_english(reason)


def test_a_column_that_is_begun_to_gain_time_is_promised_no_more_cards():
    seen = position("B5 B6 B7 B8 B9 B10 R9 R10", "BW G5 G6 G7 G8 G10", piles="R7 W9 Y4")
    reason = reasons.reason_for(Lookahead(seen, SHARP), read_move("play R9"))
    assert "lose only 1 point while you wait" in in_english(reason.words)


def test_the_check_doubts_a_false_phrase_and_an_unknown_one():
    match = LostCities().start({"you": "R5"})
    false = Message("Nobody can use the {card}.", card=read_card("R5").name)
    assert doubts(false, match) == ["nobody can use the {card}"]
    assert doubts(Message("Trust me."), match) == ["trust", "me"]


@pytest.mark.parametrize("levels", [("sharp", "gentle"), ("sharp", "sharp"), ("gentle", "fair")])
def test_no_reason_makes_up_more_than_a_quarter_of_the_hints(levels):
    every, lays = count_reasons(match for seed in range(6) for match in positions(seed, levels))
    assert max(every.values()) <= every.total() / 4
    assert max(lays.values()) <= lays.total() / 4


@pytest.mark.parametrize(
    ("seen", "move", "lesson", "words"),
    [
        (
            opening("Y9 B4 B9 W5 W8 G5 R7 R8"),
            "play Y9",
            "when-to-open",
            "The yellow column costs 20 to begin, and your numbers for it add up to only 9.",
        ),
        (
            position("BW R5 R9 Y7 Y8 W8 G9 G2", "RW R4", deck=20),
            "play BW",
            "when-to-wager",
            "You hold no number to back the blue wager, and a wager multiplies a loss too.",
        ),
        (
            opening("G3 G5 G7 G10 Y2 B6 R7 W4"),
            "play G10",
            "when-to-skip",
            "After the green 10, you can no longer play your own green 7.",
        ),
        (
            position("R4 G9 Y2 Y8 B7 B9 W8 W3", "RW R3", "GW GW G5"),
            "discard G9",
            "safe-discards",
            "The green 9 fits after your opponent’s green 5, and could give them 27 points.",
        ),
        (
            late("R7 R8 R9 R10 Y2 B2 W2 G2", "RW R4", deck=5),
            "discard Y2",
            "turns-left",
            "The deck leaves you 3 turns, and you hold 4 cards worth playing.",
        ),
        (
            late("R7 R8 R9 R10 Y2 B2 W2", "RW R4", deck=4, piles="Y3"),
            "draw deck",
            "buying-time",
            "You hold 4 cards worth playing, but the deck leaves you only 1 more turn."
            " A draw from a pile makes the round last longer.",
        ),
    ],
)
def test_a_mistake_is_explained_and_leads_to_its_lesson(seen, move, lesson, words, lesson_index):
    assessment = assess(seen, read_move(move))
    assert assessment.loss > 0
    assert in_english(assessment.reason) == words
    assert assessment.lesson == lesson
    assert ("lost-cities", lesson) in lesson_index.lessons


def test_even_the_rarest_reason_has_a_claim_for_each_of_its_phrases():
    files = Path(reasons.__file__).parent.glob("*.py")
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    calls = (node for node in nodes if isinstance(node, ast.Call))
    texts = [
        call.args[0].value for call in calls if ast.unparse(call.func) in ("Message", "Plural")
    ]
    assert len(texts) > 40
    assert [text for text in texts if phrases(text)[1]] == []
