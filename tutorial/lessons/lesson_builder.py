"""Plays a script through the engine, and refuses it wherever the two disagree."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from tutorial.core.game import AnyGame
from tutorial.core.message import Passage, Problem
from tutorial.i18n.codes import tidy_code
from tutorial.lessons import checks
from tutorial.lessons.lesson import Chapter, Lesson, Step
from tutorial.lessons.made_up import made_up_steps
from tutorial.lessons.script import Script, StepScript
from tutorial.lessons.step_builder import StepBuilder
from tutorial.lessons.toml_reader import ScriptProblem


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
    if not (language := tidy_code(script.language)):
        raise Problem("“{code}” is not a language code such as de or pt-BR.", code=script.language)
    level = (level or 1) if script.puzzles and script.levels else level
    start = _start(game, script.setup)
    scripts, puzzles = made_up_steps(script, game, seed, level)
    builder = StepBuilder(game, script, language, catalogue or f"{game.id}-{name}", puzzles)
    steps = _played(scripts, start, builder)
    title = builder.passage("title", script.title, {})
    return Lesson(
        id=name,
        path=path,
        game=game,
        title=title,
        summary=builder.passage("summary", script.summary, {}) if script.summary else None,
        start=start,
        steps=steps,
        chapters=_chapters(steps, title),
        by_id={step.id: step for step in steps},
        source=source,
        script=script,
        seed=seed if script.drill or script.puzzles else None,
        level=level,
    )


def _played(scripts: Sequence[StepScript], state: Any, builder: StepBuilder) -> tuple[Step, ...]:
    steps: dict[str, Step] = {}
    step = None
    for written in scripts:
        try:
            if written.id in steps:
                raise Problem("Another step already has this id.")
            checks.check_shape(written, scripts, in_test=builder.script.test)
            if written.setup is not None:
                state = _start(builder.game, written.setup)
            step, state = builder.step(written, state, step)
        except Problem as problem:
            raise ScriptProblem(problem, step=written.id) from None
        if (way_on := builder.script.next) and written is scripts[-1]:
            texts = {**step.texts, "next": builder.passage("next", way_on.say, {})}
            step = replace(step, texts=texts)
        steps[step.id] = step
    return tuple(steps.values())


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
