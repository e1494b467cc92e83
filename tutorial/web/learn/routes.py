"""A lesson's pages."""

from dataclasses import replace
from random import randrange
from zlib import crc32

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutorial.core.message import Message
from tutorial.lessons.answers import read_number
from tutorial.lessons.attempt import MISSES_BEFORE_HELP
from tutorial.lessons.loader import reseeded
from tutorial.lessons.page import Address, Page, UnknownSpot, UnknownStep, build_page
from tutorial.lessons.syntax import ScriptProblem
from tutorial.store.feedback import COMMENT_LIMIT, RATINGS
from tutorial.web.common.caching import public
from tutorial.web.common.errors import Missing, Refused, excerpt
from tutorial.web.common.lessons import find_lesson, render_lookup
from tutorial.web.common.screen import Frame, Link
from tutorial.web.context import context
from tutorial.web.learn import first_attempts

blueprint = Blueprint("learn", __name__)


@blueprint.get("/<locale>/<game>/<lesson>/")
@blueprint.get("/<locale>/<game>/<lesson>/<step>")
def step(locale: str, game: str, lesson: str, step: str | None = None) -> ResponseReturnValue:
    page = find_page(game, lesson, step)
    if page.lesson.seed and not step and "seed" not in request.args:
        return redirect(
            url_for(".step", locale=locale, game=game, lesson=lesson, seed=randrange(1, 10**6))
        )
    if test := context().lesson_index.lessons.get((game, request.args.get("from", ""))):
        result = replace(requested_address(test.steps[-1].id), presses=(), answer=None)
        return public(render_lookup)(page.lesson, page.step, context().links.lesson(test, result))
    if step and page.step.id != step:
        return redirect(context().links.lesson(page.lesson, page.address))
    if not page.lesson.is_test:
        return public(render_page)(page, thanks="thanks" in request.args)
    address = first_attempts.recalled(page.lesson, page.address)
    if address.results != page.address.results:
        return redirect(context().links.lesson(page.lesson, address))
    return first_attempts.remember(make_response(render_page(page)), page)


def render_page(page: Page, **form: object) -> str:
    live = (page.lesson.game.id, page.lesson.id) in context().lesson_index.own
    return render_template(
        "learn/lesson.html",
        page=page,
        live=live,
        frame=Frame.of_this_page(follows_files=live),
        form=form,
        ratings=RATINGS,
        comment_limit=COMMENT_LIMIT,
    )


def find_page(game: str, lesson_id: str, step: str | None) -> Page:
    lesson = find_lesson(game, lesson_id)
    if lesson.seed and (typed := request.args.get("seed")):
        # Any text is a seed, so that a teacher can say "drill 7b" as well as "drill 7".
        number = read_number(typed)
        try:
            lesson = reseeded(
                lesson, number if number and number > 0 else crc32(typed.encode()) + 1
            )
        except ScriptProblem as bad:  # An author's drill may hold for some seeds only.
            raise Refused(bad.problem.message) from None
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
