"""What a script is refused for, beyond its format and its moves."""

from collections.abc import Iterator, Sequence
from typing import Any

from tutorial.core.game import Facts
from tutorial.core.message import Passage, Problem
from tutorial.i18n.blanks import blanks, braced
from tutorial.lessons.arithmetic import fact
from tutorial.lessons.lesson import Step
from tutorial.lessons.script import StepScript


def check_shape(step: StepScript, steps: Sequence[StepScript], *, in_test: bool) -> None:
    if not (step.say or step.do or step.tip or step.good or step.warn):
        raise Problem("A step needs something to say: add “say” or “do”.")
    if step.move and step.accept:
        raise Problem("A step has “move” or “accept”, not both. Put the move in “accept”.")
    if (step.instead or step.among) and not step.accept:
        raise Problem(
            "“{key}” needs the right moves: add “accept”.",
            key="instead" if step.instead else "among",
        )
    if (step.move or step.accept) and step.ask:
        raise Problem("A step has a move or a question, not both. Ask in the next step.")
    if step.is_task and step is steps[-1]:
        raise Problem("The last step leads nowhere, so it has no move or question. Add a step.")
    if step.routine and (in_test or not step.move):
        raise Problem("“routine” is only for a step with “move”, in a lesson that is not a test.")
    if step.hint and not step.ask:
        raise Problem("A hint needs a question: add “ask”.")
    if step.skip and all(other.id != step.skip.to for other in steps):
        raise Problem("There is no step “{id}” to skip to.", id=step.skip.to)


def flat(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """TOML reads `you.score = 0` as a table within a table."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def check_pin(name: str, expected: object, facts: Facts) -> None:
    if type(expected) is not int:
        raise Problem("“{key}” must be a whole number, without quotes.", key=name)
    if (actual := fact(name, facts)) != expected:
        raise Problem(
            "The lesson says that {name} is {expected}, but the engine makes it {actual}.",
            name=name,
            expected=str(expected),
            actual=str(actual),
        )


def check_units(passage: Passage) -> None:
    for name, forms, _ in blanks(passage.text):
        if forms and isinstance(passage.values[name], int) and forms[0] not in passage.units:
            raise Problem(
                "A number cannot count “{text}”. It can count only: {units}.",
                text=forms[0],
                units=", ".join(passage.units),
            )


def check_secret(asked: str, step: Step) -> None:
    for key, passage in step.passages:
        for name in passage.values:
            if key not in ("right", "note", "solution") and name in (
                asked,
                f"{asked}.formula",
                "answer",
            ):
                raise Problem(
                    "{name} in “{key}” gives the answer away.", name=braced(name), key=key
                )
