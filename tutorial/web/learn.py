"""A lesson's pages."""

from flask import Blueprint, abort, make_response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Page, UnknownSpot, UnknownStep, build_page
from tutorial.store.feedback import COMMENT_LIMIT, RATINGS
from tutorial.web.context import shelf
from tutorial.web.errors import Link, Missing, excerpt
from tutorial.web.links import lesson_url, requested_address

blueprint = Blueprint("learn", __name__)


@blueprint.get("/<locale>/<game>/<lesson>/")
@blueprint.get("/<locale>/<game>/<lesson>/<step>")
def step(locale: str, game: str, lesson: str, step: str | None = None) -> ResponseReturnValue:
    page = find_page(game, lesson, step)
    if step and page.step.id != step:
        return redirect(lesson_url(page.lesson, page.address))
    return render_page(page, thanks="thanks" in request.args)


def render_page(page: Page, **form: object) -> str:
    return render_template(
        "lesson.html",
        page=page,
        live=page.lesson in shelf().own.values(),
        form=form,
        ratings=RATINGS,
        comment_limit=COMMENT_LIMIT,
    )


def find_page(game: str, lesson_id: str, step: str | None) -> Page:
    lesson = find_lesson(game, lesson_id)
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
