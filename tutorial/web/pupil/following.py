"""A pupil who follows the teacher, and votes."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from flask import redirect, request
from flask.typing import ResponseReturnValue

from tutorial.classroom import slides, voting
from tutorial.classroom.results import pupils_results
from tutorial.classroom.slides import LOBBY, REVEALED, ROUTINE, Slide, SlidePage
from tutorial.core.game import Spot
from tutorial.core.message import Message
from tutorial.lessons.address import Address
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Page
from tutorial.store import answers, pupils
from tutorial.store.classes import Class
from tutorial.store.pupils import Attendance, Pupil
from tutorial.web.common import polls
from tutorial.web.common.pupil_key import KEY_COOKIE, attendance_in
from tutorial.web.common.screen import draw
from tutorial.web.context import context
from tutorial.web.links import with_query
from tutorial.web.pupil import screens
from tutorial.web.pupil.fields import read_presses


class _Extras(NamedTuple):
    """What one request adds to the page that the class and the pupil's vote decide."""

    presses: tuple[Spot, ...] = ()  # Half a move, or part of a line.
    is_late: bool = False
    has_changed: bool = False
    is_no_number: bool = False


def show(attendance: Attendance, lesson: Lesson, number: int | None) -> str:
    """Also draws for the classmates whose polls woke with this one, once for each vote."""
    klass, query = attendance.klass, request.args
    step = Slide.of(lesson, klass.step).step
    extras = _Extras(
        read_presses(step, query.getlist("press") if number == step.index + 1 else ()),
        is_late=query.get("late") == polls.for_pupils(klass).since,
        has_changed="changed" in query,
    )

    def classmates_pages(keys: Collection[str]) -> dict[str, str]:
        classmates = pupils.find_attendances(context().database, klass, keys)
        pupils.note_presence(context().database, klass, [one.pupil for one in classmates.values()])
        return {key: _own_page(one, lesson, extras) for key, one in classmates.items()}

    polls.answer_the_others(KEY_COOKIE, classmates_pages)
    return _own_page(attendance, lesson, extras)


def record(attendance: Attendance, posted: Page) -> ResponseReturnValue | None:
    """None if the vote came too late."""
    klass, pupil, earlier = attendance
    lesson, step, vote, links = posted.lesson, posted.step, voting.vote_on(posted), context().links
    is_asked = step.id == klass.step and step.is_task and klass.phase not in (LOBBY, ROUTINE)
    if not is_asked or posted.address.shown:
        return None
    if vote is None and step.question:
        return _own_page(attendance, lesson, _Extras(is_no_number=True)), 422
    if vote is None:
        return redirect(links.lesson(lesson, posted.address), 303)
    if klass.phase == REVEALED:
        return None
    if not answers.cast_vote(context().database, klass, pupil, vote):
        again = attendance_in(klass.code)  # The teacher has acted meanwhile.
        is_still_voting = again and again.klass.is_led and again.klass.meeting == klass.meeting
        return record(again, posted) if again and is_still_voting else None
    has_changed = step.question is None and earlier not in (None, vote)
    url = links.lesson(lesson, step.id)
    url = with_query(url, changed=1) if has_changed else url
    if "HX-Request" not in request.headers:
        return redirect(url, 303)
    # htmx changes the address without a redirect, which spares every vote a second request.
    voted = attendance._replace(vote=vote)
    return _own_page(voted, lesson, _Extras(has_changed=has_changed)), {"HX-Replace-Url": url}


def _own_page(attendance: Attendance, lesson: Lesson, extras: _Extras) -> str:
    """All who have the same vote share one drawing, and only their name tags differ."""
    klass, pupil, vote = attendance
    if lesson.is_scored and klass.step == lesson.steps[-1].id and klass.phase != LOBBY:
        html = _own_result(klass, pupil, lesson, extras)
    else:
        # The address is in the page too, in the links to other languages.
        key = "following", klass.key_hash, klass.version, request.full_path, vote, extras
        html = context().cached(key, lambda: _step(klass, lesson, vote, extras))
    return screens.with_name(html, klass, pupil)


def _step(klass: Class, lesson: Lesson, vote: str | None, extras: _Extras) -> str:
    if klass.phase == LOBBY:
        return draw(
            screens.waiting_screen(klass, slides.slide_page(lesson, Slide(lesson.steps[0])))
        )
    slide = Slide.of(lesson, klass.step, klass.phase)
    return _draw(klass, voting.pupils_page(lesson, slide, extras.presses, vote), extras)


def _own_result(klass: Class, pupil: Pupil, lesson: Lesson, extras: _Extras) -> str:
    last = Slide(lesson.steps[-1])
    results = pupils_results(lesson, answers.own_attempts(context().database, pupil, klass.meeting))
    address = Address(last.step.id).with_results(lesson, results)
    page = replace(slides.slide_page(lesson, last), address=address)
    lookup = screens.lookup_screen(klass, page)
    return draw(lookup) if lookup else _draw(klass, page, extras)


def _draw(klass: Class, page: SlidePage, extras: _Extras) -> str:
    note = screens.note_on_the_vote(page, is_late=extras.is_late, has_changed=extras.has_changed)
    if extras.is_no_number:
        note = Message("Type a whole number, with a minus sign in front if it is below zero.")
    return draw(screens.following_screen(klass, page, note))
