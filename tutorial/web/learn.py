"""A lesson's pages, and the rating on its last one."""

from flask import Blueprint, abort, current_app, redirect, render_template, request
from flask.typing import ResponseReturnValue

from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Page, UnknownSpot, UnknownStep, build_page
from tutorial.store.database import DatabaseDown
from tutorial.store.feedback import COMMENT_LIMIT, RATINGS, Feedback, save_feedback
from tutorial.web.context import services
from tutorial.web.errors import Link, Missing, excerpt
from tutorial.web.links import lesson_url, requested_address

blueprint = Blueprint("learn", __name__, url_prefix="/<locale>/<game>/<lesson>")


@blueprint.get("/")
@blueprint.get("/<step>")
def step(locale: str, game: str, lesson: str, step: str | None = None) -> ResponseReturnValue:
    page = _page(game, lesson, step)
    if step and page.step.id != step:
        return redirect(lesson_url(page.lesson, page.address))
    return _render(page, thanks="thanks" in request.args)


@blueprint.post("/<step>")
def rate(locale: str, game: str, lesson: str, step: str) -> ResponseReturnValue:
    page = _page(game, lesson, step)
    if not page.is_last:
        abort(405, valid_methods=["GET"])
    rating = {str(stars): stars for stars in RATINGS}.get(request.form.get("rating", ""))
    comment = request.form.get("comment", "").replace("\r\n", "\n").replace("\0", "").strip()

    def again(problem: Message, status: int) -> ResponseReturnValue:
        return _render(page, problem=problem, rating=rating, comment=comment), status

    if rating is None and (request.form.get("rating") or not comment):
        return again(Message("Choose a rating, or write a comment."), 422)
    if len(comment) > COMMENT_LIMIT:
        return again(
            Message("Please shorten it: the limit is {n} characters.", n=COMMENT_LIMIT), 422
        )
    feedback = Feedback(game=game, lesson=lesson, locale=locale, rating=rating, comment=comment)
    try:
        save_feedback(services().database, feedback)
    except DatabaseDown as error:
        current_app.logger.error("A rating could not be saved: %s", error)
        return again(Message("We cannot save this just now. Please send it again later."), 503)
    return redirect(f"{lesson_url(page.lesson, step)}?thanks=1", 303)


def _render(page: Page, **form: object) -> str:
    return render_template(
        "lesson.html", page=page, form=form, ratings=RATINGS, comment_limit=COMMENT_LIMIT
    )


def _lesson(game: str, lesson: str) -> Lesson:
    found = services().shelf.lessons.get((game, lesson))
    if found is None:
        raise Missing(Message("There is no lesson “{id}”.", id=excerpt(f"{game}/{lesson}")))
    return found


def _page(game: str, lesson_id: str, step: str | None) -> Page:
    lesson = _lesson(game, lesson_id)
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
