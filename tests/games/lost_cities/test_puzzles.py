"""The puzzles, against a brute force in the engine. `benchmarks/puzzles.py` tries many more."""

from dataclasses import replace
from functools import cache
from random import Random
from statistics import mean

import pytest

from benchmarks.puzzle_claims import CLAIMS
from benchmarks.puzzle_proof import Proof, moves_of
from benchmarks.puzzles import HABITS, essence, luck, position_of, puzzle_set
from tests.helpers import is_russian, lesson_path
from tutorial.core.message import Problem
from tutorial.games.lost_cities import puzzles
from tutorial.games.lost_cities.puzzles import maker
from tutorial.games.lost_cities.puzzles.themes import LEVELS
from tutorial.lessons.loader import reseeded

THEMES = [theme for groups in LEVELS.values() for group in groups for theme in group]


@cache
def proved(number):
    proof = Proof(puzzles.themed(Random(number), THEMES[number]))
    return proof, list(proof.errors())


@cache
def positions(level):
    return [position_of(puzzle) for seed in range(30) for puzzle in puzzle_set(seed, level)]


@pytest.mark.parametrize("theme", range(len(THEMES)))
def test_the_engine_bears_out_every_line_cost_and_reason(theme):
    proof, errors = proved(theme)
    assert errors == []
    assert proof.checked.total() > 10


def test_those_proofs_meet_every_kind_of_reply():
    met = {kind for theme in range(len(THEMES)) for kind in proved(theme)[0].checked}
    assert met == {claim.__name__ for claim in CLAIMS}


def test_the_proof_finds_a_lost_line_a_false_cost_and_a_false_reason():
    puzzle = next(p for p in puzzle_set(1, 1) if len(p.lines) == 2)

    def errors(**changes):
        return " ".join(Proof(replace(puzzle, **changes)).errors())

    def altered(**changes):
        return lambda moves: replace(puzzle.mistake(moves), **changes)

    discard = str(moves_of(puzzle.lines[0])[0]).replace("play", "discard")
    assert "there are 2 best lines" in errors(lines=puzzle.lines[:1])
    assert "costs exactly" in errors(mistake=altered(cost=1))
    assert "untrue" in errors(mistake=altered(reason=puzzle.mistake(moves_of(discard)).reason))


def test_each_level_is_harder_than_the_last():
    turns = [{position.turns for position in positions(level)} for level in LEVELS]
    assert turns == [{2}, {3}, {4, 5}]
    easy, medium, hard = (mean(map(luck, positions(level))) for level in LEVELS)
    assert easy > 3 * medium > 9 * hard

    def solved_by(habit, level):
        return mean(p.plans[habit(p)] == p.best_score for p in positions(level))

    assert solved_by(HABITS[0], 1) > 0.5
    assert solved_by(HABITS[0], 2) == 0
    assert max(solved_by(habit, 2) for habit in HABITS) > 0.5
    assert max(solved_by(habit, 3) for habit in HABITS) < 0.4


@pytest.mark.parametrize("level", LEVELS)
def test_seeds_give_different_puzzles_and_each_always_the_same(level):
    assert len(set(map(essence, positions(level)))) > 80  # Of 90.
    assert [position_of(puzzle) for puzzle in puzzle_set(0, level)] == positions(level)[:3]


def test_a_seed_that_finds_nothing_still_gets_a_puzzle(monkeypatch):
    monkeypatch.setattr(maker, "TRIES", 0)
    for theme in THEMES:
        assert maker.make_ending(Random(1), theme) == maker.make_ending(Random(2), theme)


def test_there_is_no_fourth_level(visitor):
    with pytest.raises(Problem):
        puzzles.puzzle(Random(1), 4, 0)
    visitor.open(lesson_path("puzzle-1?seed=1&level=4", lesson="puzzles"), status=404)
    assert "The levels go from 1 to 3." in visitor.text("body")


@pytest.mark.parametrize("level", LEVELS)
def test_every_best_line_is_accepted_on_the_page_and_the_turns_count_down(
    visitor, lesson_index, level
):
    task = reseeded(lesson_index.lessons["lost-cities", "puzzles"], 2, level).steps[0]
    puzzle = puzzle_set(2, level)[0]
    assert len(task.decision.solutions) == len(puzzle.lines)
    for end in task.decision.solutions:
        visitor.open(lesson_path(f"puzzle-1?seed=2&level={level}", lesson="puzzles"))
        for count, move in enumerate(end.line, 1):
            visitor.press(f"you.hand.{move.card}").press(f"you.column.{move.card.colour}")
            assert visitor.verdict == "right"
            if left := len(end.line) - count:
                assert f"You have {left} turn" in visitor.text("[data-verdict]")
        assert visitor.value("you.score") == puzzle.facts["puzzle.score"]
        assert visitor.value("deck") == 0


def test_a_wrong_move_is_answered_in_russian_with_its_cost(visitor):
    puzzle = puzzle_set(2, 1)[0]
    card = moves_of(puzzle.lines[0])[0].card
    visitor.open(lesson_path("puzzle-1?seed=2", "ru", "puzzles"))
    visitor.press(f"you.hand.{card}").press(f"pile.{card.colour}")
    assert visitor.verdict == "wrong"
    assert is_russian(reply := visitor.text("[data-verdict]"))
    assert f" {puzzle.mistake(moves_of(f'discard {card}')).cost} " in reply
