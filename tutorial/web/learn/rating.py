"""The rating and comment on a lesson's last page."""

from dataclasses import replace

from flask import Blueprint, abort, current_app, redirect, request
from flask.typing import ResponseReturnValue

from tutorial.core.message import Message
from tutorial.store.database import DatabaseDown
from tutorial.store.feedback import COMMENT_LIMIT, RATINGS, Feedback, save_feedback
from tutorial.web.common import limits
from tutorial.web.common.screen import draw
from tutorial.web.context import context
from tutorial.web.learn.address import requested_page
from tutorial.web.learn.screens import RatingForm, lesson_screen
from tutorial.web.links import with_query

blueprint = Blueprint("rate", __name__)


@blueprint.post("/<locale>/<game>/<lesson>/<step>")
def rate(locale: str, game: str, lesson: str, step: str) -> ResponseReturnValue:
    page = requested_page(game, lesson, step)
    if not page.is_last:
        abort(405, valid_methods=["GET"])
    rating = {str(stars): stars for stars in RATINGS}.get(request.form.get("rating", ""))
    comment = request.form.get("comment", "").replace("\r\n", "\n").replace("\0", "").strip()

    def again(problem: Message, status: int) -> ResponseReturnValue:
        form = RatingForm.on(page)
        form = form and replace(form, problem=problem, rating=rating, comment=comment)
        return draw(lesson_screen(page, form)), status

    if rating is None and (request.form.get("rating") or not comment):
        return again(Message("Choose a rating, or write a comment."), 422)
    if len(comment) > COMMENT_LIMIT:
        return again(
            Message("Please shorten it: the limit is {n} characters.", n=COMMENT_LIMIT), 422
        )
    feedback = Feedback(game=game, lesson=lesson, locale=locale, rating=rating, comment=comment)
    try:
        limits.count_a_new("rating")
        save_feedback(context().database, feedback)
    except DatabaseDown as error:
        current_app.logger.error("A rating could not be saved: %s", error)
        return again(Message("We cannot save this just now. Please send it again later."), 503)
    return redirect(with_query(context().links.lesson(page.lesson, page.here), thanks=1), 303)
