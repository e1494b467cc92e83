"""What a pupil pressed or typed. Only spots and numbers are stored, never what a pupil wrote."""

from collections.abc import Iterable

from werkzeug.datastructures import MultiDict

from tutorial.classroom import lines
from tutorial.core.game import Spot
from tutorial.core.table import PRESS_LIMIT
from tutorial.lessons.address import Address
from tutorial.lessons.answers import LENGTH_LIMIT
from tutorial.lessons.lesson import Step


def read_address(step: Step, fields: MultiDict[str, str]) -> Address:
    presses = read_presses(step, fields.getlist("press"))
    answer = fields.get("answer") if step.question else None
    return Address(step.id, presses, answer and answer[: LENGTH_LIMIT + 1], "show" in fields)


def read_presses(step: Step, spots: Iterable[str]) -> tuple[Spot, ...]:
    if decision := lines.of_several_moves(step):  # Its later moves are made on other tables.
        position, presses = lines.follow(decision, spots)
        return *position.presses, *presses
    return tuple(spot for spot in spots if spot in step.view.controls)[:PRESS_LIMIT]
