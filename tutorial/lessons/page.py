"""The page model: a pure function of a lesson and an address."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from urllib.parse import quote, urlencode

from tutorial.core.game import Event, HalfMove, Spot
from tutorial.core.message import Message
from tutorial.lessons import judge
from tutorial.lessons.judge import Verdict
from tutorial.lessons.lesson import COACH, Chapter, Lesson, Step

PRESS_LIMIT = 16


@dataclass(frozen=True)
class Address:
    """All that a page of a lesson depends on, apart from its language."""

    step: str
    presses: tuple[Spot, ...] = ()
    answer: str | None = None
    shown: bool = False  # The learner has asked to be shown the answer.

    @property
    def query(self) -> str:
        query = [("press", spot) for spot in self.presses]
        query += [("answer", self.answer)] if self.answer is not None else []
        query += [("show", "answer")] if self.shown else []
        return f"?{urlencode(query)}" if query else ""

    def path(self, lesson: Lesson) -> str:
        """The URL, from after its locale."""
        return quote(f"{lesson.game.id}/{lesson.id}/{self.step}") + self.query


class UnknownStep(LookupError):
    pass


class UnknownSpot(LookupError):
    pass


@dataclass(frozen=True)
class Page:
    lesson: Lesson
    step: Step
    address: Address
    verdict: Verdict | None = None
    # While a move is awaited:
    held: tuple[Spot, ...] = ()
    target: Spot | None = None
    links: dict[Spot, Address] = field(default_factory=dict)
    buttons: tuple[Spot, ...] = ()  # Spots that send the form around the board.
    badges: Mapping[Spot, int] = field(default_factory=dict)
    # At a question:
    asking: bool = False
    solution: Message | None = None

    @property
    def back(self) -> Address | None:
        return _neighbour(self.lesson, self.step, -1)

    @property
    def onward(self) -> Address | None:
        """Where Next leads. A step that waits for a move or an answer has no Next."""
        return None if self.target or self.asking else _neighbour(self.lesson, self.step, 1)

    @property
    def reveal(self) -> Address:
        return Address(self.step.id, shown=True)

    def answered(self, text: object) -> Address:
        return Address(self.step.id, answer=str(text))

    @property
    def is_last(self) -> bool:
        return self.step.index == len(self.lesson.steps) - 1

    @property
    def chapter(self) -> Chapter:
        return [c for c in self.lesson.chapters if c.steps[0].index <= self.step.index][-1]

    @property
    def events(self) -> list[Event]:
        return [replace(e, formula=None) if self.hides(e.target) else e for e in self.step.events]

    def hides(self, spot: Spot) -> bool:
        """Whether the spot's number would give an answer away."""
        return self.asking and self.step.question is not None and spot in self.step.question.hidden

    def lit(self) -> dict[Spot, str]:
        return {**self.step.lights, **({self.target: "press"} if self.target else {})}

    def light(self, spot: Spot) -> str | None:
        return self.lit().get(spot)

    def dims(self, spot: Spot) -> bool:
        """Whether something else is lit: neither this spot, nor a part of it, nor its whole."""
        lit = [f"{other}." for other in (*self.lit(), *self.held) if other != COACH]
        return bool(lit) and not any(s.startswith(f"{spot}.") or spot.startswith(s) for s in lit)


def build_page(lesson: Lesson, address: Address) -> Page:
    """If the presses complete the step's move, this is the page of the next step."""
    step = lesson.by_id.get(address.step)
    if step is None:
        raise UnknownStep(address.step)
    for count, spot in enumerate(address.presses):
        if spot not in step.view.spots or count == PRESS_LIMIT:
            raise UnknownSpot(spot)
    if step.move is not None:
        return _move_page(lesson, step, address)
    page = Page(lesson, step, address)
    if step.question is None:
        return page
    if address.shown:
        return replace(page, solution=judge.solution(step.question))
    verdict = None if address.answer is None else judge.judge_answer(step.question, address.answer)
    return replace(page, verdict=verdict, asking=verdict is None or verdict.kind != "right")


def _move_page(lesson: Lesson, step: Step, address: Address) -> Page:
    game = lesson.game
    if game.press(step.state, address.presses) == step.move:
        return build_page(lesson, Address(lesson.steps[step.index + 1].id))
    held = judge.held_after(game, step, address.presses)
    target = game.presses(step.move)[len(held) if judge.on_script(game, step, held) else 0]
    return Page(
        lesson,
        step,
        address,
        verdict=judge.judge_presses(game, step, address.presses),
        held=held,
        target=target,
        links={spot: _after_press(lesson, step, held, spot) for spot in step.view.controls},
    )


def _after_press(lesson: Lesson, step: Step, held: tuple[Spot, ...], spot: Spot) -> Address:
    """The shortest address of the page that the press leads to, so that pages stay few."""
    presses = (*held, spot)
    outcome = lesson.game.press(step.state, presses)
    if outcome == step.move:
        return Address(lesson.steps[step.index + 1].id)
    if isinstance(outcome, HalfMove) and outcome.held != held:
        presses = outcome.held
    return Address(step.id, presses)


def _neighbour(lesson: Lesson, step: Step, by: int) -> Address | None:
    index = step.index + by
    return Address(lesson.steps[index].id) if 0 <= index < len(lesson.steps) else None
