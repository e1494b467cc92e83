"""The reply to a press or to a typed answer."""

from dataclasses import dataclass

from tutorial.core.game import AnyGame, HalfMove, Mistake, Refusal, Spot
from tutorial.core.message import Message, Plural
from tutorial.lessons.answers import LENGTH_LIMIT, read_number
from tutorial.lessons.decision import Decision, Position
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
        return _illegal(outcome)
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


def judge_decision(
    lesson: Lesson, step: Step, position: Position, presses: tuple[Spot, ...]
) -> Verdict | None:
    """The reply to what `Decision.follow` found. `step` is as it looks in that position."""
    game, decision = lesson.game, step.decision
    assert decision
    if position.is_solved:
        return Verdict("right", Message("Exactly!"), _praise(lesson, step, decision, position))
    if position.line and not presses:
        left = (decision.progress(position.line),) if decision.progress else ()
        return Verdict("right", Message("Good move!"), (*left, game.sparring.prompt(step.view, ())))
    outcome = game.press(position.state, presses)
    if isinstance(outcome, Refusal):
        return _illegal(outcome)
    if isinstance(outcome, HalfMove):
        return None  # Any reply would tell the right piece from the others.
    if not decision.asks_about(position, outcome):
        reasons = game.allow(position.state, outcome), Message("Read the task again.")
        return Verdict("off-script", Message("This task is about other moves."), reasons)
    mistake = decision.mistake(position, outcome)
    why = step.texts.get("why") or Message("Have another look and try again.")
    return Verdict("wrong", Message("You can do better."), in_words(mistake) if mistake else (why,))


def in_words(mistake: Mistake) -> tuple[Message, ...]:
    """Its reason, and then its cost."""
    if not mistake.cost:
        return (mistake.reason,)
    if mistake.exact:
        cost = Plural(
            "This move costs you {n} point.", "This move costs you {n} points.", n=mistake.cost
        )
    else:
        cost = Plural(
            "This move costs you about {n} point.",
            "This move costs you about {n} points.",
            n=mistake.cost,
        )
    return mistake.reason, cost


def _praise(lesson: Lesson, step: Step, decision: Decision, end: Position) -> tuple[Message, ...]:
    said = (step.texts["right"],) if "right" in step.texts else ()
    following = lesson.steps[step.index + 1]
    if end is decision.solutions[0] or following.is_fresh or following is lesson.steps[-1]:
        return said
    other = Message("There is another right answer, and the lesson goes on from that one.")
    first, *more = decision.solutions[0].line
    if more:
        return *said, other
    instruction = lesson.game.sparring.instruct(first)
    return *said, other, Message("That answer is: “{instruction}”", instruction=instruction)


def _illegal(refusal: Refusal) -> Verdict:
    return Verdict("illegal", Message("Against the rules."), (refusal.reason,))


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
    """The `why` of a test or a decision is only a nudge, while its `right` gives the reason."""
    if step.question:
        return solution(step.question)
    keys = ("right", "why") if lesson.is_test or step.decision else ("why",)
    return next((step.texts[key] for key in keys if key in step.texts), None)


def solution(question: Question) -> Message:
    return question.right or Message("The answer is {answer}.", answer=question.answer)
