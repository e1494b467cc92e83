"""Proves and measures the Lost Cities puzzles: `python -m benchmarks.puzzles --seeds 200`."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from math import prod
from random import Random
from statistics import mean, median
from time import process_time

from benchmarks.puzzle_proof import Proof
from tutorial.core.game import Puzzle
from tutorial.games import GAMES
from tutorial.games.lost_cities import puzzles, setup
from tutorial.games.lost_cities.cards import of_colour
from tutorial.games.lost_cities.moves import Play
from tutorial.games.lost_cities.puzzles import habits
from tutorial.games.lost_cities.puzzles.solver import Position, orders
from tutorial.games.lost_cities.puzzles.themes import LEVELS
from tutorial.lessons.index import LessonIndex
from tutorial.lessons.loader import reseeded

SET_SIZE = 3
HABITS = habits.greedy, habits.lowest_first, habits.biggest_numbers, habits.biggest_products


def puzzle_set(seed: int, level: int) -> list[Puzzle]:
    chance = Random(seed)
    return [puzzles.puzzle(chance, level, index) for index in range(SET_SIZE)]


def position_of(puzzle: Puzzle) -> Position:
    match = setup.start(puzzle.setup)
    return Position(match.played[0], match.hands[0], (len(match.deck) + 1) // 2)


def essence(position: Position) -> object:
    """The same for positions that differ only in colours, or in what cannot bear on the answer."""
    choices = (
        (column.numbers, column.wagers, len(column.cards), *(card.rank for card in held))
        for colour, column in position.columns.items()
        if (held := of_colour(position.playable, colour))
    )
    return position.turns, *sorted(choices)


def luck(position: Position) -> float:
    """The chance that playing any card that fits, turn after turn, solves the puzzle."""

    def choices(moves: Sequence[Play]) -> Iterator[int]:
        now = position
        for move in moves:
            yield len(set(now.playable))
            now = now.after(move)

    lines = ([*map(Play, order)] for order in orders(position.best_plans[0]))
    return sum(1 / prod(choices(line)) for line in lines)


def timed(level: int, seeds: range) -> list[float]:
    """Milliseconds to deal each set and to build its lesson, as a request for a new seed does."""
    lesson, times = LessonIndex(GAMES).lessons["lost-cities", "puzzles"], []
    for seed in seeds:
        start = process_time()
        reseeded(lesson, seed, level)
        times.append(1000 * (process_time() - start))
    return times


def report(level: int, seeds: range) -> bool:
    """Prints a level's figures. True if every puzzle is proved."""
    times = timed(level, seeds)
    made = [puzzle for seed in seeds for puzzle in puzzle_set(seed, level)]
    errors, claims = [], Counter[str]()
    for proof in map(Proof, made):
        errors += [(proof.puzzle.setup, error) for error in proof.errors()]
        claims += proof.checked
    positions = list(map(position_of, made))
    lines = [len(puzzle.lines) for puzzle in made]
    print(f"Level {level}: {len(made)} puzzles, {len(errors)} errors", *errors, sep="\n  ")
    print(f"  wrong moves: {claims.total()}, of which {claims['falls_short']} get only a score")
    print(f"  different, apart from their colours: {len(set(map(essence, positions)))}")
    print(f"  cards that fit: {mean(len(p.playable) for p in positions):.1f}")
    print(f"  right lines: {mean(lines):.1f}, at most {max(lines)}")
    print(f"  solved by luck: {mean(map(luck, positions)):.1%}")
    for habit in HABITS:
        losses = [p.best_score - p.plans[habit(p)] for p in positions]
        failed = [loss for loss in losses if loss]
        print(f"  {habit.__name__} fails: {len(failed) / len(made):.0%}, by {mean(failed):.0f}")
    print(f"  making a set: {median(times):.1f} ms, at most {max(times):.0f} ms", flush=True)
    return not errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="how many sets at each level")
    seeds = range(1, parser.parse_args().seeds + 1)
    proved = [report(level, seeds) for level in LEVELS]
    raise SystemExit(not all(proved))


if __name__ == "__main__":
    main()
