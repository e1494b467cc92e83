"""Which rules a class knows, as a summary and as a table. Both read the pupils' attempts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tutorial.classroom import votes
from tutorial.classroom.names import pupil_name
from tutorial.classroom.votes import Group
from tutorial.core.message import Message, Value
from tutorial.lessons.attempt import (
    ILLEGAL,
    OFF_SCRIPT,
    RIGHT,
    SHOWN,
    WRONG,
    Attempt,
    attempt,
    knows_rule,
    settled,
)
from tutorial.lessons.lesson import LEARNER, Lesson, Step
from tutorial.store.register import Register

PASS_MARK = 0.75

# These words and the headings are a format that teachers' spreadsheets rely on.
_RESULTS = {
    RIGHT: Message("right"),
    OFF_SCRIPT: Message("legal, but another move"),
    ILLEGAL: Message("against the rules"),
    WRONG: Message("wrong"),
    SHOWN: Message("shown"),
}


@dataclass(frozen=True)
class RuleResult:
    rule: Message
    followed: int
    mistakes: tuple[Group, ...]  # The commonest first.

    @property
    def answers(self) -> int:
        return self.followed + sum(group.count for group in self.mistakes)

    @property
    def is_learnt(self) -> bool:
        return self.followed >= PASS_MARK * self.answers


def attempts_at(lesson: Lesson, step: Step, stored: Iterable[str]) -> list[Attempt]:
    return [made for text in stored if (made := attempt(lesson, step, text))]


def pupils_results(lesson: Lesson, stored: Mapping[str, Sequence[str]]) -> dict[str, bool | None]:
    """For each task, whether one pupil knows its rule."""
    return {
        task.id: knows_rule(lesson, attempts_at(lesson, task, stored.get(task.id, ())))
        for task in lesson.tasks
    }


def rules_tested(lesson: Lesson) -> list[tuple[Message, list[Step]]]:
    rules: dict[str, tuple[Message, list[Step]]] = {}
    for step in lesson.tasks:
        rules.setdefault(repr(step.rule), (step.rule, []))[1].append(step)
    return list(rules.values())


def summary(lesson: Lesson, register: Register) -> tuple[list[RuleResult], list[Group]]:
    """Each rule's result; and the first attempts that broke some other rule than their task's."""
    results, others = [], []
    for rule, steps in rules_tested(lesson):
        followed, mistakes = 0, []
        for attempts, count in (
            pair for step in steps for pair in _answers(lesson, step, register)
        ):
            if knows_rule(lesson, attempts):
                followed += count
            elif missed := settled(lesson, attempts):
                mistakes.append(Group(missed, count))
            if attempts[0].kind == ILLEGAL and attempts[0].keeps_rule is None:
                others.append(Group(attempts[0], count))
        results.append(RuleResult(rule, followed, tuple(votes.merged(mistakes))))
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
    asked = [step for step in lesson.tasks if register.attempts[step.id]]
    for pupil in sorted(register.pupils, key=lambda pupil: (pupil.number or 0, pupil.id)):
        who = pupil_name(pupil), pupil.number or ""
        for step in asked:
            stored = register.attempts[step.id].get(pupil.id, ())
            is_late = (step.id, pupil.id) in register.after_reveal
            yield *who, *_cells(lesson, step, stored, is_late), 1
        if not asked:
            yield *who, "", "", "", Message("no answer"), "", 1
    for step in lesson.tasks:
        for vote, count in register.hands[step.id].items():
            yield Message("Show of hands"), "", *_cells(lesson, step, [vote]), count


def _answers(lesson: Lesson, step: Step, register: Register) -> Iterator[tuple[list[Attempt], int]]:
    """Each pupil's attempts and each show of hands, with how many it stands for."""
    by_phone = ((stored, 1) for stored in register.attempts[step.id].values())
    by_hand = (([vote], count) for vote, count in register.hands[step.id].items())
    for stored, count in (*by_phone, *by_hand):
        if attempts := attempts_at(lesson, step, stored):
            yield attempts, count


def _cells(
    lesson: Lesson, step: Step, stored: Iterable[str], is_late: bool = False
) -> tuple[Value, ...]:
    task, attempts = (step.index + 1, step.rule), attempts_at(lesson, step, stored)
    if not attempts:
        return *task, "", Message("no answer"), ""
    first = attempts[0]
    remark = _remark(first, settled(lesson, attempts))
    if is_late and first.kind == RIGHT:
        remark = Message("answered after the class had seen the answer")
    return *task, _answer(lesson, step, first), _RESULTS[first.kind], remark


def _remark(first: Attempt, decided: Attempt | None) -> Value:
    if decided and decided is not first:
        # The summary goes by this later attempt, because the first was beside the point.
        result = decided.mistake or _RESULTS[decided.kind]
        if first.mistake:
            return Message("{mistake} Then: {result}", mistake=first.mistake, result=result)
        return Message("Then: {result}", result=result)
    if first.kind == OFF_SCRIPT and first.keeps_rule is False:
        return Message("a miss, because the task has one right move")
    return Group(first, 1).label if first.kind in (ILLEGAL, WRONG) else ""


def _answer(lesson: Lesson, step: Step, made: Attempt) -> Value:
    if step.question:
        return int(made.text) if made.text.lstrip("-").isdigit() else ""
    if made.kind not in (RIGHT, OFF_SCRIPT):
        return ""
    game, seen = lesson.game, len(step.view.log)
    log = game.view(game.apply(step.state, game.press(step.state, made.text.split())), LEARNER).log
    return (log[seen:] or log)[0].story
