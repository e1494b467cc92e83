"""A class's own page, and what its teacher does there: meetings, homework and the class's name."""

from collections.abc import Callable
from datetime import date

from flask import Blueprint, abort, make_response, redirect, request
from werkzeug import Response

from tutorial.classroom import homework, leading, marking, tournament
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.store import classes, meetings
from tutorial.store.classes import LIFETIME, NAME_LIMIT, Class
from tutorial.store.database import now
from tutorial.store.meetings import MEETING_LIMIT
from tutorial.web.common.caching import keep_private
from tutorial.web.common.class_lesson import lesson_to_mark
from tutorial.web.common.errors import Refused, excerpt
from tutorial.web.common.screen import Link, draw
from tutorial.web.context import context
from tutorial.web.teach import fields
from tutorial.web.teach.class_page_screen import class_page_screen
from tutorial.web.teach.navigation import PRESENTER
from tutorial.web.teach.teacher_key import give_key, key_for, taught_class

blueprint = Blueprint("class", __name__, url_prefix="/<locale>/teach/<code>")
blueprint.after_request(keep_private)


@blueprint.get("/class")
def page(locale: str, code: str) -> Response:
    klass = taught_class(code)
    response = make_response(draw(class_page_screen(klass)))
    # Compressed, its length could betray the key to whoever can put text in its address.
    response.cache_control.no_transform = True
    return give_key(response, klass, key_for(code))


@blueprint.post("/name")
def rename(locale: str, code: str) -> Response:
    klass, name = taught_class(code), " ".join(request.form.get("name", "").split())
    if len(name) > NAME_LIMIT:
        cause = Message("Please shorten it: the limit is {n} characters.", n=NAME_LIMIT)
        raise Refused(cause, _way_back(klass))
    classes.rename_class(context().database, code, name)
    return _to_class(klass)


@blueprint.post("/meetings")
def start_lesson(locale: str, code: str) -> Response:
    here, _, lesson = context(), taught_class(code), fields.asked_lesson()

    def begin(klass: Class) -> bool:
        tournament.ring_bell(here.database, here.games, klass)
        latest = meetings.find_meeting(here.database, code, klass.meeting)
        before = lesson_to_mark(latest) if latest else None
        if not leading.begin_meeting(here.database, klass, lesson, before):
            return False
        if latest and before:  # Now, so that the gradebook opens quickly.
            marking.mark_meeting(here.database, taught_class(code), latest, before)
        return True

    _add_to(code, begin)
    return redirect(here.links.page("present.window", code=code, window=PRESENTER), 303)


@blueprint.post("/meetings/end")
def end_meeting(locale: str, code: str) -> Response:
    klass, here = taught_class(code), context()
    tournament.ring_bell(here.database, here.games, klass)
    leading.end_meeting(here.database, klass)
    return _to_class(klass)


@blueprint.post("/homework")
def set_homework(locale: str, code: str) -> Response:
    klass = taught_class(code)
    lesson, due = fields.asked_lesson(), _due(klass)
    _add_to(code, lambda klass: _set(klass, lesson, due))
    return _to_class(klass, "homework")


@blueprint.post("/homework/<int:meeting>")
def withdraw(locale: str, code: str, meeting: int) -> Response:
    klass, database = taught_class(code), context().database
    if found := meetings.find_meeting(database, code, meeting):
        meetings.delete_homework(database, found if found.due else abort(400))
    return _to_class(klass, "homework")


def _set(klass: Class, lesson: Lesson, due: date) -> bool:
    return homework.set_homework(context().database, klass, leading.meeting_on(klass, lesson), due)


def _add_to(code: str, adding: Callable[[Class], bool]) -> None:
    """Tries again if a press in the teacher's other window lands first."""
    while True:
        klass = taught_class(code)
        if len(meetings.meetings_of(context().database, code)) >= MEETING_LIMIT:
            cause = Message(
                "A class can have {limit} meetings and pieces of homework. Start a new class.",
                limit=MEETING_LIMIT,
            )
            raise Refused(cause, _way_back(klass), status=409)
        if adding(klass):
            return


def _due(klass: Class) -> date:
    """Any time zone's today is allowed, and so is a day just past."""
    today, typed = now().date(), request.form.get("due", "").strip()
    try:
        due = date.fromisoformat(typed) if typed else today + homework.USUAL_TIME
    except ValueError:
        due = date.min
    if abs(due - today) > LIFETIME:
        cause = Message(
            "“{text}” is not a date within a year. Write it like this: {date}.",
            text=excerpt(typed),
            date=today.isoformat(),
        )
        raise Refused(cause, _way_back(klass))
    return due


def _way_back(klass: Class) -> Link:
    return Link(Message("The class"), context().links.page("class.page", code=klass.code))


def _to_class(klass: Class, anchor: str | None = None) -> Response:
    return redirect(context().links.page(".page", code=klass.code, _anchor=anchor), 303)
