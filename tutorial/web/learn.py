"""A lesson's pages."""

from dataclasses import replace
from random import randrange
from zlib import crc32

from flask import Blueprint, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutorial.core.message import Message
from tutorial.lessons.answers import read_number
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.loader import reseeded
from tutorial.lessons.page import Address, Page, UnknownSpot, UnknownStep, answered_page, build_page
from tutorial.lessons.syntax import ScriptProblem
from tutorial.store.feedback import COMMENT_LIMIT, RATINGS
from tutorial.web import first_attempts
from tutorial.web.context import shelf
from tutorial.web.delivery import public
from tutorial.web.errors import Link, Missing, Refused, excerpt
from tutorial.web.links import lesson_url, requested_address

blueprint = Blueprint("learn", __name__)


@blueprint.get("/<locale>/<game>/<lesson>/")
@blueprint.get("/<locale>/<game>/<lesson>/<step>")
def step(locale: str, game: str, lesson: str, step: str | None = None) -> ResponseReturnValue:
    page = find_page(game, lesson, step)
    if page.lesson.seed and not step and "seed" not in request.args:
        return redirect(
            url_for(".step", locale=locale, game=game, lesson=lesson, seed=randrange(1, 10**6))
        )
    if test := shelf().lessons.get((game, request.args.get("from", ""))):
        result = replace(requested_address(test.steps[-1].id), presses=(), answer=None)
        return public(render_lookup)(page.lesson, page.step, lesson_url(test, result))
    if step and page.step.id != step:
        return redirect(lesson_url(page.lesson, page.address))
    if not page.lesson.is_test:
        return public(render_page)(page, thanks="thanks" in request.args)
    address = first_attempts.recalled(page.lesson, page.address)
    if address.results != page.address.results:
        return redirect(lesson_url(page.lesson, address))
    return first_attempts.remember(make_response(render_page(page)), page)


def render_lookup(lesson: Lesson, step: Step, way_back: str, **values: object) -> str:
    """The step that teaches a rule, opened from a test's result. It leads only back there."""
    page = answered_page(lesson, step, Address(step.id))
    return render_template("lesson/lookup.html", page=page, way_back=way_back, **values)


def render_page(page: Page, **form: object) -> str:
    return render_template(
        "lesson.html",
        page=page,
        live=(page.lesson.game.id, page.lesson.id) in shelf().own,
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
            Link(Message("Start the lesson"), lesson_url(lesson)),
        ) from None
    except UnknownSpot as unknown:
        raise Missing(
            Message("There is no “{spot}” on the table at this step.", spot=excerpt(str(unknown))),
            Link(Message("Back to the step"), lesson_url(lesson, address.step)),
        ) from None


def find_lesson(game: str, lesson: str) -> Lesson:
    if (game, lesson) not in shelf().own and (fault := shelf().fault_of(lesson)):
        abort(make_response(render_template("authoring/broken.html", fault=fault, live=True), 422))
    if found := shelf().lessons.get((game, lesson)):
        return found
    raise Missing(Message("There is no lesson “{id}”.", id=excerpt(f"{game}/{lesson}")))
