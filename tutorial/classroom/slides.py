"""A step as a class sees it. A move or a question is first put to the class, and then revealed."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutorial.classroom import votes
from tutorial.classroom.votes import Group
from tutorial.core.game import HalfMove, Spot
from tutorial.lessons import judge
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import Address, Page

OPEN, CHOICES, REVEALED = PHASES = ("open", "choices", "revealed")


class Cue(NamedTuple):
    step: Step
    phase: str = OPEN

    @staticmethod
    def of(lesson: Lesson, step_id: str, phase: str = OPEN) -> "Cue":
        """The nearest cue that the lesson has, for it may have been edited in mid-class."""
        step = lesson.by_id.get(step_id, lesson.steps[0])
        return Cue(step, phase if phase in phases(step) else OPEN)


def phases(step: Step) -> tuple[str, ...]:
    if step.question and step.question.hints:
        return PHASES
    return (OPEN, REVEALED) if step.is_task else (OPEN,)


@dataclass(frozen=True)
class Slide(Page):
    phase: str = OPEN
    groups: tuple[Group, ...] = ()

    @property
    def cue(self) -> Cue:
        return Cue(self.step, self.phase)

    @property
    def is_secret(self) -> bool:
        """Whether the class is still to find the move or the answer."""
        return self.step.is_task and self.phase != REVEALED

    @property
    def gives_advice(self) -> bool:
        """A tip or a warning would give a move away, so it waits for the reveal."""
        return not (self.step.move and self.is_secret)

    @property
    def choices(self) -> list[int]:
        question = self.step.question
        return votes.choices(question) if question and CHOICES in phases(self.step) else []

    @property
    def empty_groups(self) -> list[Group]:
        return [votes.weigh(self.lesson.game, self.step, str(guess), 0) for guess in self.choices]

    @property
    def previous_cue(self) -> Cue | None:
        if self.phase != OPEN:
            return Cue(self.step)
        before = self.lesson.steps[self.step.index - 1]
        return Cue(before, phases(before)[-1]) if self.step.index else None

    def next_cue(self, has_phones: bool) -> Cue | None:
        """Without phones, the clicker alone brings up the choices for a show of hands."""
        if self.is_secret:
            by_hand = self.phase == OPEN and self.choices and not has_phones
            return Cue(self.step, CHOICES if by_hand else REVEALED)
        return None if self.is_last else Cue(self.lesson.steps[self.step.index + 1])

    def lit(self) -> dict[Spot, str]:
        if self.step.move is None:
            return dict(self.step.lights)
        if self.is_secret:
            return {}
        return {
            **self.step.lights,
            **dict.fromkeys(self.lesson.game.presses(self.step.move), "press"),
        }

    def dims(self, spot: Spot) -> bool:
        return spot not in self.badges and self.gives_advice and super().dims(spot)


def slide(lesson: Lesson, cue: Cue, cast: Counter[str] | None = None) -> Slide:
    """The presenter's page. The votes are on it only once the step is revealed."""
    step = cue.step
    page = Slide(lesson, step, Address(step.id), phase=cue.phase)
    if cue.phase != REVEALED:
        if "prompt" in step.texts:
            page = replace(page, step=replace(step, texts={"say": step.texts["prompt"]}))
        return replace(page, asking=step.question is not None)
    cast = cast or Counter()
    why = (
        None if step.texts.keys() & {"tip", "warn"} else step.texts.get("why")
    )  # One reason will do.
    return replace(
        page,
        solution=judge.solution(step.question) if step.question else why,
        groups=tuple(votes.grouped(lesson.game, step, cast)),
        badges=votes.on_the_board(cast) if step.move else {},
    )


def pupils_slide(lesson: Lesson, cue: Cue, presses: tuple[Spot, ...], vote: str | None) -> Slide:
    """A press that begins a move is a link. Any other is a button that casts the vote."""
    page, step, game = slide(lesson, cue), cue.step, lesson.game
    if not page.is_secret:
        if vote is None or not step.is_task:
            return page
        verdict = votes.verdict_on(game, step, vote)
        # Some verdicts hold the solution already.
        repeats = page.solution in verdict.reasons
        return replace(page, verdict=verdict, solution=None if repeats else page.solution)
    if step.question:
        return replace(page, address=Address(step.id, answer=vote))
    held = judge.held_after(game, step, presses)
    outcomes = {spot: game.press(step.state, (*held, spot)) for spot in step.view.controls}
    links = {s: Address(step.id, o.held) for s, o in outcomes.items() if isinstance(o, HalfMove)}
    return replace(
        page,
        address=Address(step.id, held),
        held=held or tuple((vote or "").split()),
        links=links,
        buttons=tuple(spot for spot in outcomes if spot not in links),
    )
