"""A pupil who goes through a lesson alone: at a meeting, or as homework."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from flask import redirect, request
from flask.typing import ResponseReturnValue

from tutorial.classroom import homework, pace
from tutorial.lessons.attempt import Attempt
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import Page
from tutorial.store import answers, marks, pupils
from tutorial.store.classes import Class
from tutorial.store.meetings import Meeting
from tutorial.store.pupils import Pupil
from tutorial.web.common.screen import draw
from tutorial.web.common.security import is_cross_site
from tutorial.web.context import context
from tutorial.web.pupil import screens
from tutorial.web.pupil.fields import read_address


@dataclass(frozen=True)
class Work(ABC):
    """Where a pupil's place and attempts are kept."""

    klass: Class
    stored: Pupil
    lesson: Lesson
    meeting: int

    @abstractmethod
    def pupil(self) -> Pupil:
        """At their place in this lesson."""

    @abstractmethod
    def visit(self, pupil: Pupil, step: Step) -> None: ...

    @abstractmethod
    def attempt(self, pupil: Pupil, step: Step, made: Attempt) -> bool:
        """False if it came too late."""


class AtMeeting(Work):
    def pupil(self) -> Pupil:
        return pace.placed(self.lesson, self.stored, self.klass.step)

    def visit(self, pupil: Pupil, step: Step) -> None:
        if (moved := pace.after_visit(self.lesson, pupil, step)) != self.stored:
            pupils.move_pupil(context().database, self.klass, self.stored, moved)

    def attempt(self, pupil: Pupil, step: Step, made: Attempt) -> bool:
        database, lesson = context().database, self.lesson
        if not answers.add_attempt(database, self.klass, pupil, step.id, made.text):
            return False
        moved = pace.after_attempt(lesson, pace.after_visit(lesson, pupil, step), step, made)
        pupils.move_pupil(database, self.klass, self.stored, moved)
        return True


@dataclass(frozen=True)
class AtHome(Work):
    set: Meeting

    def pupil(self) -> Pupil:
        database, stored = context().database, self.stored
        found = marks.marks_of(database, stored.code, meeting=self.meeting, seat=stored.id)
        return homework.placed(self.lesson, stored, next(iter(found), None))

    def visit(self, pupil: Pupil, step: Step) -> None:
        if pace.after_visit(self.lesson, pupil, step) != pupil:
            homework.work(context().database, self.set, self.lesson, pupil, step)

    def attempt(self, pupil: Pupil, step: Step, made: Attempt) -> bool:
        homework.work(context().database, self.set, self.lesson, pupil, step, made)
        return True


def show(work: Work, number: int | None) -> ResponseReturnValue:
    klass, lesson, pupil, links = work.klass, work.lesson, work.pupil(), context().links
    furthest = pace.furthest_step(lesson, pupil)
    if not number or number > furthest.index + 1:
        return redirect(links.lesson(lesson, furthest.id if number else pupil.step))
    address = read_address(lesson.steps[number - 1], request.args)
    attempts = answers.own_attempts(context().database, pupil, work.meeting)
    page = pace.own_page(lesson, pupil, address, attempts)
    if page.step.id != address.step:
        return redirect(links.lesson(lesson, page.step.id))
    if not is_cross_site():
        work.visit(pupil, page.step)
    screen = screens.lookup_screen(klass, page) or screens.own_pace_screen(
        klass, page, is_passed=pace.has_passed(lesson, pupil, page.step)
    )
    return screens.with_name(draw(screen), klass, pupil, has_room=False)


def record(work: Work, posted: Page) -> ResponseReturnValue | None:
    """None if the class has been called back."""
    pupil, made, step = work.pupil(), posted.attempt, posted.step
    is_due = made and step is pace.furthest_step(work.lesson, pupil)
    if made and is_due and not work.attempt(pupil, step, made):
        return None
    return redirect(context().links.lesson(work.lesson, posted.address), 303)
