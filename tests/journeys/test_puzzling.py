"""tests/games/lost_cities/test_puzzles.py proves the puzzles. This plays one in each engine."""

from benchmarks.puzzle_proof import moves_of
from benchmarks.puzzles import puzzle_set
from tests.journeys.person import PHONE


def test_a_child_errs_in_a_puzzle_and_then_finds_the_best_score(person):
    puzzle = puzzle_set(7, 1)[0]
    first, second = (move.card for move in moves_of(puzzle.lines[0])[::4])
    child = person("/ru/lost-cities/puzzles/?seed=7&level=1", PHONE)
    child.click(f'[data-spot="you.hand.{first}"]')
    child.click(f'[data-spot="pile.{first.colour}"]')
    assert child.hook("verdict") == "wrong"
    child.click(f'[data-spot="you.column.{first.colour}"]')  # The card is still in their fingers.
    assert "У вас остался 1 ход." in child.text("[data-verdict]")
    child.click(f'[data-spot="you.hand.{second}"]')
    child.click(f'[data-spot="you.column.{second.colour}"]')
    child.wait_for(f'[data-spot="you.score"][data-value="{puzzle.facts["puzzle.score"]}"]')
    child.click("[data-advance]")
    assert child.step == "puzzle-2"
