"""The reply to a press or to a typed answer."""

from dataclasses import dataclass

from tutorial.core.game import AnyGame, HalfMove, Refusal, Spot
from tutorial.core.message import Message
from tutorial.lessons.answers import LENGTH_LIMIT, read_number
from tutorial.lessons.lesson import Lesson, Question, Step


@dataclass(frozen=True)
class Verdict:
    kind: str  # illegal, off-script, wrong or right
    label: Message
    reasons: tuple[Message, ...]


def on_script(game: AnyGame, step: Step, presses: tuple[Spot, ...]) -> bool:
    return presses == game.presses(step.move)[: len(presses)]


def held_after(game: AnyGame, step: Step, presses: tuple[Spot, ...]) -> tuple[Spot, ...]:
    """The half-made move that the presses leave. A wrong press leaves it as it was."""
    for count in range(len(presses), 0, -1):
        if isinstance(outcome := game.press(step.state, presses[:count]), HalfMove):
            return outcome.held
    return ()


def judge_presses(
    game: AnyGame, step: Step, presses: tuple[Spot, ...], unaided: bool = False
) -> Verdict | None:
    """None while the presses follow the script."""
    if on_script(game, step, presses):
        return None
    outcome = game.press(step.state, presses)
    if isinstance(outcome, Refusal):
        return Verdict("illegal", Message("Against the rules."), (outcome.reason,))
    if isinstance(outcome, HalfMove) and unaided:
        return None  # Any reply would tell the right piece from the others.
    if isinstance(outcome, HalfMove) and on_script(game, step, outcome.held):
        return Verdict(
            "off-script", Message("Already selected."), (Message("Now choose where it goes."),)
        )
    why = step.texts.get("why") or (
        Message("Read the task again.")
        if unaided
        else Message("This step teaches the highlighted move.")
    )
    label = Message("Try another move here.")
    return Verdict("off-script", label, (game.allow(step.state, outcome), why))


def judge_answer(question: Question, text: str) -> Verdict:
    guess = read_number(text)
    if guess is None:
        how = Message("Type a whole number, with a minus sign in front if it is below zero.")
        if len(text) > LENGTH_LIMIT:
            how = Message("Please shorten it: the limit is {n} characters.", n=LENGTH_LIMIT)
        return Verdict("wrong", Message("That is not a number."), (how,))
    if guess == question.answer:
        return Verdict("right", Message("Exactly!"), (solution(question),))
    hint = (
        question.hints.get(guess) or question.wrong or Message("Have another look and try again.")
    )
    return Verdict("wrong", Message("Not quite."), (hint,))


def answer_in_words(lesson: Lesson, step: Step) -> Message | None:
    """A test's `why` is only a nudge, while its `right` gives the reason."""
    if step.question:
        return solution(step.question)
    keys = ("right", "why") if lesson.is_test else ("why",)
    return next((step.texts[key] for key in keys if key in step.texts), None)


def solution(question: Question) -> Message:
    return question.right or Message("The answer is {answer}.", answer=question.answer)
