"""Starting a class, and the two windows from which its teacher leads it."""

import secrets

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutorial.classroom import leading, tournament
from tutorial.classroom.running import RunningClass
from tutorial.classroom.slides import Slide
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson, Step
from tutorial.store import classes
from tutorial.store.classes import Class, class_with_key
from tutorial.web.common import limits, polls
from tutorial.web.common.caching import keep_private
from tutorial.web.common.class_lesson import lesson_of
from tutorial.web.common.errors import Missing
from tutorial.web.common.phone_access import prefer_origin
from tutorial.web.common.screen import draw
from tutorial.web.common.security import is_cross_site
from tutorial.web.context import context
from tutorial.web.teach import fields
from tutorial.web.teach.class_screens import class_notes, draw_presenter
from tutorial.web.teach.navigation import PRESENTER, Show
from tutorial.web.teach.teacher_key import give_key, taught_class

blueprint = Blueprint("present", __name__, url_prefix="/<locale>/teach")
blueprint.after_request(keep_private)


@blueprint.post("")
def start(locale: str) -> Response:
    lesson, key = fields.asked_lesson(), secrets.token_urlsafe(24)
    limits.count_a_new("class")
    klass = leading.start(context().database, lesson, key, locale, "numbers" in request.form)
    return give_key(_to(PRESENTER, klass), klass, key)


@blueprint.get("/key")
def secret_link(locale: str) -> Response:
    """The key is in the query, which no log of ours holds, and the redirect leaves no referrer."""
    key = request.args.get("key", "")
    if klass := class_with_key(context().database, key):
        return give_key(_to(PRESENTER, klass), klass, key)
    raise Missing(Message("This class has ended, or the link is not complete."))


@blueprint.get("/<code>/<any(presenter, notes):window>")
def window(locale: str, code: str, window: str) -> ResponseReturnValue:
    klass = taught_class(code)
    # One that was ended on purpose is taken up only on purpose, and not by a reload.
    is_wanted = "resume" in request.args if klass.led is None else "since" not in request.args
    if is_wanted and not (klass.is_meeting or is_cross_site()):
        tournament.ring_bell(context().database, context().games, klass)
        classes.steer(context().database, code, round=None)  # The phones follow again.
        klass = taught_class(code)
    if "resume" in request.args:
        return _to(window, klass)
    if klass.round is not None:
        return _to_games(klass)
    hold = polls.for_teacher(klass)
    if polls.is_current(hold):
        return "", 204
    running = RunningClass.read(context().database, klass, lesson_of(klass))
    show = fields.asked_to_show() if window == PRESENTER else None
    poll_url = context().links.page(
        ".window", code=code, window=window, since=hold.since, show=show
    )
    if window == PRESENTER:
        return draw_presenter(running, show, poll_url)
    # Compressed, its length could betray the key to whoever can put text in its address.
    return draw(class_notes(running, poll_url)), {"Cache-Control": "no-transform"}


@blueprint.post("/<code>/<any(presenter, notes):window>")
def steer(locale: str, code: str, window: str) -> ResponseReturnValue:
    """A button names where it leads, so pressing it twice moves the class once."""
    klass, database, form = taught_class(code), context().database, request.form
    if klass.round is not None:  # A chance press of the clicker must not stop the games.
        return _to_games(klass)
    lesson = lesson_of(klass)
    if typed := form.getlist("hands"):
        leading.count_hands(database, klass, _step_of_hands(lesson), fields.hand_counts(typed))
    match form.get("to", ""):
        case "stay":  # Hands are saved as they are counted.
            return "", 204
        case "address":
            return prefer_origin(_to(window, klass, "join"), form.get("address", ""))
        case "own-pace":
            leading.let_go(database, klass, lesson)
        case to:
            slide = _destination(lesson, to)
            # A late press of the clicker, or one in a stale window, calls nobody back.
            if not (klass.own_pace and "leading" in form):
                leading.lead_to(database, klass, lesson, slide)
    return _to(window, klass)


def _destination(lesson: Lesson, to: str) -> Slide:
    """An id may be all digits, so it has a field of its own. Programs may send `to=32/open`."""
    if to == "step":
        return fields.slide_by_id(lesson, request.form["step"], request.form["phase"])
    number, _, phase = to.partition("/")
    if not (number.isdecimal() and len(number) < 9 and phase):
        abort(400)
    return fields.slide_by_number(lesson, int(number), phase)


def _step_of_hands(lesson: Lesson) -> Step:
    """Hands come with the button that shows their answer. Programs may send `hands-at=32`."""
    if "step" in request.form:
        return fields.slide_by_id(lesson, request.form["step"]).step
    return fields.slide_by_number(lesson, request.form.get("hands-at", 0, int)).step


def _to_games(klass: Class) -> Response:
    return redirect(context().links.page("rounds.page", code=klass.code), 303)


def _to(window: str, klass: Class, show: Show = None) -> Response:
    url = context().links.page(".window", code=klass.code, window=window, show=show)
    return redirect(url, 303)
