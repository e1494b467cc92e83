"""A vote is the spots that were pressed, or the number that was typed. The engine weighs it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from tutorial.core.game import AnyGame, Refusal, Spot
from tutorial.core.message import Message
from tutorial.lessons import judge
from tutorial.lessons.answers import read_number
from tutorial.lessons.judge import Verdict
from tutorial.lessons.lesson import Question, Step

CHOICE_LIMIT = 7


@dataclass(frozen=True)
class Group:
    """Votes that show one understanding, right or wrong."""

    kind: str  # As in a verdict.
    label: Message
    count: int
    guess: int | None = None
    rule: str | None = None  # The one that an illegal move broke.


def choices(question: Question) -> list[int]:
    """The answer among the first misconceptions, in an order that says nothing."""
    return sorted([question.answer, *list(question.hints)[: CHOICE_LIMIT - 1]])


def verdict_on(game: AnyGame, step: Step, vote: str) -> Verdict:
    if step.question:
        return judge.judge_answer(step.question, vote)
    verdict = judge.judge_presses(game, step, tuple(vote.split()))
    return verdict or Verdict("right", Message("Exactly!"), ())


def weigh(game: AnyGame, step: Step, vote: str, count: int = 1) -> Group:
    if question := step.question:
        guess = read_number(vote)
        if guess == question.answer:
            return Group("right", Message("got it right"), count, guess)
        if guess is not None and guess in question.hints:
            return Group(
                "wrong", question.mistakes.get(guess) or question.hints[guess], count, guess
            )
        return Group("wrong", Message("gave another answer"), count)
    outcome = game.press(step.state, vote.split())
    if outcome == step.move:
        return Group("right", Message("found this move"), count)
    if isinstance(outcome, Refusal):
        return Group("illegal", outcome.reason, count, rule=outcome.rule)
    return Group("off-script", Message("chose another legal move"), count)


def grouped(game: AnyGame, step: Step, votes: Counter[str]) -> list[Group]:
    return merged(weigh(game, step, vote, count) for vote, count in votes.most_common())


def merged(groups: Iterable[Group]) -> list[Group]:
    """The right answer first, then the commonest mistakes, and last the other legal moves."""
    kept: dict[tuple[str, int | None], Group] = {}
    for group in groups:
        known = kept.get(key := (repr(group.label), group.guess))
        kept[key] = replace(known, count=known.count + group.count) if known else group
    return sorted(
        kept.values(), key=lambda g: (g.kind != "right", g.kind == "off-script", -g.count)
    )


def on_the_board(votes: Counter[str]) -> Counter[Spot]:
    return Counter(spot for vote in votes.elements() for spot in set(vote.split()))
