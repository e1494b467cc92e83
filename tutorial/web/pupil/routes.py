"""A pupil's addresses: the class's, which shows whatever the class is doing, and homework's."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import Page
from tutorial.store import meetings, pupils
from tutorial.store.pupils import Attendance
from tutorial.web.common import polls
from tutorial.web.common.caching import keep_private
from tutorial.web.common.class_lesson import lesson_of, own_lesson, speak_of
from tutorial.web.common.errors import Missing
from tutorial.web.common.pupil_key import own_attendance
from tutorial.web.common.screen import Link, draw
from tutorial.web.context import context
from tutorial.web.pupil import following, own_pace
from tutorial.web.pupil.fields import read_address
from tutorial.web.pupil.home_screen import home_screen, own_table
from tutorial.web.pupil.links import ClassLinks

blueprint = Blueprint("pupil", __name__, url_prefix="/<locale>/class/<code>")
blueprint.after_request(keep_private)


@blueprint.get("/")
@blueprint.get("/<int:number>")
def page(locale: str, code: str, number: int | None = None) -> ResponseReturnValue:
    attendance = own_attendance(code)
    klass, pupil, _ = attendance
    pupils.note_presence(context().database, klass, [pupil])
    if polls.is_current(polls.for_pupils(klass)):
        return "", 204
    if klass.round is not None or not klass.is_meeting:
        table = own_table(klass, pupil)
        if table and not table.is_over:
            return redirect(table.url)
        return draw(home_screen(klass, pupil, table, follows=True))
    lesson = _enter_lesson(attendance)
    if klass.own_pace:
        return own_pace.show(own_pace.AtMeeting(klass, pupil, lesson, klass.meeting), number)
    return following.show(attendance, lesson, number)


@blueprint.post("/")
@blueprint.post("/<int:number>")
def vote(locale: str, code: str, number: int | None = None) -> ResponseReturnValue:
    """Whatever is recorded comes here, so that no link can answer for a pupil."""
    attendance = own_attendance(code)
    klass, lesson = attendance.klass, _enter_lesson(attendance)
    pupils.note_presence(context().database, klass, [attendance.pupil])
    is_this_meeting = request.args.get("meeting", klass.meeting, type=int) == klass.meeting
    if (
        klass.round is None
        and klass.is_meeting
        and is_this_meeting
        and (posted := _posted(lesson, number))
    ):
        work = own_pace.AtMeeting(klass, attendance.pupil, lesson, klass.meeting)
        reply = (
            own_pace.record(work, posted)
            if klass.own_pace
            else following.record(attendance, posted)
        )
        if reply:
            return reply
    return redirect(f"{context().links.home()}?late={polls.for_pupils(klass).since}", 303)


@blueprint.get("/me")
def me(locale: str, code: str) -> str:
    klass, pupil, _ = own_attendance(code)
    return draw(home_screen(klass, pupil, own_table(klass, pupil), follows=False))


@blueprint.get("/call")
def call(locale: str, code: str) -> ResponseReturnValue:
    """`since` is the round that the page knew of. Only a later one calls the pupil away."""
    klass, pupil, _ = own_attendance(code)
    known = request.args.get("since", "")
    table = own_table(klass, pupil) if known != str(klass.round) else None
    if table and not table.is_over:
        return redirect(table.url)
    polls.is_current(polls.Hold(known, (klass.teachers_version,)))
    return "", 204


@blueprint.get("/homework/<int:meeting>/")
@blueprint.get("/homework/<int:meeting>/<int:number>")
def homework(
    locale: str, code: str, meeting: int, number: int | None = None
) -> ResponseReturnValue:
    return own_pace.show(_enter_homework(code, meeting), number)


@blueprint.post("/homework/<int:meeting>/")
def answer(locale: str, code: str, meeting: int) -> ResponseReturnValue:
    work = _enter_homework(code, meeting)
    posted = _posted(work.lesson, None)
    return (posted and own_pace.record(work, posted)) or redirect(context().links.home(), 303)


def _enter_lesson(attendance: Attendance) -> Lesson:
    """From here on, every link stays inside the class."""
    klass = attendance.klass
    lesson = lesson_of(klass)
    context().links = ClassLinks(**vars(context().links), code=klass.code, meeting=klass.meeting)
    return lesson


def _enter_homework(code: str, number: int) -> own_pace.AtHome:
    klass, pupil, _ = own_attendance(code)
    found = meetings.find_meeting(context().database, code, number)
    if not (found and found.due):
        raise Missing(
            Message("Your teacher has withdrawn this homework."),
            Link(Message("Your page"), context().links.page(".me", code=code)),
        )
    lesson = own_lesson(found, pupil)
    speak_of(found.game, found.lesson)
    context().links = ClassLinks(
        **vars(context().links), code=code, meeting=number, is_homework=True
    )
    return own_pace.AtHome(klass, pupil, lesson, number, found)


def _posted(lesson: Lesson, number: int | None) -> Page | None:
    """Our forms name the step by id. Programs may still name it by number."""
    step: Step | None = lesson.by_id.get(request.args.get("step", ""))
    step = step if number is None else lesson.step_number(number)
    return Page(lesson, step, read_address(step, request.values)) if step else None
