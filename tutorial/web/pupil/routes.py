"""A pupil's address: the page there follows the teacher, or goes at the pupil's own pace."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import Page
from tutorial.store.pupils import Attendance
from tutorial.web.common import polls
from tutorial.web.common.caching import keep_private
from tutorial.web.common.class_lesson import lesson_of
from tutorial.web.common.errors import Missing
from tutorial.web.common.screen import Link
from tutorial.web.context import context
from tutorial.web.pupil import following, own_pace
from tutorial.web.pupil.fields import read_address
from tutorial.web.pupil.join import attendance_in
from tutorial.web.pupil.links import ClassLinks

blueprint = Blueprint("pupil", __name__, url_prefix="/<locale>/class/<code>")
blueprint.after_request(keep_private)


@blueprint.get("/")
@blueprint.get("/<int:number>")
def page(locale: str, code: str, number: int | None = None) -> ResponseReturnValue:
    attendance = _attendance(code)
    klass = attendance.klass
    if polls.is_current(polls.for_pupils(klass)):
        return "", 204
    show = own_pace.show if klass.own_pace else following.show
    return show(attendance, _enter_lesson(attendance), number)


@blueprint.post("/")
@blueprint.post("/<int:number>")
def vote(locale: str, code: str, number: int | None = None) -> ResponseReturnValue:
    """Whatever is recorded comes here, so that no link can answer for a pupil."""
    attendance = _attendance(code)
    klass, lesson = attendance.klass, _enter_lesson(attendance)
    if step := _posted_step(lesson, number):
        record = own_pace.record if klass.own_pace else following.record
        if reply := record(attendance, Page(lesson, step, read_address(step, request.values))):
            return reply
    return redirect(f"{context().links.home()}?late={polls.for_pupils(klass).since}", 303)


def _attendance(code: str) -> Attendance:
    """The same reply whether or not the class exists, so that it is no way to guess codes."""
    if found := attendance_in(code):
        return found
    raise Missing(
        Message(
            "This class has ended, or you have not joined it in this browser, or the teacher has"
            " removed you."
        ),
        Link(Message("Join a class"), context().links.page("join.door")),
    )


def _enter_lesson(attendance: Attendance) -> Lesson:
    """From here on, every link stays inside the class."""
    lesson = lesson_of(attendance.klass)
    context().links = ClassLinks(**vars(context().links), code=attendance.klass.code)
    return lesson


def _posted_step(lesson: Lesson, number: int | None) -> Step | None:
    """Our forms name it by id. Programs may still name it by number."""
    if number is None:
        return lesson.by_id.get(request.args.get("step", ""))
    return lesson.step_number(number)
