"""From a request to the lesson's page that it names."""

from zlib import crc32

from flask import request

from tutorial.core.message import Message
from tutorial.lessons.answers import read_number
from tutorial.lessons.attempt import MISSES_BEFORE_HELP
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.loader import reseeded
from tutorial.lessons.page import Address, Page, UnknownSpot, UnknownStep, build_page
from tutorial.lessons.toml_reader import ScriptProblem
from tutorial.web.common.errors import Missing, Refused, excerpt
from tutorial.web.common.lessons import find_lesson
from tutorial.web.common.screen import Link
from tutorial.web.context import context


def requested_page(game: str, lesson_id: str, step: str | None) -> Page:
    lesson = with_requested_seed(find_lesson(game, lesson_id))
    address = requested_address(step or lesson.steps[0].id)
    try:
        return build_page(lesson, address)
    except UnknownStep:
        raise Missing(
            Message("This lesson has no step “{id}”.", id=excerpt(address.step)),
            Link(Message("Start the lesson"), context().links.lesson(lesson)),
        ) from None
    except UnknownSpot as unknown:
        raise Missing(
            Message("There is no “{spot}” on the table at this step.", spot=excerpt(str(unknown))),
            Link(Message("Back to the step"), context().links.lesson(lesson, address.step)),
        ) from None


def requested_address(step: str) -> Address:
    query = request.args
    misses = min(max(query.get("misses", 0, int), 0), MISSES_BEFORE_HELP)
    presses, missed, known = (tuple(query.getlist(name)) for name in ("press", "missed", "known"))
    return Address(step, presses, query.get("answer"), "show" in query, misses, missed, known)


def with_requested_seed(lesson: Lesson) -> Lesson:
    """A drill or puzzles with the tasks of the seed and the level that the address asks for."""
    seed, level = _requested_seed() or lesson.seed, _requested_level(lesson)
    if not (lesson.seed and seed) or (seed, level) == (lesson.seed, lesson.level):
        return lesson
    try:
        return reseeded(lesson, seed, level)
    except ScriptProblem as bad:  # An author's drill may hold for some seeds only.
        raise Refused(bad.problem.message) from None


def _requested_seed() -> int | None:
    """Any text is a seed, so that a teacher can say "drill 7b" as well as "drill 7"."""
    if not (typed := request.args.get("seed")):
        return None
    number = read_number(typed)
    return number if number and number > 0 else crc32(typed.encode()) + 1


def _requested_level(lesson: Lesson) -> int | None:
    if not (lesson.levels and (typed := request.args.get("level"))):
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
