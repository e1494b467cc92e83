"""What a class has and has not got."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutorial.classroom import votes
from tutorial.classroom.names import pupil_name
from tutorial.classroom.votes import Group
from tutorial.core.game import HalfMove, Refusal
from tutorial.core.message import Message, Value
from tutorial.lessons.lesson import LEARNER, Lesson, Step
from tutorial.store.classes import Register

PASS_MARK = 0.75

_VERDICTS = {
    "right": Message("right"),
    "off-script": Message("legal, but another move"),
    "illegal": Message("against the rules"),
    "wrong": Message("wrong"),
}


@dataclass(frozen=True)
class RuleResult:
    rule: Message
    answers: int
    mistakes: tuple[Group, ...]  # The commonest first.

    @property
    def sound(self) -> int:
        """Any legal move shows that the rule is known, whether or not it is the lesson's."""
        return self.answers - sum(group.count for group in self.mistakes)

    @property
    def is_learnt(self) -> bool:
        return self.sound >= PASS_MARK * self.answers


def rules_tested(lesson: Lesson) -> list[tuple[Message, list[Step]]]:
    rules: dict[str, tuple[Message, list[Step]]] = {}
    for step in (step for step in lesson.steps if step.is_task):
        rules.setdefault(repr(step.rule), (step.rule, []))[1].append(step)
    return list(rules.values())


def summary(lesson: Lesson, register: Register) -> tuple[list[RuleResult], list[Group]]:
    """Each rule's result; and the slips that broke some other rule than their step's."""
    results = []
    others: list[Group] = []
    for rule, steps in rules_tested(lesson):
        groups: list[Group] = []
        for step in steps:
            for group in votes.grouped(lesson.game, step, register.count(step.id)):
                beside_the_point = group.rule and step.breaks and group.rule not in step.breaks
                (others if beside_the_point else groups).append(group)
        mistakes = votes.merged(group for group in groups if group.kind in ("illegal", "wrong"))
        results.append(RuleResult(rule, sum(group.count for group in groups), tuple(mistakes)))
    return results, votes.merged(others)


def table(lesson: Lesson, register: Register) -> Iterator[tuple[Value, ...]]:
    """A row for each pupil at each step that anybody answered, and for each show of hands."""
    yield (
        Message("Pupil"),
        Message("Number in the register"),
        Message("Step"),
        Message("Rule"),
        Message("Answer"),
        Message("Result"),
        Message("Remark"),
        Message("How many"),
    )
    asked = [step for step in lesson.steps if step.is_task and register.votes[step.id]]
    for seat in sorted(register.seats, key=lambda seat: (seat.number or 0, seat.seat)):
        who = pupil_name(seat), seat.number or ""
        for step in asked:
            yield *who, *_answer(lesson, step, register.votes[step.id].get(seat.seat)), 1
        if not asked:
            yield *who, "", "", "", Message("no answer"), "", 1
    for step in (step for step in lesson.steps if step.is_task):
        for vote, count in register.hands[step.id].items():
            yield Message("Show of hands"), "", *_answer(lesson, step, vote), count


def _answer(lesson: Lesson, step: Step, vote: str | None) -> tuple[Value, ...]:
    task = step.index + 1, step.rule
    if vote is None:
        return *task, "", Message("no answer"), ""
    group = votes.weigh(lesson.game, step, vote)
    remark = "" if group.kind == "right" else group.label
    if step.question:
        return (
            *task,
            int(vote) if vote.lstrip("-").isdigit() else vote,
            _VERDICTS[group.kind],
            remark,
        )
    game = lesson.game
    move = game.press(step.state, vote.split())
    if isinstance(move, Refusal | HalfMove):
        return *task, "", _VERDICTS[group.kind], remark
    return (
        *task,
        game.view(game.apply(step.state, move), LEARNER).log[-1].story,
        _VERDICTS[group.kind],
        "",
    )
