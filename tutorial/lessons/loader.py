"""Plays a script through the engine, and refuses it wherever the two disagree."""

import fnmatch
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

from tutorial.core.game import AnyGame, Event, Facts, Refusal, Spot, View
from tutorial.core.message import Passage, Problem
from tutorial.core.text import read_text
from tutorial.i18n.blanks import blanks
from tutorial.i18n.codes import tidy_code
from tutorial.lessons import checks
from tutorial.lessons.arithmetic import calculate, check_latin, fact
from tutorial.lessons.lesson import COACH, LEARNER, TEACHERS_KEYS, Chapter, Lesson, Question, Step
from tutorial.lessons.lines import line_of
from tutorial.lessons.script import SIZE_LIMIT_MB, Ask, Script, StepScript, read_script
from tutorial.lessons.syntax import ScriptProblem

SUFFIX = re.compile(r"\.toml(\.txt)?$", re.I)  # Notepad adds .txt, and Windows hides it.

_TEXT_KEYS = (
    *("chapter", "title", "say", "tip", "good", "warn", "do", "why", "right"),
    *("note", "rule", "prompt"),
)
_GAME_PAGES = ("rules", "play", "calculator")  # They stand beside a game's lessons.

_Write = Callable[[str, str, Facts], Passage]  # From a key, its text and the facts.


def lesson_id(path: Path) -> str:
    """`My lesson (2).toml` is at `My-lesson-2`."""
    return re.sub(r"\W+", "-", unicodedata.normalize("NFC", SUFFIX.sub("", path.name))).strip("-")


def load_lesson(path: Path, games: Mapping[str, AnyGame], catalogue: str | None = None) -> Lesson:
    """Raises `ScriptProblem`. Without a `catalogue`, the lesson has one of its own."""
    try:
        with path.open("rb") as file:
            text = read_text(file, limit=SIZE_LIMIT_MB)
    except OSError as error:
        raise ScriptProblem(Problem.unreadable(error)) from None
    except Problem as problem:
        raise ScriptProblem(problem) from None
    return read_lesson(text, path, games, catalogue)


def read_lesson(
    text: str, path: Path, games: Mapping[str, AnyGame], catalogue: str | None, seed: int = 1
) -> Lesson:
    """The lesson that this text would be, in a file at that path. Raises `ScriptProblem`.

    A script that holds only under a game's earlier rules is played by those.
    """
    try:
        script = read_script(text)
        game = _game(script, games)
        try:
            return _play(script, text, path, game, catalogue, seed)
        except (Problem, ScriptProblem):
            for _, earlier in sorted(getattr(game, "earlier_rules", {}).items(), reverse=True):
                with suppress(Problem, ScriptProblem):
                    return _play(script, text, path, earlier, catalogue, seed)
            raise
    except Problem as problem:
        raise ScriptProblem(problem, line_of(text, None, problem.message)) from None
    except ScriptProblem as bad:
        bad.line = bad.line or line_of(text, bad.step, bad.problem.message)
        raise


@lru_cache(maxsize=64)
def reseeded(drill: Lesson, seed: int) -> Lesson:
    games = {drill.game.id: drill.game}
    return read_lesson(drill.source, drill.path, games, drill.title.catalogue, seed)


def _game(script: Script, games: Mapping[str, AnyGame]) -> AnyGame:
    if script.game not in games:
        raise Problem("“{key}” must be one of: {choices}.", key="game", choices=", ".join(games))
    return games[script.game]


def _play(
    script: Script, source: str, path: Path, game: AnyGame, catalogue: str | None, seed: int
) -> Lesson:
    name, language = lesson_id(path), tidy_code(script.language)
    if name in _GAME_PAGES:
        raise Problem(
            "The name “{file}” is taken: one of the game’s own pages has that address. Rename the"
            " file.",
            file=path.name,
        )
    if not name:
        raise Problem("The file's name becomes an address, and this one cannot. Rename the file.")
    if not language:
        raise Problem("“{code}” is not a language code such as de or pt-BR.", code=script.language)

    def write(key: str, text: str, facts: Facts) -> Passage:
        values = {blank.name: fact(blank.name, facts) for blank in blanks(text)}
        # A translator who wants only the walkthrough need not meet the teacher's notes.
        file = catalogue or f"{game.id}-{name}"
        file += "-teaching" if catalogue == game.id and key in TEACHERS_KEYS else ""
        passage = Passage(text, values, language, file, game.units)
        checks.check_units(passage)
        return passage

    state = start = _start(game, script.setup)
    steps: dict[str, Step] = {}
    step = None
    scripts = list(_drilled(script, game, seed)) if script.drill else script.step
    for written in scripts:
        try:
            if written.id in steps:
                raise Problem("Another step already has this id.")
            checks.check_shape(written, scripts)
            if written.setup is not None:
                state = _start(game, written.setup)
            step = _step(written, game, state, step, write, lenient=bool(script.drill))
            state = _after(game, step.state, written.move) if written.move else step.state
        except Problem as problem:
            raise ScriptProblem(problem, step=written.id) from None
        if script.test and written.move:
            view = game.view(state, LEARNER)
            events = _news(view, step.view)
            step = replace(step, solved=replace(step, state=state, view=view, events=events))
        if script.next and written is script.step[-1]:
            step = replace(step, texts={**step.texts, "next": write("next", script.next.say, {})})
        steps[step.id] = step
    ordered, title = tuple(steps.values()), write("title", script.title, {})
    return Lesson(
        id=name,
        path=path,
        game=game,
        title=title,
        summary=write("summary", script.summary, {}) if script.summary else None,
        start=start,
        steps=ordered,
        chapters=_chapters(ordered, title),
        by_id=steps,
        source=source,
        script=script,
        seed=seed if script.drill else None,
    )


def _start(game: AnyGame, setup: Mapping[str, Any]) -> Any:
    try:
        return game.start(setup)
    except Problem as problem:
        raise Problem("In [setup]: {cause}", cause=problem.message) from None


def _drilled(script: Script, game: AnyGame, seed: int) -> Iterator[StepScript]:
    task, *rest = script.step
    if not (task.ask and rest):
        raise Problem("A drill needs a question as its first step, and a step after it.")
    chance = Random(seed)
    for index in range(script.drill or 0):
        made = task.model_copy(update={"id": f"{task.id}-{index + 1}", **game.drill(chance, index)})
        made.ask = task.ask.model_copy(update={"hide": made.show})
        yield made
    yield from rest


def _step(
    script: StepScript, game: AnyGame, state: Any, last: Step | None, write: _Write, lenient: bool
) -> Step:
    for text in script.auto:
        state = _after(game, state, text)
    view = game.view(state, LEARNER)
    if script.move and game.standing(state).to_move != LEARNER:
        raise Problem("It is not the learner's turn. Put the opponent's moves in “auto”.")
    figure = game.figure(script.figure) if script.figure else None
    facts = {**view.facts, **(figure.facts if figure else {})}
    for name, let in script.let.items():
        if name in facts:
            raise Problem("“{name}” is already a fact. Choose another name.", name=name)
        facts[name] = calculate(let.calc, facts)
    for name, expected in checks.flat(script.pin):
        checks.check_pin(name, expected, facts)
    texts = {key: write(key, text, facts) for key in _TEXT_KEYS if (text := getattr(script, key))}
    if script.skip:
        texts["skip"] = write("skip", script.skip.say, facts)
    if script.exercise:
        texts["exercise"] = write("exercise", script.exercise.ask, facts)
        texts["solution"] = write("solution", script.exercise.answer, facts)
    step = Step(
        id=script.id,
        index=last.index + 1 if last else 0,
        texts=texts,
        state=state,
        view=view,
        events=_news(view, last.view) if last else view.log,
        lights={
            spot: light
            for light in ("show", "mark", "dead")
            for spot in _spots(getattr(script, light), view)
        },
        figure=figure,
        move=game.read_move(script.move) if script.move else None,
        question=_question(script.ask, script, view, facts, write, lenient) if script.ask else None,
        skip_to=script.skip.to if script.skip else None,
        taught=script.taught,
        breaks=tuple(script.breaks),
        meanings={name: let.means or let.calc for name, let in script.let.items()},
    )
    if script.ask:
        checks.check_secret(script.ask.fact, step)
    return step


def _news(view: View, earlier: View) -> tuple[Event, ...]:
    """A new round may begin a new log."""
    seen = len(earlier.log)
    return view.log[seen:] if view.log[:seen] == earlier.log else view.log


def _question(
    ask: Ask, script: StepScript, view: View, facts: Facts, write: _Write, lenient: bool
) -> Question:
    """With made-up numbers a hint may hit the answer, so a `lenient` question drops such hints."""
    answer = calculate(ask.fact, facts)
    if ask.is_ is not None:
        checks.check_pin(ask.fact, ask.is_, {ask.fact: answer})
    facts = {**facts, "answer": answer}
    hints: dict[int, Passage] = {}
    mistakes: dict[int, Passage] = {}
    for hint in script.hint:
        guess = calculate(hint.calc, facts)
        if guess == answer or guess in hints:
            if lenient:
                continue
            raise Problem(
                "The hint “{calc}” comes to {guess}, like the answer or an earlier hint.",
                calc=hint.calc,
                guess=guess,
            )
        hints[guess] = write("hint", hint.say, facts)
        if hint.mistake:
            mistakes[guess] = write("mistake", hint.mistake, facts)
    right, wrong = (write("ask", text, facts) if text else None for text in (ask.right, ask.wrong))
    return Question(
        answer, frozenset([ask.fact, *_spots(ask.hide, view)]), hints, mistakes, right, wrong
    )


def _after(game: AnyGame, state: Any, text: str) -> Any:
    outcome = game.apply(state, game.read_move(text))
    if isinstance(outcome, Refusal) and game.standing(state).to_move not in (LEARNER, None):
        raise Problem(
            "It is the opponent’s turn, and “{move}” is illegal for them. The rules tell the"
            " opponent: “{cause}”",
            move=text,
            cause=outcome.reason,
        )
    if isinstance(outcome, Refusal):
        raise Problem("The move “{move}” is illegal. {cause}", move=text, cause=outcome.reason)
    return outcome


def _spots(patterns: list[str], view: View) -> Iterator[Spot]:
    for pattern in dict.fromkeys(patterns):
        found = list(filter(re.compile(fnmatch.translate(pattern)).match, (*view.spots, COACH)))
        if not found:
            check_latin(pattern)
            raise Problem("There is no spot “{spot}” on the board at this step.", spot=pattern)
        yield from found


def _chapters(steps: tuple[Step, ...], title: Passage) -> tuple[Chapter, ...]:
    starts = [step.index for step in steps if step.index == 0 or "chapter" in step.texts]
    return tuple(
        Chapter(steps[start].texts.get("chapter", title), steps[start:end])
        for start, end in pairwise([*starts, len(steps)])
    )
