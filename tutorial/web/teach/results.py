"""A meeting's results, as a page and as a spreadsheet, and changes to its list of pupils."""

from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from tutorial.classroom import results_table
from tutorial.classroom.list_numbers import NOT_A_NUMBER, read_list_number
from tutorial.lessons.lesson import Lesson
from tutorial.store import meetings, pupils
from tutorial.store.classes import Class, delete_class
from tutorial.store.register import read_register
from tutorial.web.common.caching import keep_private
from tutorial.web.common.class_lesson import lesson_at, lesson_of
from tutorial.web.common.screen import draw
from tutorial.web.context import context
from tutorial.web.teach.download import csv_download
from tutorial.web.teach.results_screen import mark_of, results_screen
from tutorial.web.teach.teacher_key import taught_class

blueprint = Blueprint("results", __name__, url_prefix="/<locale>/teach/<code>")
blueprint.after_request(keep_private)


@blueprint.get("/results")
def summary(locale: str, code: str) -> str:
    klass = taught_class(code)
    return draw(results_screen(klass, *_asked_meeting(klass), opens_list="pupils" in request.args))


@blueprint.get("/results.csv")
def spreadsheet(locale: str, code: str) -> Response:
    number, lesson = _asked_meeting(taught_class(code))
    register = read_register(context().database, code, number)
    rows = results_table.rows(lesson, register, context().translator.plain)
    return csv_download(rows, f"class-{code}")


@blueprint.post("/results")
def delete(locale: str, code: str) -> ResponseReturnValue:
    delete_class(context().database, taught_class(code).code)
    return redirect(context().links.page("teach.home"), 303)


@blueprint.post("/seats/<int:pupil_id>")
def change_pupil(locale: str, code: str, pupil_id: int) -> ResponseReturnValue:
    klass, database = taught_class(code), context().database
    joined = {pupil.id: mark_of(pupil) for pupil in pupils.pupils_of(database, code)}
    if pupil_id not in joined or request.args.get("mark", joined[pupil_id]) != joined[pupil_id]:
        pass  # That pupil has been removed already.
    elif "remove" in request.form:
        pupils.remove_pupil(database, code, pupil_id)
    elif not klass.asks_number:
        abort(400)
    elif number := read_list_number(request.form.get("number", "")):
        pupils.renumber_pupil(database, code, pupil_id, number)
    else:
        return draw(
            results_screen(klass, *_asked_meeting(klass), opens_list=True, problem=NOT_A_NUMBER)
        ), 422
    if "from-class" in request.form:
        return redirect(context().links.page("class.page", code=code), 303)
    return redirect(context().links.page(".summary", code=code, pupils=1, _anchor="pupils"), 303)


def _asked_meeting(klass: Class) -> tuple[int, Lesson]:
    """The latest, unless the address names another."""
    number = request.args.get("meeting", klass.meeting, int)
    if number == klass.meeting:
        return number, lesson_of(klass)
    meeting = meetings.find_meeting(context().database, klass.code, number) or abort(404)
    context().speak_of(meeting.game)
    lesson = lesson_at(meeting)
    return (number, lesson) if not (meeting.due and lesson.seed) else abort(404)
