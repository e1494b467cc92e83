"""A pupil who goes through the lesson at their own pace."""

from flask import redirect, request
from flask.typing import ResponseReturnValue

from tutorial.classroom import pace
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Page
from tutorial.store import answers, pupils
from tutorial.store.pupils import Attendance
from tutorial.web.common.screen import draw
from tutorial.web.common.security import is_cross_site
from tutorial.web.context import context
from tutorial.web.pupil import screens
from tutorial.web.pupil.fields import read_address


def show(attendance: Attendance, lesson: Lesson, number: int | None) -> ResponseReturnValue:
    klass, stored = attendance.klass, attendance.pupil
    database, links = context().database, context().links
    pupil = pace.placed(lesson, stored, klass.step)
    furthest = pace.furthest_step(lesson, pupil)
    if not number or number > furthest.index + 1:
        return redirect(links.lesson(lesson, furthest.id if number else pupil.step))
    address = read_address(lesson.steps[number - 1], request.args)
    page = pace.own_page(lesson, pupil, address, answers.own_attempts(database, pupil))
    if page.step.id != address.step:
        return redirect(links.lesson(lesson, page.step.id))
    moved = pace.after_visit(lesson, pupil, page.step)
    if moved != stored and not is_cross_site():
        pupils.move_pupil(database, stored, moved)
    screen = screens.lookup_screen(klass, page) or screens.own_pace_screen(
        klass, page, is_passed=pace.has_passed(lesson, pupil, page.step)
    )
    return screens.with_name(draw(screen), klass, pupil)


def record(attendance: Attendance, posted: Page) -> ResponseReturnValue | None:
    """None if the class has been called back."""
    klass, stored = attendance.klass, attendance.pupil
    lesson, step, database = posted.lesson, posted.step, context().database
    pupil, made = pace.placed(lesson, stored, klass.step), posted.attempt
    if made and step is pace.furthest_step(lesson, pupil):
        if not answers.add_attempt(database, pupil, step.id, made.text, klass.has_seen(step.id)):
            return None
        moved = pace.after_attempt(lesson, pace.after_visit(lesson, pupil, step), step, made)
        pupils.move_pupil(database, stored, moved)
    return redirect(context().links.lesson(lesson, posted.address), 303)
