"""The page model: a pure function of a lesson and an address."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from urllib.parse import quote, urlencode

from tutorial.core.game import AnyGame, Event, HalfMove, Spot, View
from tutorial.core.message import Message
from tutorial.core.table import PRESS_LIMIT
from tutorial.lessons import judge
from tutorial.lessons.answers import read_number
from tutorial.lessons.attempt import MISSES_BEFORE_HELP, RIGHT, SHOWN, Attempt, attempt, decisive
from tutorial.lessons.board import Board
from tutorial.lessons.decision import Decision, Position
from tutorial.lessons.judge import Verdict
from tutorial.lessons.lesson import LEARNER, Chapter, Lesson, Step
from tutorial.lessons.moves import news


@dataclass(frozen=True)
class Address:
    """All that a page of a lesson depends on, apart from its language."""

    step: str
    presses: tuple[Spot, ...] = ()  # In a decision, they begin with those of its moves so far.
    answer: str | None = None
    shown: bool = False  # The learner has asked to be shown the answer.
    misses: int = 0  # In a test: at this step, before this press or answer.
    # In a lesson that is scored:
    missed: tuple[str, ...] = ()  # The tasks whose rules are to be gone over.
    known: tuple[str, ...] = ()  # And those whose rules were kept.

    @property
    def results(self) -> dict[str, bool]:
        return dict.fromkeys(self.known, True) | dict.fromkeys(self.missed, False)

    def with_results(self, lesson: Lesson, results: Mapping[str, bool | None]) -> "Address":
        return replace(
            self,
            missed=tuple(step for step in lesson.by_id if results.get(step) is False),
            known=tuple(step for step in lesson.by_id if results.get(step)),
        )

    def fields(self, lesson: Lesson) -> list[tuple[str, object]]:
        fields: list[tuple[str, object]] = [("seed", lesson.seed)] if lesson.seed else []
        fields += [("level", lesson.level)] if lesson.level else []
        fields += [("press", spot) for spot in self.presses]
        fields += [("answer", self.answer)] if self.answer is not None else []
        fields += [("show", "answer")] if self.shown else []
        fields += [("misses", self.misses)] if self.misses else []
        fields += [("missed", step) for step in self.missed]
        return fields + [("known", step) for step in self.known]

    def query(self, lesson: Lesson) -> str:
        return f"?{urlencode(fields)}" if (fields := self.fields(lesson)) else ""

    def path(self, lesson: Lesson) -> str:
        """The URL, from after its locale."""
        return quote(f"{lesson.game.id}/{lesson.id}/{self.step}") + self.query(lesson)


class UnknownStep(LookupError):
    pass


class UnknownSpot(LookupError):
    pass


@dataclass(frozen=True)
class Page(Board):
    lesson: Lesson
    step: Step
    address: Address
    asking: bool = False
    position: Position | None = None  # How far a decision has come.

    @property
    def view(self) -> View:
        return self.step.view

    @cached_property
    def attempt(self) -> Attempt | None:
        """What the learner did to get this page."""
        address, step = self.address, self.lesson.steps[self.step.index]
        text = (
            str(read_number(address.answer or "")) if step.question else " ".join(address.presses)
        )
        return attempt(self.lesson, step, SHOWN if address.shown else text)

    @cached_property
    def here(self) -> Address:
        """This step afresh, remembering what a scored lesson has to remember of this page."""
        lesson, step = self.lesson, self.step
        if not lesson.is_scored:
            return Address(step.id)
        misses, results = self.address.misses, self.address.results
        if made := self.attempt:
            if (found := decisive(lesson, made, misses)) and (lesson.is_test or not step.move):
                results.setdefault(step.id, bool(found.keeps_rule))
            misses += MISSES_BEFORE_HELP if made.kind == SHOWN else made.kind != RIGHT
        helps_by_itself = lesson.is_test and not step.decision
        afresh = Address(step.id, misses=min(misses, MISSES_BEFORE_HELP) if helps_by_itself else 0)
        return afresh.with_results(lesson, results)

    def at(self, step: str) -> Address:
        return replace(self.here, step=step, misses=0)

    @property
    def back(self) -> Address | None:
        return self.at(self.lesson.steps[self.step.index - 1].id) if self.step.index else None

    @property
    def onward(self) -> Address | None:
        """Where Next leads. A step that waits for a move or an answer has no Next."""
        if self.target or self.asking or self.is_last:
            return None
        return self.at(self.lesson.steps[self.step.index + 1].id)

    @property
    def is_unaided(self) -> bool:
        if self.step.decision:
            return not self.address.shown
        return self.lesson.is_test and self.here.misses < MISSES_BEFORE_HELP

    @property
    def reveal(self) -> Address | None:
        """The way to be shown: at any time in a test or a decision, and otherwise after a miss."""
        is_stuck = self.asking and (self.verdict or self.lesson.is_test)
        if not (is_stuck or (self.target and self.is_unaided)):
            return None
        return replace(
            self.here, presses=self.position.presses if self.position else (), shown=True
        )

    @property
    def is_awaiting(self) -> bool:
        """Whether the only way on is a spot on the table."""
        return bool(self.target and not (self.step.skip_to or self.reveal))

    def answered(self, text: object) -> Address:
        return replace(self.here, answer=str(text))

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
        return self.asking and self.step.question is not None and spot in self.step.question.hidden

    def stays_after(self, spot: Spot) -> bool:
        return bool(self.links[spot].step == self.step.id)

    @property
    def appearance(self) -> Hashable:
        """Equal for two pages whose boards look the same, links aside."""
        step = self.lesson.version, self.step.id, self.view is self.lesson.by_id[self.step.id].view
        marks = tuple(self.lit().items()), tuple(self.badges.items())
        line = self.position.line if self.position else ()
        return (
            step,
            line,
            self.step.figure is None,
            marks,
            self.asking,
            self.held,
            self.target,
            self.buttons,
        )

    def lit(self) -> dict[Spot, str]:
        if self.target is None or (self.step.decision and self.is_unaided):
            return dict(self.step.lights)
        return {} if self.is_unaided else {**self.step.lights, self.target: "press"}


def build_page(lesson: Lesson, address: Address) -> Page:
    """If the presses complete the step's move, this is the page that follows it."""
    step = lesson.by_id.get(address.step)
    if step is None:
        raise UnknownStep(address.step)
    page = Page(lesson, step, address)
    if step.decision:
        return _decision_page(page, step.decision)
    _check_spots(step, address.presses)
    if step.move is not None:
        return _move_page(page)
    if step.question is None:
        return page
    answered = replace(page, step=step.solved or step)
    if address.shown:
        return replace(answered, solution=judge.solution(step.question))
    verdict = None if address.answer is None else judge.judge_answer(step.question, address.answer)
    if verdict and verdict.kind == "right":
        return replace(answered, verdict=verdict)
    return replace(page, verdict=verdict, asking=True)


def answered_page(lesson: Lesson, step: Step, address: Address) -> Page:
    """A step to be read again: its move or its answer is shown, and nothing is asked."""
    moves = step.decision.start.onward if step.decision else [step.move] if step.move else []
    lights = {spot: "show" for move in moves for spot in lesson.game.presses(move)}
    shown = replace(
        step.solved if step.question and step.solved else step, lights={**step.lights, **lights}
    )
    return Page(lesson, shown, address, solution=judge.answer_in_words(lesson, step))


@lru_cache(maxsize=256)
def step_in(lesson: Lesson, index: int, position: Position) -> Step:
    """A decision's step, with the table as it is in that position."""
    step = lesson.steps[index]
    if position.before is None:
        return step
    view, earlier = (
        lesson.game.view(position.state, LEARNER),
        step_in(lesson, index, position.before),
    )
    return replace(
        step, state=position.state, view=view, events=news(view, earlier.view), lights={}
    )


def _check_spots(step: Step, presses: tuple[Spot, ...]) -> None:
    for count, spot in enumerate(presses):
        if spot not in step.view.spots or count == PRESS_LIMIT:
            raise UnknownSpot(spot)


def _decision_page(asked: Page, decision: Decision) -> Page:
    lesson, game = asked.lesson, asked.lesson.game
    position, presses = decision.follow(asked.address.presses)
    step = step_in(lesson, asked.step.index, position)
    _check_spots(step, presses)
    verdict = judge.judge_decision(lesson, step, position, presses)
    page = replace(asked, step=step, position=position, verdict=verdict)
    if position.is_solved:
        return page
    held = judge.held_after(game, step, presses)
    # A right piece that is in hand need not be put down.
    in_hand = (move for move in position.onward if game.presses(move)[: len(held)] == held)
    move = next(in_hand, None)
    target = (
        game.presses(move)[len(held)]
        if move
        else game.presses(move := next(iter(position.onward)))[0]
    )
    links = {
        spot: replace(page.here, presses=(*position.presses, *_shortest(game, step, held, spot)))
        for spot in step.view.controls
    }
    if page.is_unaided:
        return replace(page, held=held, target=target, links=links)
    if isinstance(game.press(step.state, (*held, target)), HalfMove):  # Shown until it is made.
        links[target] = replace(links[target], shown=True)
    told = game.sparring.instruct(move)
    return replace(page, verdict=None, solution=told, held=held, target=target, links=links)


def _move_page(page: Page) -> Page:
    lesson, step, presses = page.lesson, page.step, page.address.presses
    game = lesson.game
    if game.press(step.state, presses) == step.move:
        if step.solved is None:
            return build_page(lesson, page.at(lesson.steps[step.index + 1].id))
        said = (step.texts["right"],) if "right" in step.texts else ()
        return replace(page, step=step.solved, verdict=Verdict("right", Message("Exactly!"), said))
    held = judge.held_after(game, step, presses)
    target = game.presses(step.move)[len(held) if judge.on_script(game, step, held) else 0]
    verdict = judge.judge_presses(game, step, presses, page.is_unaided)
    links = _links(lesson, page.here, held)
    if lesson.is_test and page.attempt and presses:  # A doubled tap is one miss.
        links = {s: page.address if to.presses == presses else to for s, to in links.items()}
    is_shown = lesson.is_test and not (page.is_unaided or verdict)
    told = game.sparring.instruct(step.move) if is_shown else None
    return replace(page, verdict=verdict, solution=told, held=held, target=target, links=links)


@lru_cache(maxsize=32)  # Most of a step's pages differ only in their verdict.
def _links(lesson: Lesson, here: Address, held: tuple[Spot, ...]) -> Mapping[Spot, Address]:
    step = lesson.by_id[here.step]

    def after(spot: Spot) -> Address:
        if step.solved is None and lesson.game.press(step.state, (*held, spot)) == step.move:
            return replace(here, step=lesson.steps[step.index + 1].id)
        return replace(here, presses=_shortest(lesson.game, step, held, spot))

    return {spot: after(spot) for spot in step.view.controls}


def _shortest(game: AnyGame, step: Step, held: tuple[Spot, ...], spot: Spot) -> tuple[Spot, ...]:
    """The fewest presses that lead to the same page as this one does, so that pages stay few."""
    outcome = game.press(step.state, (*held, spot))
    if isinstance(outcome, HalfMove) and outcome.held != held:
        return outcome.held
    return (*held, spot)
