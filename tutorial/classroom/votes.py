"""A class's attempts at one task, in groups that each show one understanding."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from tutorial.core.game import Spot
from tutorial.core.message import Message
from tutorial.lessons.attempt import OFF_SCRIPT, OTHER, RIGHT, SHOWN, Attempt, attempt
from tutorial.lessons.judge import Verdict
from tutorial.lessons.lesson import Lesson, Question, Step

CHOICE_LIMIT = 7


@dataclass(frozen=True)
class Group:
    attempt: Attempt  # The commonest of them.
    count: int
    is_mixed: bool = False  # They broke one rule with different pieces.

    @property
    def label(self) -> Message:
        made = self.attempt
        if made.mistake and self.is_mixed:
            return Message("For example: “{mistake}”", mistake=made.mistake)
        if made.kind == RIGHT:
            return Message("found this move") if made.guess is None else Message("got it right")
        if made.kind == OFF_SCRIPT:
            return Message("chose another legal move")
        if made.kind == SHOWN:
            return Message("had the answer shown")
        return made.mistake or Message("gave another answer")


def choices(question: Question) -> list[int | str]:
    """The answer among the first misconceptions, in an order that says nothing."""
    return [*sorted([question.answer, *list(question.hints)[: CHOICE_LIMIT - 1]]), OTHER]


def verdict_on(made: Attempt, step: Step) -> Verdict:
    """For a pupil whose class has been shown the answer, so it asks for no second try."""
    if made.kind == RIGHT:
        return Verdict(RIGHT, Message("Exactly!"), ())
    if made.kind == OFF_SCRIPT:
        label = Message("Your move is legal, but the answer is another one.")
        return Verdict(OFF_SCRIPT, label, ())
    if step.question is None:
        return Verdict(made.kind, Message("Against the rules."), (Group(made, 1).label,))
    guess = int(made.text)
    said = Message("Your answer was {answer}.", answer=guess), step.question.hints.get(guess)
    return Verdict(made.kind, Message("Not quite."), tuple(filter(None, said)))


def counted(lesson: Lesson, step: Step, votes: Mapping[str, int]) -> Iterator[Group]:
    """A group for each different vote."""
    for vote, count in votes.items():
        if made := attempt(lesson, step, vote):
            yield Group(made, count)


def merged(groups: Iterable[Group]) -> list[Group]:
    """The right answer first, then the commonest mistakes, and last the other legal moves."""
    kept: dict[object, Group] = {}
    for group in sorted(groups, key=lambda group: -group.count):
        made = group.attempt
        known = kept.get(key := made.rule or (repr(group.label), made.guess))
        if known:
            is_mixed = known.is_mixed or known.attempt.mistake != made.mistake
            group = replace(known, count=known.count + group.count, is_mixed=is_mixed)
        kept[key] = group
    return sorted(
        kept.values(),
        key=lambda g: (g.attempt.kind != RIGHT, g.attempt.kind == OFF_SCRIPT, -g.count),
    )


def on_the_board(votes: Counter[str]) -> Counter[Spot]:
    return Counter(spot for vote in votes.elements() for spot in set(vote.split()))
