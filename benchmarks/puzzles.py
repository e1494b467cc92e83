"""Proves and measures the Lost Cities puzzles: `python -m benchmarks.puzzles --seeds 500`."""

import argparse
import re
from collections.abc import Iterator, Sequence
from math import prod
from random import Random
from statistics import mean, median
from time import process_time

from tutorial.core.game import Puzzle
from tutorial.games.lost_cities import puzzles, rules, setup
from tutorial.games.lost_cities.moves import Discard, Move, Play, read_move
from tutorial.games.lost_cities.puzzles import habits
from tutorial.games.lost_cities.puzzles.solver import Position, orders
from tutorial.games.lost_cities.puzzles.themes import LEVELS
from tutorial.games.lost_cities.rules import Match

SET_SIZE = 3
HABITS = habits.greedy, habits.lowest_first, habits.biggest_numbers, habits.biggest_products

Lay = Play | Discard


def puzzle_set(seed: int, level: int) -> list[Puzzle]:
    chance = Random(seed)
    return [puzzles.puzzle(chance, level, index) for index in range(SET_SIZE)]


def moves_of(text: str) -> list[Move]:
    return [read_move(move.strip("() ")) for move in text.split(",")]


class BruteForce:
    """Tries every play and every discard through the engine. It shares nothing with the solver."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.start = setup.start(puzzle.setup)
        self.made = [moves_of(text) for text in re.findall(r"\((.*?)\)", puzzle.lines[0])]
        self.known: dict[object, int] = {}

    def errors(self) -> Iterator[str]:
        """Each thing that the puzzle says and the engine does not bear out."""
        best, lines = max(self.best(laid, 0) for _, laid in lays(self.start)), set()
        if self.puzzle.facts["puzzle.score"] != best:
            yield f"the best score is {best}"
        queue: list[tuple[Match, tuple[Lay, ...]]] = [(self.start, ())]
        for match, line in queue:
            if match.is_over:
                lines.add(tuple(deed.move for deed in match.deeds))
            for move, laid in lays(match):
                cost = best - self.best(laid, len(line))
                if not cost:
                    queue.append((played_on(laid, self.made[len(line)]), (*line, move)))
                elif self.puzzle.mistake((*line, move)).cost != cost:
                    yield f"{', '.join(map(str, (*line, move)))} costs {cost}"
        if lines != {tuple(moves_of(line)) for line in self.puzzle.lines}:
            yield f"there are {len(lines)} best lines"

    def best(self, laid: Match, turn: int) -> int:
        """The most that the learner can end on, having laid that turn's card."""
        # Tables are alike that differ only in cards which will never be played.
        played = tuple(sorted(laid.played[0]))
        held = laid.hands[0] if len(laid.deck) > 1 else ()
        live = tuple(sorted(card for card in held if not rules.unplayable(card, played)))
        if (key := (turn, played, live)) not in self.known:
            match = played_on(laid, self.made[turn])
            ends = (self.best(after, turn + 1) for _, after in lays(match))
            self.known[key] = match.totals[0] if match.is_over else max(ends)
        return self.known[key]


def lays(match: Match) -> Iterator[tuple[Lay, Match]]:
    """Each legal play and discard of the learner's, and the table after it."""
    for card in dict.fromkeys(match.hands[0]):
        for move in (Play(card), Discard(card)):
            if isinstance(after := rules.apply(match, move), Match):
                yield move, after


def played_on(match: Match, moves: Sequence[Move]) -> Match:
    for move in moves:
        after = rules.apply(match, move)
        assert isinstance(after, Match), after
        match = after
    return match


def position_of(puzzle: Puzzle) -> Position:
    match = setup.start(puzzle.setup)
    return Position(match.played[0], match.hands[0], (len(match.deck) + 1) // 2)


def luck(position: Position) -> float:
    """The chance that playing any card that fits, turn after turn, solves the puzzle."""

    def choices(moves: Sequence[Play]) -> Iterator[int]:
        now = position
        for move in moves:
            yield len(set(now.playable))
            now = now.after(move)

    lines = ([*map(Play, order)] for order in orders(position.best_plans[0]))
    return sum(1 / prod(choices(line)) for line in lines)


def report(level: int, seeds: range) -> bool:
    """Prints a level's figures. True if every puzzle is proved."""
    made, times = [], []
    for seed in seeds:
        start = process_time()
        made += puzzle_set(seed, level)
        times.append(1000 * (process_time() - start))
    errors = [(puzzle.setup, error) for puzzle in made for error in BruteForce(puzzle).errors()]
    positions = list(map(position_of, made))
    lines = [len(puzzle.lines) for puzzle in made]
    print(f"Level {level}: {len(made)} puzzles, {len(errors)} errors", *errors, sep="\n  ")
    print(f"  different: {len({(p.played, p.playable) for p in positions})}")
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
    parser.add_argument("--seeds", type=int, default=500, help="how many sets at each level")
    seeds = range(1, parser.parse_args().seeds + 1)
    proved = [report(level, seeds) for level in LEVELS]
    raise SystemExit(not all(proved))


if __name__ == "__main__":
    main()
