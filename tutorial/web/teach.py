"""What a teacher needs before a class, or without one: the way in, slides and paper."""

from collections import Counter

from flask import Blueprint, abort, make_response, render_template, request
from werkzeug import Response

from tutorial.classroom import paper, results, slides
from tutorial.classroom.slides import OPEN, Cue
from tutorial.core.message import Message
from tutorial.lessons.answers import read_number
from tutorial.lessons.lesson import Lesson
from tutorial.store.classes import LIFETIME
from tutorial.web import export, reach
from tutorial.web.context import shelf
from tutorial.web.delivery import keep_private, public
from tutorial.web.errors import Refused
from tutorial.web.learn import find_lesson
from tutorial.web.teacher_key import classes_taught

blueprint = Blueprint("teach", __name__, url_prefix="/<locale>/teach")

HANDS_LIMIT = 999


@blueprint.get("")
def home(locale: str) -> Response:
    page = render_template(
        "teach/home.html",
        shelf=shelf(),
        running=classes_taught(),
        origins=reach.origins(),
        on_network=reach.listens_to_network(),
        days=LIFETIME.days,
        minutes=paper.lesson_minutes,
    )
    return keep_private(make_response(page))


@blueprint.get("/first-turn.zip")
def download(locale: str) -> Response:
    response = Response(export.zipped_site(), mimetype="application/zip")
    response.headers["Content-Disposition"] = "attachment; filename=first-turn.zip"
    return response


@blueprint.get("/<game>/<lesson>/<any(plan, worksheet, setup):sheet>")
@public
def on_paper(locale: str, game: str, lesson: str, sheet: str) -> str:
    found = find_lesson(game, lesson)
    return render_template(
        f"teach/{sheet}.html", lesson=found, paper=paper, rules=results.rules_tested(found)
    )


@blueprint.get("/<game>/<lesson>/<any(slides, notes):window>/<int:number>/<phase>")
@public
def without_a_class(
    locale: str, game: str, lesson: str, window: str, number: int, phase: str
) -> str:
    """Like a lesson's page, a function of its address: it needs no database."""
    found = find_lesson(game, lesson)
    cue = cue_at(found, number, phase)
    page = slides.slide(found, cue, raised_hands(found, cue, request.args.getlist("hands")))
    template = "teach/presenter.html" if window == "slides" else "teach/notes.html"
    return render_template(template, page=page, klass=None)


def cue_at(lesson: Lesson, number: int, phase: str = OPEN) -> Cue:
    """Steps go by number here, because an id such as `play-red-2` would give a move away."""
    if not 0 < number <= len(lesson.steps) or phase not in slides.phases(lesson.steps[number - 1]):
        abort(404)
    return Cue(lesson.steps[number - 1], phase)


def raised_hands(lesson: Lesson, cue: Cue, typed: list[str]) -> Counter[str]:
    counts = [read_number(text.strip() or "0") for text in typed]
    if any(count is None or not 0 <= count <= HANDS_LIMIT for count in counts):
        raise Refused(Message("Count hands in whole numbers, up to {limit}.", limit=HANDS_LIMIT))
    guesses = slides.slide(lesson, cue).choices
    return Counter({str(guess): n for guess, n in zip(guesses, counts, strict=False) if n})
