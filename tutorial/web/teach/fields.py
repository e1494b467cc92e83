"""Reads what the teacher's addresses and forms name. A slide that the lesson lacks is a 404."""

from flask import abort, request

from tutorial.classroom import hands, slides
from tutorial.classroom.slides import OPEN, Slide
from tutorial.lessons.lesson import Lesson, Step
from tutorial.web.common.errors import Refused
from tutorial.web.common.lessons import find_lesson
from tutorial.web.common.seeds import dealt, fresh_seed
from tutorial.web.teach.navigation import Show

_SHOWS: dict[str, Show] = {"join": "join", "notes": "notes"}


def asked_lesson() -> Lesson:
    """A drill or puzzles get fresh tasks, unless the form names a set."""
    game, _, name = request.form.get("lesson", "").partition("/")
    asked = {**request.form.to_dict(), "seed": request.form.get("seed") or str(fresh_seed())}
    return dealt(find_lesson(game, name), asked)


def slide_by_id(lesson: Lesson, step_id: str, phase: str = OPEN) -> Slide:
    return _slide(lesson.by_id.get(step_id), phase)


def slide_by_number(lesson: Lesson, number: int, phase: str = OPEN) -> Slide:
    return _slide(lesson.step_number(number), phase)


def hand_counts(typed: list[str]) -> hands.Counts:
    """Raises `Refused` if any is not a count."""
    counts = hands.read_counts(typed)
    if counts is None:
        raise Refused(hands.NOT_A_COUNT)
    return counts


def asked_to_show() -> Show:
    return _SHOWS.get(request.args.get("show", ""))


def _slide(step: Step | None, phase: str) -> Slide:
    if step is None or phase not in slides.phases(step):
        abort(404)
    return Slide(step, phase)
