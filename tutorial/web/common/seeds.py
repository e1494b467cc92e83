"""Which tasks a request wants of a drill or of puzzles."""

from collections.abc import Mapping
from random import randrange
from zlib import crc32

from tutorial.core.message import Message
from tutorial.lessons.answers import read_number
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.loader import reseeded
from tutorial.lessons.toml_reader import ScriptProblem
from tutorial.web.common.errors import Missing, Refused, excerpt
from tutorial.web.common.screen import Link
from tutorial.web.context import context


def fresh_seed() -> int:
    return randrange(1, 10**6)


def dealt(lesson: Lesson, fields: Mapping[str, str]) -> Lesson:
    """A drill or puzzles with the tasks of the seed and the level that a query or form names."""
    seed, level = _seed(fields) or lesson.seed, _level(lesson, fields)
    if not (lesson.seed and seed) or (seed, level) == (lesson.seed, lesson.level):
        return lesson
    try:
        return reseeded(lesson, seed, level)
    except ScriptProblem as bad:  # An author's drill may hold for some seeds only.
        raise Refused(bad.problem.message) from None


def _seed(fields: Mapping[str, str]) -> int | None:
    """Any text is a seed, so that a teacher can say "drill 7b" as well as "drill 7"."""
    if not (typed := fields.get("seed")):
        return None
    number = read_number(typed)
    return number if number and number > 0 else crc32(typed.encode()) + 1


def _level(lesson: Lesson, fields: Mapping[str, str]) -> int | None:
    if not (lesson.levels and (typed := fields.get("level"))):
        return lesson.level
    if (level := read_number(typed)) not in lesson.levels:
        raise Missing(
            Message(
                "There is no level “{text}”. The levels go from 1 to {limit}.",
                text=excerpt(typed),
                limit=lesson.levels[-1],
            ),
            Link(Message("Start the lesson"), context().links.lesson(lesson)),
        )
    return level
