"""A finished round: its summary, its moves one by one, and its record."""

from flask import Blueprint, Response, abort, render_template, request

from tutorial.play.record import records
from tutorial.play.review import Review
from tutorial.web.common.caching import keep_private
from tutorial.web.play.routes import find_history

blueprint = Blueprint("review", __name__, url_prefix="/<locale>/<game>/play/<id>")
blueprint.after_request(keep_private)


@blueprint.get("/review/<int:round>")
def summary(locale: str, game: str, id: str, round: int) -> str:
    review = _review(locale, game, id, round)
    return render_template("play/review.html", review=review, history=review.history)


@blueprint.get("/review/<int:round>/<int:move>")
def moment(locale: str, game: str, id: str, round: int, move: int) -> str:
    review = _review(locale, game, id, round)
    if move >= len(review.span):
        abort(404)
    slip = review.slip(move)
    page = review.page(move, slip)
    return render_template(
        "play/moment.html", review=review, history=review.history, move=move, slip=slip, page=page
    )


@blueprint.get("/record.jsonl")
def record(locale: str, game: str, id: str) -> Response:
    """Finished rounds only: a record holds the deck's order."""
    history = find_history(locale, game, id)
    lines = records(history, history.game.sparring.reviewer or abort(404))
    response = Response(
        "".join(f"{line}\n" for line in lines or abort(404)), mimetype="application/jsonl"
    )
    response.headers["Content-Disposition"] = f"attachment; filename={history.game.id}.jsonl"
    return response


def _review(locale: str, game: str, id: str, round: int) -> Review:
    history = find_history(locale, game, id)
    if not 0 < round <= len(history.round_ends):
        abort(404)
    asked = request.args.get("seat", 0, int)
    viewer = asked if asked in history.people else history.people[0]
    return Review(history, history.game.sparring.reviewer or abort(404), round, viewer)
