"""A pupil who follows the teacher, and votes."""

from dataclasses import replace

from flask import redirect, request
from flask.typing import ResponseReturnValue

from tutorial.classroom import slides
from tutorial.classroom.results import pupils_results
from tutorial.classroom.slides import LOBBY, REVEALED, Cue
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Address, Page
from tutorial.store import answers
from tutorial.store.pupils import Attendance
from tutorial.web.common import polls
from tutorial.web.common.screen import draw
from tutorial.web.context import context
from tutorial.web.pupil import pages
from tutorial.web.pupil.fields import read_presses


def show(
    attendance: Attendance, lesson: Lesson, number: int | None, problem: Message | None = None
) -> str:
    html = _shared_page(attendance, lesson, number, problem)
    return pages.with_name(html, attendance.klass, attendance.pupil)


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
    klass, pupil, vote = attendance
    if klass.phase == LOBBY:
        return draw(pages.waiting_screen(klass, slides.slide(lesson, Cue(lesson.steps[0]))))
    cue, since = Cue.of(lesson, klass.step, klass.phase), polls.for_pupils(klass).since

    def following(page: slides.Slide) -> str:
        note = problem or pages.note_on_the_vote(
            page, is_late=request.args.get("late") == since, has_changed="changed" in request.args
        )
        return draw(pages.following_screen(klass, page, note))

    if lesson.is_test and cue.step is lesson.steps[-1]:
        results = pupils_results(lesson, answers.own_attempts(context().database, pupil))
        address = Address(cue.step.id).with_results(lesson, results)
        own = replace(slides.slide(lesson, cue), address=address)
        lookup = pages.lookup_screen(klass, own)
        return draw(lookup) if lookup else following(own)
    spots = request.args.getlist("press") if number == cue.step.index + 1 else ()
    presses = read_presses(cue.step, spots)
    # A class asks for its page all at once, and but for the name, most get the same one.
    return context().cached(
        (request.full_path, since, vote, problem is None),
        lambda: following(slides.pupils_slide(lesson, cue, presses, vote)),
    )
