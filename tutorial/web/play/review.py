"""A finished round: its summary, its moves one by one, its turns tried again, and its record."""

from flask import Blueprint, abort, redirect, request
from werkzeug import Response

from tutorial.play.record import records
from tutorial.play.retry import Retry
from tutorial.play.review import RoundReview
from tutorial.web.common.caching import keep_private
from tutorial.web.common.screen import draw
from tutorial.web.play.addresses import Addresses
from tutorial.web.play.finding import find_history
from tutorial.web.play.new_game import begin
from tutorial.web.play.retry_screens import retry_screen
from tutorial.web.play.review_screens import moment_screen, review_screen

blueprint = Blueprint("review", __name__, url_prefix="/<locale>/<game>/play/<id>")
blueprint.after_request(keep_private)


@blueprint.get("/review/<int:round>")
def summary(locale: str, game: str, id: str, round: int) -> str:
    return draw(review_screen(_review(game, id, round)))


@blueprint.get("/review/<int:round>/<int:move>")
def moment(locale: str, game: str, id: str, round: int, move: int) -> str:
    review = _review(game, id, round)
    return draw(moment_screen(review, move)) if move <= review.moves else abort(404)


@blueprint.get("/review/<int:round>/<int:move>/retry")
def retry(locale: str, game: str, id: str, round: int, move: int) -> str:
    return draw(retry_screen(_retry(game, id, round, move), hint="hint" in request.args))


@blueprint.post("/review/<int:round>/<int:move>/retry")
def play_on(locale: str, game: str, id: str, round: int, move: int) -> Response:
    tried = _retry(game, id, round, move)
    history = begin(tried.history.game, tried.played_on() or abort(400))
    return redirect(Addresses(history).table(), 303)


@blueprint.get("/record.jsonl")
def record(locale: str, game: str, id: str) -> Response:
    """Finished rounds only: a record holds the deck's order."""
    history = find_history(game, id)
    lines = records(history, history.game.sparring.reviewer or abort(404))
    response = Response(
        "".join(f"{line}\n" for line in lines or abort(404)), mimetype="application/jsonl"
    )
    response.headers["Content-Disposition"] = f"attachment; filename={history.game.id}.jsonl"
    return response


def _review(game: str, id: str, round: int) -> RoundReview:
    history = find_history(game, id)
    if not 0 < round <= len(history.review_ends):
        abort(404)
    asked = request.values.get("seat", 0, int)
    viewer = asked if asked in history.people else history.people[0]
    return RoundReview(history, history.game.sparring.reviewer or abort(404), round, viewer)


def _retry(game: str, id: str, round: int, move: int) -> Retry:
    review = _review(game, id, round)
    return Retry.of(review, review.turn_of(move) or abort(404), request.values.getlist("press"))
