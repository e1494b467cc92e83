"""Slips that do not stop a lesson from opening, but keep a part of it from working."""

from collections.abc import Iterator
from difflib import get_close_matches

from tutorial.core.message import Fault, Problem
from tutorial.i18n.codes import mistake_in
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.lines import line_of
from tutorial.lessons.script import OFF_SCRIPT, StepScript


def slips(lesson: Lesson, lessons: tuple[str, ...]) -> Iterator[Fault]:
    """`lessons` holds the ids of those that it may lead to."""

    def fault(problem: Problem, step: str | None = None) -> Fault:
        line = line_of(lesson.source, step, problem.message)
        return Fault(str(lesson.path), problem.message, line, step)

    if mistake := mistake_in(lesson.script.language):
        yield fault(mistake)
    ways_on = ("play", *lessons)
    if (way_on := lesson.script.next) and way_on.to not in ways_on:
        yield fault(_not_among("next", way_on.to, ways_on))
    for step in lesson.script.step:
        yield from (fault(slip, step.id) for slip in _of_step(step, lesson, lessons))


def _of_step(step: StepScript, lesson: Lesson, lessons: tuple[str, ...]) -> Iterator[Problem]:
    if rules := lesson.game.rule_names:  # A game need not list its rules.
        known = (*rules, OFF_SCRIPT)
        yield from (_not_among("breaks", rule, known) for rule in step.breaks if rule not in known)
    is_puzzle = lesson.script.puzzles and step is lesson.script.step[0]
    if step.right and not (step.move or step.accept or is_puzzle):
        yield Problem(
            "“{key}” is never shown here. For a question, it goes inside “ask”: {example}",
            key="right",
            example='ask = { fact = "…", right = "…" }',
        )
    if step.taught and (teacher := step.taught.partition("/")[0]) not in lessons:
        yield _not_among("taught", teacher, lessons)


def _not_among(key: str, text: str, choices: tuple[str, ...]) -> Problem:
    (closest,) = get_close_matches(text, choices, 1, cutoff=0)
    return Problem(
        "There is no “{text}” for “{key}”. Did you mean “{name}”?", key=key, text=text, name=closest
    )
