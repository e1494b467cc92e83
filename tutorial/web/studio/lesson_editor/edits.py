"""From a posted form to the edit that it asks for."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from flask import abort, request

from tutorial.authoring.lesson_editing import order, tasks
from tutorial.authoring.lesson_editing.document import Table
from tutorial.authoring.lesson_editing.editing import Editing
from tutorial.authoring.lesson_editing.fields import type_into
from tutorial.authoring.toml_writer import toml_text
from tutorial.core.game import HalfMove, Refusal
from tutorial.core.message import Problem
from tutorial.lessons.toml_reader import read_toml
from tutorial.web.context import context
from tutorial.web.studio.lesson_editor.place import MOVING, Place, editor_url
from tutorial.web.studio.lesson_editor.saving import Overtaken, go_back, save_text
from tutorial.web.studio.lesson_editor.stage import can_hide, presses_in

_BUTTONS: Mapping[str, Callable[[Editing, int], Table]] = {
    "words": order.add_words,
    "remove": order.remove,
    "up": order.move_up,
    "down": order.move_down,
    "hide-move": tasks.hide_move,
    "show-move": tasks.show_move,
}
_MOVES: Mapping[str, Callable[[Editing, int, Any], Table]] = {
    "move": order.play_on,
    "right": tasks.add_right_move,
    "wrong": tasks.add_wrong_move,
    "again": tasks.make_again,
}


def make_edit(place: Place) -> str:
    """Gives the page to show next. Raises `Overtaken`, `Clash`, `Problem` or `ScriptProblem`.

    Typing and a position name what they replace, so they fit any version and can be repeated."""
    form, draft, outline = request.form, place.draft, place.outline
    action, step = form.get("do", ""), form.get("step", "")
    edit = Editing(outline, context().locales, draft.version)
    if action == "text":
        type_into(edit, step, form["field"], form["was"], form["value"])
        save_text(draft, outline.text, edit.text(), step, form["field"])
        return place.url(press=presses_in(request.args, place) or None)
    index = outline.index(step)
    if action == "setup" and (index is not None or not step):
        shown, mode = order.set_position(edit, index, _setup(form["setup"])), None
    elif form.get("version") != str(draft.version) or index is None:
        raise Overtaken
    elif action in ("undo", "redo"):
        mode = "move" if place.mode == "move" else None
        return editor_url(draft, step=go_back(draft, outline.text, action) or step, mode=mode)
    elif "press" in form and place.mode in MOVING:
        presses = presses_in(form, place)
        move = outline.game.press(place.state, presses)
        if isinstance(move, HalfMove | Refusal):
            return place.url(press=move.held if isinstance(move, HalfMove) else presses)
        shown = _MOVES[place.mode](edit, place.index, move)
        mode = None if place.mode == "again" else "move"
    else:
        shown, mode = _by_button(place, edit, action, index)
    save_text(draft, outline.text, edit.text(), step)
    return editor_url(draft, step=shown["id"], mode=mode)


def _by_button(place: Place, edit: Editing, action: str, index: int) -> tuple[Table, str | None]:
    """The step to show next, and its mode."""
    form = request.form
    playing_on = "move" if place.mode == "move" else None
    if "drop" in form:
        is_move = form["drop"].startswith(("accept", "instead"))
        return tasks.drop(edit, index, form["drop"]), playing_on if is_move else None
    if action == "guess":
        return tasks.add_wrong_answer(edit, index, form["guess"]), None
    if action in _BUTTONS:
        return _BUTTONS[action](edit, index), playing_on if action.endswith("-move") else None
    match place.mode, form.get("press") or form.get("fact", ""):
        case "move", _ if action == "computer":
            return order.let_computer_play(edit, place.index), "move"
        case "again", _ if action == "computer":
            return tasks.let_computer_mend(edit, place.index), None
        case "show", spot:
            return tasks.toggle_highlight(edit, place.index, spot), "show"
        case "ask", fact:
            asking = tasks.ask(edit, place.index, fact)
            if not can_hide(place, fact):
                raise Problem("The table cannot hide this number, so choose another.")
            return asking, None
    return abort(400)


def _setup(text: str) -> dict[str, Any]:
    """By way of TOML, so that a game gets nothing that a file could not hold."""
    try:
        written = toml_text({"setup": json.loads(text)}).encode()
    except (ValueError, TypeError, RecursionError):
        abort(400)
    setup = read_toml(written.decode()).get("setup")
    return setup if isinstance(setup, dict) else abort(400)
