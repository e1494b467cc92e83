"""Which rules a class knows, read from its pupils' attempts."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tutorial.classroom import lines, votes
from tutorial.classroom.votes import Group
from tutorial.core.message import Message
from tutorial.lessons.attempt import ILLEGAL, Attempt, knows_rule, settled
from tutorial.lessons.lesson import Lesson, Step
from tutorial.store.register import Register

PASS_MARK = 0.75


@dataclass(frozen=True)
class RuleResult:
    rule: Message
    followed: int = 0
    mistakes: tuple[Group, ...] = ()  # The commonest first.

    @property
    def answers(self) -> int:
        return self.followed + sum(group.count for group in self.mistakes)

    @property
    def is_learnt(self) -> bool:
        return self.followed >= PASS_MARK * self.answers


@dataclass(frozen=True)
class Summary:
    rules: list[RuleResult]  # In the lesson's order.
    other_mistakes: list[Group]  # First attempts that broke some other rule than their task's.

    @property
    def to_go_over(self) -> list[RuleResult]:
        return [result for result in self.rules if not result.is_learnt]

    @property
    def learnt(self) -> list[RuleResult]:
        return [result for result in self.rules if result.answers and result.is_learnt]

    @property
    def unanswered(self) -> list[RuleResult]:
        return [result for result in self.rules if not result.answers]


def attempts_at(lesson: Lesson, step: Step, stored: Iterable[str]) -> list[Attempt]:
    return [made for text in stored if (made := lines.judged(lesson, step.index, text))]


def pupils_results(lesson: Lesson, stored: Mapping[str, Sequence[str]]) -> dict[str, bool]:
    """For each scored task that one pupil has answered, whether they showed that they know it."""
    return {
        task.id: bool(knows_rule(lesson, attempts))
        for task in lesson.scored_tasks
        if (attempts := attempts_at(lesson, task, stored.get(task.id, ())))
    }


def rules_tested(lesson: Lesson, answered: Container[str] = ()) -> list[tuple[Message, list[Step]]]:
    """A routine move tests its rule only if its step's id is among those that were answered."""
    rules: dict[str, tuple[Message, list[Step]]] = {}
    for step in lesson.tasks:
        if step.is_put_to_class or step.id in answered:
            rules.setdefault(repr(step.rule), (step.rule, []))[1].append(step)
    return list(rules.values())


def summary(lesson: Lesson, register: Register) -> Summary:
    results, others = [], []
    answered = {step.id for step in lesson.tasks if register.attempts[step.id]}
    for rule, steps in rules_tested(lesson, answered):
        followed, mistakes = 0, []
        answers = ((step, *run) for step in steps for run in _answers(lesson, step, register))
        for step, attempts, count in answers:
            if knows_rule(lesson, attempts):
                followed += count
            elif missed := settled(lesson, attempts):
                mistakes.append(Group.of(step, missed, count))
            if attempts[0].kind == ILLEGAL and attempts[0].keeps_rule is None:
                others.append(Group(attempts[0], count))
        results.append(RuleResult(rule, followed, tuple(votes.merged(mistakes))))
    return Summary(results, votes.merged(others))


def _answers(lesson: Lesson, step: Step, register: Register) -> Iterator[tuple[list[Attempt], int]]:
    """Each different run of attempts, by phone or by hand, with how many pupils made it."""
    runs = Counter(map(tuple, register.attempts[step.id].values()))
    runs.update({(vote,): count for vote, count in register.hands[step.id].items()})
    for stored, count in runs.items():
        if attempts := attempts_at(lesson, step, stored):
            yield attempts, count
