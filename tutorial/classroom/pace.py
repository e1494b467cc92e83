"""A pupil who goes through the lesson alone: how far they may go, and the page that they get."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from tutorial.classroom.results import attempts_at, pupils_results
from tutorial.lessons.address import Address
from tutorial.lessons.attempt import MISSES_BEFORE_HELP, RIGHT, SHOWN, Attempt, attempt, settled
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import Page
from tutorial.lessons.page_builder import answered_page, build_page
from tutorial.store.database import now
from tutorial.store.pupils import Pupil
from tutorial.store.register import Register

STUCK_AFTER = timedelta(minutes=2)
STUCK_MISSES = 2


class Whereabouts(NamedTuple):
    pupil: Pupil
    step: Step
    status: str  # working, stuck or finished
    miss: Attempt | None = None  # The latest at that step, while it is unsolved.


def placed(lesson: Lesson, pupil: Pupil, class_step: str) -> Pupil:
    """A latecomer sets off from where the class did."""
    if {pupil.step, pupil.reached} <= lesson.by_id.keys():
        return pupil
    return replace(pupil, step=class_step, reached=class_step)


def furthest_step(lesson: Lesson, pupil: Pupil) -> Step:
    """No pupil gets past a task unsolved: the next page would show its answer."""
    ahead = lesson.steps[lesson.by_id[pupil.reached].index :]
    return next((step for step in ahead if step.is_task), lesson.steps[-1])


def has_passed(lesson: Lesson, pupil: Pupil, step: Step) -> bool:
    return step.index < lesson.by_id[pupil.reached].index


def after_visit(lesson: Lesson, pupil: Pupil, step: Step) -> Pupil:
    if step.id != pupil.step:
        pupil = replace(pupil, step=step.id, arrived=now())
    return pupil if has_passed(lesson, pupil, step) else replace(pupil, reached=step.id)


def after_attempt(lesson: Lesson, pupil: Pupil, step: Step, made: Attempt) -> Pupil:
    """A move that was shown has still to be made."""
    is_done = made.kind == RIGHT or (made.kind == SHOWN and step.question)
    if is_done and not has_passed(lesson, pupil, step):
        return replace(pupil, reached=lesson.steps[step.index + 1].id)
    return pupil


def own_page(
    lesson: Lesson, pupil: Pupil, address: Address, stored: Mapping[str, Sequence[str]]
) -> Page:
    """Only what is on record gets a verdict, or an address could be used to try answers unseen."""
    step = lesson.by_id[address.step]
    attempts = attempts_at(lesson, step, stored.get(step.id, ()))
    made, is_passed = Page(lesson, step, address).attempt, has_passed(lesson, pupil, step)
    may_be_judged = is_passed or made in attempts or settled(lesson, attempts)
    if made and (not may_be_judged or after_attempt(lesson, pupil, step, made) != pupil):
        address, made = Address(step.id), None
    misses = [m for m in attempts if m.kind != RIGHT and m != made]
    is_helped = any(miss.kind == SHOWN for miss in misses)
    address = replace(address, misses=MISSES_BEFORE_HELP if is_helped else len(misses))
    address = address.with_results(lesson, pupils_results(lesson, stored))
    is_reread = is_passed and step.is_task and (lesson.is_test or step.move is None)
    if is_reread and not (made and made.kind == RIGHT):
        return answered_page(lesson, step, address)
    page = build_page(lesson, address)
    if page.step.id != step.id:  # The move is made: this is the page after it.
        return own_page(lesson, pupil, page.address, stored)
    # A press that would be an attempt is a button, because only a POST is recorded.
    links = {s: to for s, to in page.links.items() if _is_only_a_look(lesson, step, to)}
    return replace(page, links=links, buttons=tuple(s for s in page.links if s not in links))


def grid(lesson: Lesson, register: Register, class_step: str) -> list[Whereabouts]:
    return [_whereabouts(lesson, placed(lesson, s, class_step), register) for s in register.pupils]


def _whereabouts(lesson: Lesson, pupil: Pupil, register: Register) -> Whereabouts:
    if lesson.steps[-1].id in (pupil.step, pupil.reached):
        return Whereabouts(pupil, lesson.steps[-1], "finished")
    step = lesson.by_id[pupil.step]
    attempts = attempts_at(lesson, step, register.attempts[step.id].get(pupil.id, ()))
    misses = [] if has_passed(lesson, pupil, step) else [m for m in attempts if m.kind != RIGHT]
    is_stuck = len(misses) >= STUCK_MISSES or now() - pupil.arrived > STUCK_AFTER
    return Whereabouts(
        pupil, step, "stuck" if is_stuck else "working", misses[-1] if misses else None
    )


def _is_only_a_look(lesson: Lesson, step: Step, address: Address) -> bool:
    if step.decision and not step.decision.follow(address.presses)[1]:
        return False  # A right move in mid-line is no attempt, but must look like a wrong one.
    return address.step == step.id and not attempt(lesson, step, " ".join(address.presses))
