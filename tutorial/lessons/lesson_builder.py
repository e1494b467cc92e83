"""Plays a script through the engine, and refuses it wherever the two disagree."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from tutorial.core.game import AnyGame
from tutorial.core.message import Passage, Problem
from tutorial.i18n.codes import tidy_code
from tutorial.lessons import checks
from tutorial.lessons.lesson import Chapter, Lesson, Step
from tutorial.lessons.made_up import made_up_steps
from tutorial.lessons.moves import after_move, moves_in
from tutorial.lessons.script import Script, StepScript
from tutorial.lessons.step_builder import StepBuilder
from tutorial.lessons.toml_reader import ScriptProblem


@dataclass(frozen=True)
class Played:
    """A step as far as the engine got with it."""

    written: StepScript
    before: Any  # The state before its `auto`.
    made: int  # How many moves of its `auto` were legal.
    state: Any  # After those.
    after: Any  # The state that the next step goes on from.
    outcome: Step | Problem


def build_lesson(
    script: Script,
    source: str,
    path: Path,
    name: str,
    game: AnyGame,
    catalogue: str | None,
    seed: int,
    level: int | None,
) -> Lesson:
    """Raises `ScriptProblem` for what is wrong in a step, and `Problem` for the rest."""
    playing = Playing(script, game, catalogue or f"{game.id}-{name}", seed, level)
    steps = tuple(map(_step_of, playing.steps()))
    return Lesson(
        id=name,
        path=path,
        game=game,
        title=playing.title,
        summary=playing.summary,
        start=playing.start,
        steps=steps,
        chapters=_chapters(steps, playing.title),
        by_id={step.id: step for step in steps},
        source=source,
        script=script,
        seed=seed if script.drill or script.puzzles else None,
        level=playing.level,
    )


class Playing:
    """Raises `Problem` for what is wrong outside the steps."""

    def __init__(
        self, script: Script, game: AnyGame, catalogue: str, seed: int = 1, level: int | None = None
    ) -> None:
        if not (language := tidy_code(script.language)):
            raise Problem(
                "“{code}” is not a language code such as de or pt-BR.", code=script.language
            )
        self.level = (level or 1) if script.puzzles and script.levels else level
        self.start = _start(game, script.setup)
        self._scripts, puzzles = made_up_steps(script, game, seed, self.level)
        self._builder = builder = StepBuilder(game, script, language, catalogue, puzzles)
        self.title = builder.passage("title", script.title, {})
        self.summary = builder.passage("summary", script.summary, {}) if script.summary else None
        self._way_on = builder.passage("next", script.next.say, {}) if script.next else None

    def steps(self) -> Iterator[Played]:
        """It goes on past a bad step, from as many of that step's moves as are legal."""
        builder, game, state = self._builder, self._builder.game, self.start
        ids: set[str] = set()
        last = None
        for written in self._scripts:
            before = state
            try:
                if written.setup is not None:
                    before = _start(game, written.setup)
                if written.id in ids:
                    raise Problem("Another step already has this id.")
                checks.check_shape(written, self._scripts, in_test=builder.script.test)
                last, state = builder.step(written, before, last)
            except Problem as problem:
                made, met = _as_far_as_legal(game, before, written.auto)
                line = moves_in(written.move or next(iter(written.accept), ""))
                _, state = _as_far_as_legal(game, met, line)
                yield Played(written, before, made, met, state, problem)
            else:
                if self._way_on and written is self._scripts[-1]:
                    last = replace(last, texts={**last.texts, "next": self._way_on})
                yield Played(written, before, len(written.auto), last.state, state, last)
            ids.add(written.id)


def _step_of(played: Played) -> Step:
    if isinstance(played.outcome, Problem):
        raise ScriptProblem(played.outcome, step=played.written.id)
    return played.outcome


def _as_far_as_legal(game: AnyGame, state: Any, moves: list[str]) -> tuple[int, Any]:
    made = 0
    with suppress(Problem):
        for move in moves:
            state, made = after_move(game, state, move), made + 1
    return made, state


def _start(game: AnyGame, setup: Mapping[str, Any]) -> Any:
    try:
        return game.start(setup)
    except Problem as problem:
        raise Problem("In [setup]: {cause}", cause=problem.message) from None


def _chapters(steps: tuple[Step, ...], title: Passage) -> tuple[Chapter, ...]:
    starts = [step.index for step in steps if step.index == 0 or "chapter" in step.texts]
    return tuple(
        Chapter(steps[start].texts.get("chapter", title), steps[start:end])
        for start, end in pairwise([*starts, len(steps)])
    )
