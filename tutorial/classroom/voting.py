"""A slide on a pupil's phone. Until the reveal, nothing on it depends on what is right."""

from collections.abc import Sequence
from dataclasses import replace

from tutorial.classroom import lines, votes
from tutorial.classroom.slides import ROUTINE, Slide, SlidePage, slide_page
from tutorial.core.game import HalfMove, Refusal, Spot
from tutorial.core.message import Message
from tutorial.lessons import judge
from tutorial.lessons.address import Address
from tutorial.lessons.attempt import RIGHT, SHOWN, attempt
from tutorial.lessons.decision import Decision, Position
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import Page
from tutorial.lessons.page_builder import step_in


def vote_on(posted: Page) -> str | None:
    """What a pupil's presses or answer are stored as. None if they make no vote yet."""
    if decision := lines.of_several_moves(posted.step):
        position, _ = lines.follow(decision, posted.address.presses)
        return " ".join(position.presses) if lines.is_complete(decision, position) else None
    return posted.attempt.text if posted.attempt else None


def pupils_page(
    lesson: Lesson, slide: Slide, presses: tuple[Spot, ...], vote: str | None
) -> SlidePage:
    """A press that would make a vote is a button that casts it. Any other is a link."""
    page, step = slide_page(lesson, slide), slide.step
    if slide.phase == ROUTINE:
        return page
    made = lines.judged(lesson, step.index, vote or "")
    if not made or made.kind == SHOWN:
        made = vote = None
    if not page.is_secret:
        if step.decision and "right" in step.texts and not (made and made.kind == RIGHT):
            # The text is written to somebody who has succeeded.
            told = Message(
                "Here is what a right answer gives. {reason}", reason=step.texts["right"]
            )
            page = replace(page, solution=told)
        return replace(page, verdict=votes.verdict_on(made, step)) if made else page
    if decision := lines.of_several_moves(step):
        return _line_page(page, decision, presses, vote)
    if step.question:
        return replace(page, address=Address(step.id, answer=vote), has_voted=vote is not None)
    return _move_page(page, presses, tuple(made.text.split()) if made else ())


def _move_page(page: SlidePage, presses: tuple[Spot, ...], voted: tuple[Spot, ...]) -> SlidePage:
    """Any move is a vote, an illegal one too."""
    lesson, step, game = page.lesson, page.step, page.lesson.game
    # The piece of a vote stays in hand, so that one more press can put it somewhere else.
    picked = judge.held_after(game, step, presses)
    held = picked or judge.held_after(game, step, voted)
    links = {
        spot: Address(step.id, _shortest(lesson, step, (*held, spot)))
        for spot in step.view.controls
        if not attempt(lesson, step, " ".join((*held, spot)))
    }
    is_vote = attempt(lesson, step, " ".join(presses))
    return replace(
        page,
        address=Address(step.id, held),
        held=picked or voted,
        has_voted=bool(voted) and not picked,
        keeps_vote=bool(voted and presses) and not is_vote,
        solution=None if is_vote else _why_no_move(lesson, step, presses),
        links=links,
        buttons=tuple(spot for spot in step.view.controls if spot not in links),
    )


def _line_page(
    page: SlidePage, decision: Decision, spots: Sequence[str], vote: str | None
) -> SlidePage:
    """A line cannot go on from an illegal move, so the pupil is told the rule, and tries again."""
    lesson, game = page.lesson, page.lesson.game
    position, presses = lines.follow(decision, spots)
    if lines.is_complete(decision, position):  # Only a POST casts a vote.
        position, presses = decision.start, ()
    step = replace(step_in(lesson, page.step.index, position), texts=page.step.texts)
    held = judge.held_after(game, step, presses)
    links = {
        spot: Address(step.id, (*position.presses, *_shortest(lesson, step, (*held, spot))))
        for spot in step.view.controls
        if not _completes(decision, position, (*held, spot))
    }
    shown_vote = None if position.line or presses else vote
    return replace(
        page,
        step=step,
        position=position,
        address=Address(step.id, (*position.presses, *held)),
        held=held,
        has_voted=bool(shown_vote),
        keeps_vote=bool(vote) and not shown_vote,
        line=lines.in_words(decision, shown_vote) if shown_vote else (),
        solution=_why_no_move(lesson, step, presses),
        links=links,
        buttons=tuple(spot for spot in step.view.controls if spot not in links),
    )


def _completes(decision: Decision, position: Position, presses: tuple[Spot, ...]) -> bool:
    move = lines.move_of(decision, position, presses)
    return move is not None and lines.is_complete(decision, lines.after(decision, position, move))


def _why_no_move(lesson: Lesson, step: Step, presses: tuple[Spot, ...]) -> Message | None:
    """For presses that make no vote, and no part of one."""
    outcome = lesson.game.press(step.state, presses)
    if isinstance(outcome, HalfMove):
        return None
    if isinstance(outcome, Refusal):
        return outcome.reason
    return Message("This task is about other moves.")


def _shortest(lesson: Lesson, step: Step, presses: tuple[Spot, ...]) -> tuple[Spot, ...]:
    outcome = lesson.game.press(step.state, presses)
    return outcome.held if isinstance(outcome, HalfMove) else presses
