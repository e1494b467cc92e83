"""A draft as its author sees it: every step, be it possible or not, with its table."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tutorial.authoring.new_lessons import STEP_LIMIT
from tutorial.core.game import AnyGame
from tutorial.core.message import Problem
from tutorial.lessons.lesson_builder import Played, Playing
from tutorial.lessons.lines import line_of
from tutorial.lessons.moves import moves_in
from tutorial.lessons.script import Script, StepScript, read_script
from tutorial.lessons.toml_reader import ScriptProblem

MOVE_LIMIT = 2000  # With the spots that are pointed at: each is work for the engine.
PUZZLE_LIMIT = 10


@dataclass(frozen=True)
class Outline:
    text: str
    game: AnyGame  # By the rules that the lesson is played by.
    script: Script
    steps: tuple[Played, ...]  # One for each of the script's. Made-up tasks are shown by the first.

    @property
    def broken(self) -> list[int]:
        return [i for i, step in enumerate(self.steps) if isinstance(step.outcome, Problem)]

    def index(self, id: str) -> int | None:
        return next((i for i, step in enumerate(self.script.step) if step.id == id), None)

    def is_last(self, index: int) -> bool:
        return index == len(self.steps) - 1

    def is_made_up(self, index: int) -> bool:
        return index == 0 and bool(self.script.drill or self.script.puzzles)

    def has_move(self, index: int) -> bool:
        return bool(self.steps[index].written.move or self.steps[index].written.accept)

    def leads_into(self, index: int) -> int | None:
        """The step whose table the game goes on to from this one. None before a new position."""
        if self.is_last(index):
            return index
        return index + 1 if self.steps[index + 1].written.setup is None else None

    def onward(self, index: int) -> Any:
        """The state in which the author plays on from that step."""
        following = self.leads_into(index)
        return self.steps[index].after if following is None else self.steps[following].state


def outline_of(text: str, games: Mapping[str, AnyGame]) -> Outline:
    """Raises `ScriptProblem` for what is wrong with the whole, and not with one step."""
    try:
        script = _script(text)
        if script.game not in games:
            choices = ", ".join(games)
            raise Problem("“{key}” must be one of: {choices}.", key="game", choices=choices)
        return _outline(text, games[script.game])
    except Problem as problem:
        raise ScriptProblem(problem, line_of(text, None, problem.message)) from None
    except ScriptProblem as bad:
        bad.line = bad.line or line_of(text, bad.step, bad.problem.message)
        raise


def refuse_oversize(text: str) -> None:
    """Raises `ScriptProblem`. Any other fault is left for the loader to tell, with its line."""
    try:
        script = read_script(text)
    except (ScriptProblem, Problem):
        return
    try:
        check_size(script)
    except Problem as problem:
        raise ScriptProblem(problem) from None


def check_size(script: Script) -> None:
    """Raises `Problem` at a lesson that would take too long to play through."""
    if len(script.step) > STEP_LIMIT:
        raise Problem("A draft can have up to {limit} steps.", limit=STEP_LIMIT)
    if (script.puzzles or 0) > PUZZLE_LIMIT:
        raise Problem("A draft can have up to {limit} made-up puzzles.", limit=PUZZLE_LIMIT)
    repeated = _work(script.step[0]) * ((script.drill or script.puzzles or 1) - 1)
    if sum(map(_work, script.step)) + repeated > MOVE_LIMIT:
        raise Problem("A draft can have up to {limit} moves and highlights.", limit=MOVE_LIMIT)


def _work(step: StepScript) -> int:
    lines = (*step.accept, *(line for reply in step.instead for line in reply.moves))
    listed = (
        step.auto,
        step.among,
        step.show,
        step.mark,
        step.dead,
        step.ask.hide if step.ask else [],
    )
    return sum(map(len, (*listed, *map(moves_in, lines))))


@lru_cache(maxsize=16)
def _script(text: str) -> Script:
    script = read_script(text)
    check_size(script)
    if len({step.id for step in script.step}) < len(script.step):
        raise Problem("Another step already has this id.")
    return script


@lru_cache(maxsize=16)
def _outline(text: str, game: AnyGame) -> Outline:
    """As in the loader, earlier rules are used if the lesson holds only under those."""
    with suppress(Problem):
        if not (newest := _played(text, game)).broken:
            return newest
    for _, rules in sorted(game.earlier_rules.items(), reverse=True):
        with suppress(Problem):
            if not (earlier := _played(text, rules)).broken:
                return earlier
    return _played(text, game)


@lru_cache(maxsize=4)
def _played(text: str, game: AnyGame) -> Outline:
    script = _script(text)
    steps = list(Playing(script, game, f"{game.id}-draft").steps())
    count = script.drill or script.puzzles or 1
    first = min(steps[:count], key=lambda step: not isinstance(step.outcome, Problem))
    return Outline(text, game, script, (first, *steps[count:]))
