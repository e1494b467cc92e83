"""Drills and puzzles: a script's first step, repeated on tasks that the game makes from a seed."""

from collections.abc import Mapping
from random import Random
from typing import Any

from tutorial.core.game import AnyGame, Puzzle
from tutorial.core.message import Problem
from tutorial.lessons.script import Script, StepScript


def made_up_steps(
    script: Script, game: AnyGame, seed: int, level: int | None
) -> tuple[list[StepScript], dict[str, Puzzle]]:
    """All of a lesson's steps, and the puzzles among them by their ids. Raises `Problem`."""
    task, *rest = script.step
    chance = Random(seed)
    if script.puzzles:
        if script.drill or task.is_task or not rest:
            raise Problem(
                "Puzzles need a first step with no move or question, and a step after it."
            )
        puzzles = [game.puzzle(chance, level or 1, index) for index in range(script.puzzles)]
        made = [
            _copy(task, index, {"setup": puzzle.setup, "accept": puzzle.lines})
            for index, puzzle in enumerate(puzzles)
        ]
        return made + rest, {step.id: puzzle for step, puzzle in zip(made, puzzles, strict=True)}
    if script.drill:
        if not (task.ask and rest):
            raise Problem("A drill needs a question as its first step, and a step after it.")
        return [_drill(task, game, chance, level, n) for n in range(script.drill)] + rest, {}
    if script.levels:
        raise Problem("Only a drill or puzzles have “levels”. Take that key out.")
    return script.step, {}


def _drill(
    task: StepScript, game: AnyGame, chance: Random, level: int | None, index: int
) -> StepScript:
    assert task.ask
    keys = dict(game.graded_drill(chance, level, index) if level else game.drill(chance, index))
    asked = {key: value for key, value in keys.pop("ask", {}).items() if getattr(task.ask, key)}
    made = _copy(task, index, keys)
    made.ask = task.ask.model_copy(update={"hide": made.show, **asked})
    return made


def _copy(task: StepScript, index: int, keys: Mapping[str, Any]) -> StepScript:
    return task.model_copy(update={"id": f"{task.id}-{index + 1}", **keys})
