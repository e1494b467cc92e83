"""What a learner did at a task. Every result, alone or in a class, is read from these values."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from tutorial.core.game import HalfMove, Refusal
from tutorial.core.message import Message
from tutorial.lessons.answers import read_number
from tutorial.lessons.lesson import Lesson, Question, Step

RIGHT, OFF_SCRIPT, ILLEGAL, WRONG, SHOWN = "right", "off-script", "illegal", "wrong", "shown"
OTHER = "other"  # In a show of hands: an answer that is not among the choices.
MISSES_BEFORE_HELP = 2


@dataclass(frozen=True)
class Attempt:
    kind: str
    text: str  # As it is stored: the spots that were pressed, the number, or "shown".
    keeps_rule: bool | None  # None if it says nothing about the rule that the task tests.
    mistake: Message | None = None  # The broken rule in words, or what a wrong guess forgot.
    rule: str | None = None  # The engine's name for the broken rule.
    guess: int | None = None  # A number that the question expects, rightly or wrongly.


def attempt(lesson: Lesson, step: Step, text: str) -> Attempt | None:
    """None for half a move, for a fumble, and for text that is no number."""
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
    if step.question:
        return _guess(step.question, text)
    outcome = lesson.game.press(step.state, text.split())
    if isinstance(outcome, HalfMove):
        return None
    if isinstance(outcome, Refusal):
        is_the_point = outcome.rule in step.breaks
        if outcome.fumble and not is_the_point:
            return None
        keeps = False if is_the_point or not step.breaks else None
        return Attempt(ILLEGAL, text, keeps, outcome.reason, outcome.rule)
    text = " ".join(lesson.game.presses(outcome))  # Without a piece that was only in hand.
    if outcome == step.move:
        return Attempt(RIGHT, text, True)
    if OFF_SCRIPT in step.breaks or (lesson.is_test and not step.breaks):
        return Attempt(OFF_SCRIPT, text, False)
    # A lesson's move is one of many, but a test still waits for its own.
    return Attempt(OFF_SCRIPT, text, None if lesson.is_test else True)


def _guess(question: Question, text: str) -> Attempt | None:
    if text == OTHER:
        return Attempt(WRONG, text, False)
    guess = read_number(text)
    if guess is None:
        return None
    if guess == question.answer:
        return Attempt(RIGHT, str(guess), True, guess=guess)
    mistake = question.mistakes.get(guess) or question.hints.get(guess)
    return Attempt(WRONG, str(guess), False, mistake, guess=guess if mistake else None)
