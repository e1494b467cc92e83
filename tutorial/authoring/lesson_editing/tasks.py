"""Edits to what a step asks and points at. Each returns the step to show, or raises `Problem`."""

from typing import Any

from tutorial.authoring.lesson_editing import order
from tutorial.authoring.lesson_editing.causes import refusal_of
from tutorial.authoring.lesson_editing.document import Table
from tutorial.authoring.lesson_editing.editing import LOOK, REPLY, Editing
from tutorial.core.message import Problem
from tutorial.lessons.answers import read_number
from tutorial.lessons.decision import matches
from tutorial.lessons.lesson import LEARNER, PANEL
from tutorial.lessons.moves import moves_in


def toggle_highlight(edit: Editing, index: int, spot: str) -> Table:
    step, spots = edit.steps[index], edit.game.view(edit.outline.steps[index].state, LEARNER).spots
    if spot in spots:
        patterns = step.get("show", [])
        lit = [it for it in (*spots, PANEL) if any(matches(it, each) for each in patterns)]
        step.put("show", [it for it in lit if it != spot] if spot in lit else [*lit, spot])
    return step


def make_again(edit: Editing, index: int, move: Any) -> Table:
    """It takes the place of the first right move that is impossible, or else of the first."""
    step, state = edit.steps[index], edit.outline.steps[index].state
    if edit.game.standing(state).to_move != LEARNER:
        order.keep_legal_moves(edit, index, move)
        return step
    order.keep_legal_moves(edit, index)
    words = edit.ready_made(step)
    if lines := step.get("accept"):
        stuck = (i for i, line in enumerate(lines) if refusal_of(edit.game, state, line))
        lines[next(stuck, 0)] = str(move)
        step["accept"] = list(dict.fromkeys(lines))
        _no_longer_wrong(step, move)
    else:
        step["move"] = str(move)
    edit.reword(step, words)
    return step


def let_computer_mend(edit: Editing, index: int) -> Table:
    moves = order.computers_moves(edit, edit.outline.steps[index].state)
    order.keep_legal_moves(edit, index, *moves)
    return edit.steps[index]


def add_right_move(edit: Editing, index: int, move: Any) -> Table:
    step = _decision(edit, index, move)
    step["accept"].append(str(move))
    _no_longer_wrong(step, move)
    return step


def add_wrong_move(edit: Editing, index: int, move: Any) -> Table:
    step = _decision(edit, index, move)
    replies = step.setdefault("instead", [])
    answered = [line for reply in replies for line in reply["moves"] if matches(move, line)]
    if any("*" not in line for line in answered):
        raise Problem("That wrong move already has its reply.")
    # The first reply that fits is the one that is used.
    replies.insert(0 if answered else len(replies), {"moves": [str(move)], "say": edit.say(REPLY)})
    return step


def hide_move(edit: Editing, index: int) -> Table:
    """The learner is to find the move, so the step becomes a decision."""
    step = edit.steps[index]
    if "move" in step:
        words = edit.ready_made(step)
        step["accept"] = [step.pop("move")]
        step.pop("routine", None)
        edit.reword(step, words)
    return step


def can_show_move(step: dict[str, Any]) -> bool:
    lines = step.get("accept") or []
    is_plain = not (step.get("instead") or step.get("among"))
    return is_plain and len(lines) == 1 and len(moves_in(lines[0])) == 1


def show_move(edit: Editing, index: int) -> Table:
    if can_show_move(step := edit.steps[index]):
        words = edit.ready_made(step)
        step["move"] = step.pop("accept")[0]
        edit.reword(step, words)
    return step


def ask(edit: Editing, index: int, fact: str) -> Table:
    """A step with a move is followed by a new one, which asks about the table after it."""
    view = edit.game.view(edit.outline.steps[index].after, LEARNER)
    if not isinstance(answer := view.facts.get(fact), int):
        raise Problem("Select something that shows a number.")
    is_free = not (edit.outline.has_move(index) or edit.outline.is_last(index))
    step = edit.steps[index] if is_free else order.add_step(edit, index)
    if step.get("say") == edit.say(LOOK):
        del step["say"]
    words = edit.ready_made(step)
    if step.setdefault("do", edit.say(LOOK)) == edit.say(LOOK):
        words.append((step, "do", None))
    kept = {key: text for key, text in step.get("ask", {}).items() if key in ("right", "wrong")}
    shown = _own_highlights(step)
    step.put("show", list(dict.fromkeys([*shown, fact])) if fact in view.spots else shown)
    # The only column of a score would give it away.
    family = [it for it in view.spots if it != fact and it.split(".")[0] == fact.split(".")[0]]
    twins = [it for it in family if answer and view.facts.get(it) == answer]
    step["ask"] = {"fact": fact, **({"hide": twins} if twins else {}), **kept}
    edit.reword(step, words)
    return step


def add_wrong_answer(edit: Editing, index: int, typed: str) -> Table:
    step, guess = edit.steps[index], read_number(typed)
    question = getattr(edit.outline.steps[index].outcome, "question", None)
    if guess is None or question is None:
        raise Problem("Type a whole number, with a minus sign in front if it is below zero.")
    if guess == question.answer or guess in question.hints:
        raise Problem("That answer is right, or already has its reply.")
    step.setdefault("hint", []).append({"calc": str(guess), "say": edit.say(REPLY)})
    return step


def drop(edit: Editing, index: int, part: str) -> Table:
    """A part is a key, or an item of one such as `instead.2`."""
    step = edit.steps[index]
    match part.split("."):
        case ["accept" | "instead" | "hint" as key, number]:
            left = [item for i, item in enumerate(step.get(key, [])) if str(i) != number]
            if left or key != "accept":
                step.put(key, left)
        case ["ask"]:
            _drop_question(edit, step)
        case ["show"]:
            for light in ("show", "mark", "dead"):
                step.put(light, None)
            step.get("ask", {}).pop("hide", None)
        case ["pin"]:
            step.put("pin", None)
            step.get("ask", {}).pop("is", None)
        case ["auto" | "setup"]:
            step.put(part, None)
    return step


def _drop_question(edit: Editing, step: Table) -> None:
    """With the instruction and the highlight that came with it."""
    if (ready := edit.instruction(step)) and step.get("do") == edit.say(ready):
        del step["do"]
    step.put("show", _own_highlights(step))
    step.put("ask", None)
    step.put("hint", None)
    if not step.keys() & {"say", "do", "tip", "good", "warn"}:
        step["say"] = edit.say(LOOK)


def _own_highlights(step: Table) -> list[str]:
    """Without that of the number which the step asks for."""
    return [it for it in step.get("show", []) if it != step.get("ask", {}).get("fact")]


def _decision(edit: Editing, index: int, move: Any) -> Table:
    step = hide_move(edit, index)
    if any(matches(move, first) for line in step["accept"] for first in moves_in(line)[:1]):
        raise Problem("That is already a right move. Make a different one.")
    if step.get("among") and not any(matches(move, pattern) for pattern in step["among"]):
        step["among"].append(str(move))
    return step


def _no_longer_wrong(step: Table, move: Any) -> None:
    for reply in step.get("instead", []):
        reply["moves"] = [line for line in reply["moves"] if line.lower() != str(move).lower()]
    step.put("instead", [reply for reply in step.get("instead", []) if reply["moves"]])
