"""What a teacher needs before a class, or without one: the way in, slides and paper."""

import re
from collections import Counter

from flask import Blueprint, abort, make_response, render_template, request
from werkzeug import Response

from tutorial.classroom import paper, results, slides, votes
from tutorial.classroom.slides import OPEN, Cue
from tutorial.core.message import Message
from tutorial.lessons.answers import read_number
from tutorial.lessons.lesson import Lesson
from tutorial.store.classes import LIFETIME
from tutorial.web.common.caching import keep_private, public
from tutorial.web.common.errors import Refused
from tutorial.web.common.lessons import find_lesson
from tutorial.web.context import context
from tutorial.web.teach import reach
from tutorial.web.teach.teacher_key import classes_taught

blueprint = Blueprint("teach", __name__, url_prefix="/<locale>/teach")

HANDS_LIMIT = 999
_TALLY = re.compile(r"[0-9]{1,4}(-[0-9]{1,3}){1,8}")


@blueprint.get("")
def home(locale: str) -> Response:
    page = render_template(
        "teach/home.html",
        lesson_index=context().lesson_index,
        running=classes_taught(),
        origins=reach.origins(),
        on_network=reach.listens_to_network(),
        days=LIFETIME.days,
        restart=None if (not context().links.has_server) else reach.command_for_phones(),
        minutes=paper.lesson_minutes,
    )
    return keep_private(make_response(page))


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
    counts = _read_tally(request.args.get("tally", ""))
    if "hands" in request.args:
        counts[number] = hand_counts(request.args.getlist("hands"))
    raised = raised_hands(found, cue, counts.get(number, []))
    tally = "_".join("-".join(map(str, [n, *hands])) for n, hands in counts.items() if any(hands))
    template = "teach/presenter.html" if window == "slides" else "teach/notes.html"
    page = slides.slide(found, cue, raised)
    return render_template(
        template, page=page, klass=None, summary=None, raised=raised, tally=tally or None
    )


def cue_at(lesson: Lesson, number: int, phase: str = OPEN) -> Cue:
    """Steps go by number here, because an id such as `play-red-2` would give a move away."""
    if not 0 < number <= len(lesson.steps) or phase not in slides.phases(lesson.steps[number - 1]):
        abort(404)
    return Cue(lesson.steps[number - 1], phase)


def hand_counts(typed: list[str]) -> list[int]:
    counts = [read_number(text.strip() or "0") for text in typed[: votes.CHOICE_LIMIT + 1]]
    if any(count is None or not 0 <= count <= HANDS_LIMIT for count in counts):
        raise Refused(Message("Count hands in whole numbers, up to {limit}.", limit=HANDS_LIMIT))
    return [count or 0 for count in counts]


def raised_hands(lesson: Lesson, cue: Cue, counts: list[int]) -> Counter[str]:
    guesses = slides.slide(lesson, cue).choices
    return Counter({str(guess): n for guess, n in zip(guesses, counts, strict=False) if n})


def _read_tally(text: str) -> dict[int, list[int]]:
    """With no class, each link carries the hands: `32-0-4_35-2` has 0 and 4 at step 32."""
    found = (part.split("-") for part in text.split("_") if _TALLY.fullmatch(part))
    return {int(number): list(map(int, counts)) for number, *counts in found}
