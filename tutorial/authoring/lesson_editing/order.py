"""Edits that add, move and remove steps. Each returns the step to show, or raises `Problem`."""

from collections.abc import Mapping
from typing import Any

from tutorial.authoring.lesson_editing.document import Table
from tutorial.authoring.lesson_editing.editing import LOOK, Editing
from tutorial.core.message import Problem
from tutorial.lessons.lesson import LEARNER

RUN_LIMIT = 60  # Of the computer's moves at one press.


def add_step(edit: Editing, index: int, **keys: Any) -> Table:
    """After that step, or just before the closing one, on the table that the author sees there."""
    if not edit.outline.is_last(index):
        return edit.insert(index + 1, **keys)
    added = edit.insert(index, **keys)
    _hand_over(edit.steps[index + 1], added)
    return added


def add_words(edit: Editing, index: int) -> Table:
    return add_step(edit, index, say=edit.say(LOOK))


def play_on(edit: Editing, index: int, move: Any) -> Table:
    """The learner's move becomes a step. Another seat's is made before the next step is shown."""
    outline = edit.outline
    if edit.game.standing(outline.onward(index)).to_move != LEARNER:
        return _play_for_others(edit, index, [move])
    keep_legal_moves(edit, outline.leads_into(index))
    added = add_step(edit, index, do="", move=str(move))
    added["do"] = edit.say(edit.instruction(added) or LOOK)
    if outline.leads_into(index) == index + 1:
        _hand_over(edit.steps[index + 2], added)
    return added


def let_computer_play(edit: Editing, index: int) -> Table:
    return _play_for_others(edit, index, computers_moves(edit, edit.outline.onward(index)))


def computers_moves(edit: Editing, state: Any) -> list[Any]:
    """Until it is the learner's turn."""
    game, moves = edit.game, list[Any]()
    while game.sparring.levels and len(moves) < RUN_LIMIT:
        if (seat := game.standing(state).to_move) in (LEARNER, None):
            break
        moves.append(game.sparring.advise(game.view(state, seat)).move)
        state = game.apply(state, moves[-1])
    return moves


def keep_legal_moves(edit: Editing, index: int | None, *added: Any) -> None:
    """The author plays from where a step's `auto` got stuck, so the rest of it gives way."""
    if index is not None:
        step, made = edit.steps[index], edit.outline.steps[index].made
        step.put("auto", [*step.get("auto", [])[:made], *map(str, added)])


def remove(edit: Editing, index: int) -> Table:
    _check_movable(edit, index)
    gone = edit.steps.pop(index)
    _hand_over(gone, edit.steps[index])
    for step in edit.steps:
        if step.get("skip", {}).get("to") == gone["id"]:
            del step["skip"]
    return edit.steps[index]


def move_up(edit: Editing, index: int) -> Table:
    return _swap(edit, index - 1)[1]


def move_down(edit: Editing, index: int) -> Table:
    return _swap(edit, index)[0]


def set_position(edit: Editing, index: int | None, setup: Mapping[str, Any]) -> Table:
    """A step's moves were made from its earlier position, so they go with that."""
    edit.game.start(setup)
    if index is None:
        edit.lesson["setup"] = setup
        return edit.steps[0]
    edit.steps[index]["setup"] = setup
    edit.steps[index].pop("auto", None)
    return edit.steps[index]


def _play_for_others(edit: Editing, index: int, moves: list[Any]) -> Table:
    holder = edit.outline.leads_into(index)
    if holder is None and edit.outline.steps[index].written.is_task:
        return edit.insert(index + 1, say=edit.say(LOOK), auto=list(map(str, moves)))
    keep_legal_moves(edit, index if holder is None else holder, *moves)
    return edit.steps[index]


def _swap(edit: Editing, index: int) -> tuple[Table, Table]:
    """Other seats' moves keep their place in the game, unless a position travels with them."""
    _check_movable(edit, index)
    _check_movable(edit, index + 1)
    first, second = edit.steps[index : index + 2]
    if "setup" in second:
        if index == 0:
            first.setdefault("setup", edit.lesson.get("setup", {}))
    elif not edit.outline.has_move(index):
        _hand_over(first, second)
    else:
        if edit.outline.has_move(index + 1):
            later = second.pop("auto", [])
        else:
            later = []
            _hand_over(second, edit.steps[index + 2])
        _hand_over(first, second)
        first.put("auto", later)
    edit.steps[index : index + 2] = second, first
    return first, second


def _hand_over(step: Table, heir: Table) -> None:
    """What led up to the step now leads up to its heir."""
    setup, moves = step.pop("setup", None), step.pop("auto", [])
    if "setup" not in heir:
        heir.put("auto", [*moves, *heir.get("auto", [])])
        if setup is not None:
            heir["setup"] = setup


def _check_movable(edit: Editing, index: int) -> None:
    if index < 0 or edit.outline.is_last(index) or edit.outline.is_made_up(index):
        raise Problem("This step has to stay where it is.")
