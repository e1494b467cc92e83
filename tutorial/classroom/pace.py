"""A pupil who goes through the lesson alone."""

from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from tutorial.classroom.slides import Cue
from tutorial.lessons.answers import read_number
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import Page
from tutorial.store.classes import Seat
from tutorial.store.database import now

STUCK_AFTER = timedelta(minutes=2)
STUCK_MISSES = 2
_MISSES_KEPT = 9


class Whereabouts(NamedTuple):
    seat: Seat
    step: Step
    misses: int
    standing: str  # working, stuck or finished


def furthest_step(lesson: Lesson, seat: Seat) -> Step:
    """No pupil gets past a task unsolved: the next page would show its answer."""
    ahead = lesson.steps[Cue.of(lesson, seat.reached).step.index :]
    task = next((step for step in ahead if step.is_task), lesson.steps[-1])
    # The right press is a link to the step after its move.
    return (
        lesson.steps[task.index + 1]
        if task.move and not task.solved and seat.step == task.id
        else task
    )


def after_visit(seat: Seat, page: Page) -> tuple[Seat, tuple[str, str] | None]:
    """The seat once it has seen the page; and the step and the vote, if that was a try."""
    lesson, step = page.lesson, page.step
    reached, tried = Cue.of(lesson, seat.reached).step, None
    left = Cue.of(lesson, seat.step).step
    if left.move and left.index + 1 == step.index > reached.index:
        reached, tried = step, (left.id, " ".join(lesson.game.presses(left.move)))
    if step.id != seat.step:
        seat = replace(seat, step=step.id, arrived=now(), misses="")
    if step.index >= reached.index and (vote := _vote(page)):
        tried = step.id, vote
        if page.verdict and page.verdict.is_miss:
            misses = dict.fromkeys([*seat.misses.splitlines(), vote])
            seat = replace(seat, misses="\n".join(list(misses)[:_MISSES_KEPT]))
    if step.is_task and page.onward and step.index >= reached.index:
        reached = lesson.steps[step.index + 1]
    return replace(seat, reached=reached.id), tried


def whereabouts(lesson: Lesson, seat: Seat) -> Whereabouts:
    step, misses = Cue.of(lesson, seat.step).step, len(seat.misses.splitlines())
    if step is lesson.steps[-1]:
        return Whereabouts(seat, step, misses, "finished")
    stuck = misses >= STUCK_MISSES or now() - seat.arrived > STUCK_AFTER
    return Whereabouts(seat, step, misses, "stuck" if stuck else "working")


def _vote(page: Page) -> str | None:
    if page.verdict is None or page.verdict.fumbled:
        return None
    if page.step.question:
        return str(read_number(page.address.answer or ""))
    return " ".join(page.address.presses)
