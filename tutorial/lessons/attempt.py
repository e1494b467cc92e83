"""What a learner did at a task. Every result, alone or in a class, is read from these values."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from tutorial.core.game import HalfMove, Refusal
from tutorial.core.message import Message
from tutorial.lessons.answers import read_number
from tutorial.lessons.decision import Decision
from tutorial.lessons.lesson import Lesson, Question, Step

RIGHT, OFF_SCRIPT, ILLEGAL, WRONG, SHOWN = "right", "off-script", "illegal", "wrong", "shown"
OTHER = "other"  # In a show of hands: an answer that is not among the choices.
MISSES_BEFORE_HELP = 2


@dataclass(frozen=True)
class Attempt:
    kind: str
    text: str  # As it is stored: the spots that were pressed, the number, or "shown".
    keeps_rule: bool | None  # None if it says nothing about the rule that the task tests.
    mistake: Message | None = (
        None  # The broken rule in words, or what a wrong guess or move forgot.
    )
    rule: str | None = None  # The engine's name for the broken rule.
    guess: int | None = None  # A number that the question expects, rightly or wrongly.


def attempt(lesson: Lesson, step: Step, text: str) -> Attempt | None:
    """None for half a move or a line, a fumble, a move that a decision does not ask about, and
    text that is no number."""
    return _attempt(lesson, step.index, text) if step.is_task else None


def decisive(lesson: Lesson, found: Attempt, earlier_misses: int) -> Attempt | None:
    """What settles whether the rule is known, if this attempt does."""
    if found.keeps_rule is not None:
        return found
    is_helped = lesson.is_test and earlier_misses + 1 >= MISSES_BEFORE_HELP
    return Attempt(SHOWN, SHOWN, False) if is_helped else None


def settled(lesson: Lesson, attempts: Sequence[Attempt]) -> Attempt | None:
    """The first attempt that bears on the task's rule. Nothing that follows can change it."""
    found = (decisive(lesson, made, count) for count, made in enumerate(attempts))
    return next(filter(None, found), None)


def knows_rule(lesson: Lesson, attempts: Sequence[Attempt]) -> bool | None:
    """None while there is nothing to go by. Until it is settled, a legal move keeps the rule."""
    if found := settled(lesson, attempts):
        return found.keeps_rule
    return any(made.kind == OFF_SCRIPT for made in attempts) or None


@lru_cache(maxsize=8192)  # A class makes the same few attempts many times.
def _attempt(lesson: Lesson, index: int, text: str) -> Attempt | None:
    step = lesson.steps[index]
    if text == SHOWN:
        return Attempt(SHOWN, text, False)
    if text == OTHER and step.move is None:
        return Attempt(WRONG, text, False)
    if step.question:
        return _guess(step.question, text)
    if step.decision:
        return _decided(lesson, step, step.decision, text)
    outcome = lesson.game.press(step.state, text.split())
    if isinstance(outcome, HalfMove):
        return None
    if isinstance(outcome, Refusal):
        return _illegal(step, outcome, text, any_rule_counts=not step.breaks)
    text = " ".join(lesson.game.presses(outcome))  # Without a piece that was only in hand.
    if outcome == step.move:
        return Attempt(RIGHT, text, True)
    if OFF_SCRIPT in step.breaks or (lesson.is_test and not step.breaks):
        return Attempt(OFF_SCRIPT, text, False)
    # A lesson's move is one of many, but a test still waits for its own.
    return Attempt(OFF_SCRIPT, text, None if lesson.is_test else True)


def _decided(lesson: Lesson, step: Step, decision: Decision, text: str) -> Attempt | None:
    position, rest = decision.follow(text.split())
    if position.is_solved:
        return Attempt(RIGHT, " ".join(position.presses), True)
    outcome = lesson.game.press(position.state, rest)
    if isinstance(outcome, Refusal):  # A slip in the rules says nothing of a lesson's idea.
        return _illegal(step, outcome, text, any_rule_counts=lesson.is_test and not step.breaks)
    if isinstance(outcome, HalfMove) or not decision.asks_about(position, outcome):
        return None
    mistake = decision.mistake(position, outcome)
    text = " ".join((*position.presses, *lesson.game.presses(outcome)))
    return Attempt(WRONG, text, False, mistake.reason if mistake else None)


def _illegal(step: Step, refusal: Refusal, text: str, any_rule_counts: bool) -> Attempt | None:
    is_the_point = refusal.rule in step.breaks
    if refusal.fumble and not is_the_point:
        return None
    keeps = False if is_the_point or any_rule_counts else None
    return Attempt(ILLEGAL, text, keeps, refusal.reason, refusal.rule)


def _guess(question: Question, text: str) -> Attempt | None:
    guess = read_number(text)
    if guess is None:
        return None
    if guess == question.answer:
        return Attempt(RIGHT, str(guess), True, guess=guess)
    mistake = question.mistakes.get(guess) or question.hints.get(guess)
    return Attempt(WRONG, str(guess), False, mistake, guess=guess if mistake else None)
