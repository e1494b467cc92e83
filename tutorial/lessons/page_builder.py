"""Makes a page, as a pure function of a lesson and an address."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from tutorial.core.game import AnyGame, HalfMove, Spot
from tutorial.core.message import Message
from tutorial.core.table import PRESS_LIMIT
from tutorial.lessons import judge
from tutorial.lessons.address import Address
from tutorial.lessons.decision import Decision, Position
from tutorial.lessons.judge import Verdict
from tutorial.lessons.lesson import LEARNER, Lesson, Step
from tutorial.lessons.moves import news
from tutorial.lessons.page import Page


class UnknownStep(LookupError):
    pass


class UnknownSpot(LookupError):
    pass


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
    links = _decision_links(lesson, page.here, position, held)
    if page.is_unaided:
        return replace(page, held=held, target=target, links=links)
    if isinstance(game.press(step.state, (*held, target)), HalfMove):  # Shown until it is made.
        links = {**links, target: replace(links[target], shown=True)}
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


@lru_cache(maxsize=32)
def _decision_links(
    lesson: Lesson, here: Address, position: Position, held: tuple[Spot, ...]
) -> Mapping[Spot, Address]:
    step = step_in(lesson, lesson.by_id[here.step].index, position)
    return {
        spot: replace(here, presses=(*position.presses, *_shortest(lesson.game, step, held, spot)))
        for spot in step.view.controls
    }


def _shortest(game: AnyGame, step: Step, held: tuple[Spot, ...], spot: Spot) -> tuple[Spot, ...]:
    """The fewest presses that lead to the same page as this one does, so that pages stay few."""
    outcome = game.press(step.state, (*held, spot))
    if isinstance(outcome, HalfMove) and outcome.held != held:
        return outcome.held
    return (*held, spot)
