"""From a file, or its text, to a lesson. What is wrong is reported with its line."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from tutorial.core.game import AnyGame
from tutorial.core.message import Problem
from tutorial.core.text import read_text
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.lesson_builder import build_lesson
from tutorial.lessons.lines import line_of
from tutorial.lessons.script import SIZE_LIMIT_MB, Script, read_script
from tutorial.lessons.toml_reader import ScriptProblem

SUFFIX = re.compile(r"\.toml(\.txt)?$", re.I)  # Notepad adds .txt, and Windows hides it.

GAME_PAGES = ("rules", "play", "calculator")  # They stand beside a game's lessons.


def lesson_id(path: Path) -> str:
    """`My lesson (2).toml` is at `My-lesson-2`."""
    return re.sub(r"\W+", "-", unicodedata.normalize("NFC", SUFFIX.sub("", path.name))).strip("-")


def named_game(path: Path) -> str | None:
    """The game that a script names, even if it cannot be read as a whole."""
    with suppress(OSError, Problem), path.open("rb") as file:
        found = re.search(
            r"""^\s*game\s*=\s*["'](.*?)["']""", read_text(file, limit=SIZE_LIMIT_MB), re.M
        )
        return found[1] if found else None
    return None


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
    text: str,
    path: Path,
    games: Mapping[str, AnyGame],
    catalogue: str | None,
    seed: int = 1,
    level: int | None = None,
) -> Lesson:
    """The lesson that this text would be, in a file at that path. Raises `ScriptProblem`.

    A script that holds only under a game's earlier rules is played by those.
    """
    with _problems_located_in(text):
        script = read_script(text)
        if script.game not in games:
            choices = ", ".join(games)
            raise Problem("“{key}” must be one of: {choices}.", key="game", choices=choices)
        _check_name(path)
        return _by_the_rules_that_fit(
            script, text, path, games[script.game], catalogue, seed, level
        )


@lru_cache(maxsize=64)
def reseeded(lesson: Lesson, seed: int, level: int | None = None) -> Lesson:
    """A drill or puzzles with that seed's tasks, at one of its levels.

    Raises `ScriptProblem` if its script fails on them.
    """
    with _problems_located_in(lesson.source):
        return _by_the_rules_that_fit(
            lesson.script,
            lesson.source,
            lesson.path,
            lesson.game,
            lesson.title.catalogue,
            seed,
            level,
        )


def _by_the_rules_that_fit(
    script: Script,
    source: str,
    path: Path,
    game: AnyGame,
    catalogue: str | None,
    seed: int,
    level: int | None,
) -> Lesson:
    """If none fit, the problem that is raised is the one under the newest rules."""

    def build(rules: AnyGame) -> Lesson:
        return build_lesson(script, source, path, lesson_id(path), rules, catalogue, seed, level)

    try:
        return build(game)
    except (Problem, ScriptProblem):
        for _, earlier in sorted(game.earlier_rules.items(), reverse=True):
            with suppress(Problem, ScriptProblem):
                return build(earlier)
        raise


def _check_name(path: Path) -> None:
    if lesson_id(path) in GAME_PAGES:
        raise Problem(
            "The name “{file}” is taken: one of the game’s own pages has that address. Rename the"
            " file.",
            file=path.name,
        )
    if not lesson_id(path):
        raise Problem("The file's name becomes an address, and this one cannot. Rename the file.")


@contextmanager
def _problems_located_in(text: str) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise ScriptProblem(problem, line_of(text, None, problem.message)) from None
    except ScriptProblem as bad:
        bad.line = bad.line or line_of(text, bad.step, bad.problem.message)
        raise
