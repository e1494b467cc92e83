"""A pupil who follows the teacher, and votes."""

from collections.abc import Collection
from dataclasses import replace

from flask import redirect, request
from flask.typing import ResponseReturnValue

from tutorial.classroom import slides
from tutorial.classroom.results import pupils_results
from tutorial.classroom.slides import LOBBY, REVEALED, Slide
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Address, Page
from tutorial.store import answers, pupils
from tutorial.store.classes import Class
from tutorial.store.pupils import Attendance, Pupil
from tutorial.web.common import polls
from tutorial.web.common.screen import draw
from tutorial.web.context import context
from tutorial.web.pupil import pages
from tutorial.web.pupil.fields import read_presses
from tutorial.web.pupil.join import KEY_COOKIE


def show(
    attendance: Attendance, lesson: Lesson, number: int | None, problem: Message | None = None
) -> str:
    """Also draws for the classmates whose polls woke with this one, once for each vote."""
    klass = attendance.klass

    def own_page(someone: Attendance) -> str:
        html = _shared_page(someone, lesson, number, problem)
        return pages.with_name(html, klass, someone.pupil)

    def classmates_pages(keys: Collection[str]) -> dict[str, str]:
        classmates = pupils.find_attendances(context().database, klass, keys)
        return {key: own_page(classmate) for key, classmate in classmates.items()}

    polls.answer_the_others(KEY_COOKIE, classmates_pages)
    return own_page(attendance)


def record(attendance: Attendance, posted: Page) -> ResponseReturnValue | None:
    """None if the vote came too late."""
    klass, pupil, earlier = attendance
    lesson, step, made, links = posted.lesson, posted.step, posted.attempt, context().links
    if step.id != klass.step or klass.phase == LOBBY or not step.is_task or posted.address.shown:
        return None
    if made is None and step.question:
        problem = Message("Type a whole number, with a minus sign in front if it is below zero.")
        return show(attendance, lesson, step.index + 1, problem), 422
    if made is None:
        return redirect(links.lesson(lesson, posted.address), 303)
    if not answers.cast_vote(context().database, klass, pupil, made.text, REVEALED):
        return None
    has_changed = step.move and earlier not in (None, made.text)
    return redirect(links.lesson(lesson, step.id) + ("?changed=1" if has_changed else ""), 303)


def _shared_page(
    attendance: Attendance, lesson: Lesson, number: int | None, problem: Message | None
) -> str:
    """With a gap for the name tag."""
    klass, pupil, vote = attendance
    slide = Slide.of(lesson, klass.step, klass.phase)
    if lesson.is_test and slide.step is lesson.steps[-1] and klass.phase != LOBBY:
        return _test_result(klass, pupil, lesson, slide)

    def draw_for_this_vote() -> str:
        if klass.phase == LOBBY:
            return draw(
                pages.waiting_screen(klass, slides.slide_page(lesson, Slide(lesson.steps[0])))
            )
        spots = request.args.getlist("press") if number == slide.step.index + 1 else ()
        page = slides.pupils_page(lesson, slide, read_presses(slide.step, spots), vote)
        return _draw(klass, page, problem)

    key = "following", klass.key_hash, klass.version, request.full_path, vote, problem is None
    return context().cached(key, draw_for_this_vote)


def _test_result(klass: Class, pupil: Pupil, lesson: Lesson, last: Slide) -> str:
    results = pupils_results(lesson, answers.own_attempts(context().database, pupil))
    address = Address(last.step.id).with_results(lesson, results)
    page = replace(slides.slide_page(lesson, last), address=address)
    lookup = pages.lookup_screen(klass, page)
    return draw(lookup) if lookup else _draw(klass, page)


def _draw(klass: Class, page: slides.SlidePage, problem: Message | None = None) -> str:
    note = problem or pages.note_on_the_vote(
        page,
        is_late=request.args.get("late") == polls.for_pupils(klass).since,
        has_changed="changed" in request.args,
    )
    return draw(pages.following_screen(klass, page, note))
