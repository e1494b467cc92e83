"""From a request to the lesson's page that it names."""

from flask import request

from tutorial.core.message import Message
from tutorial.lessons.address import Address
from tutorial.lessons.attempt import MISSES_BEFORE_HELP
from tutorial.lessons.page import Page
from tutorial.lessons.page_builder import UnknownSpot, UnknownStep, build_page
from tutorial.web.common.errors import Missing, excerpt
from tutorial.web.common.lessons import find_lesson
from tutorial.web.common.screen import Link
from tutorial.web.common.seeds import dealt
from tutorial.web.context import context


def requested_page(game: str, lesson_id: str, step: str | None) -> Page:
    lesson = dealt(find_lesson(game, lesson_id), request.args)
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
    shown, is_alone = "show" in query, "only" in query
    return Address(step, presses, query.get("answer"), shown, misses, missed, known, is_alone)
