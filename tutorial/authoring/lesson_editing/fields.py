"""Edits that an author types. A field is named by its path in its table, such as `hint.0.say`."""

import re
from typing import Any

from tutorial.authoring.lesson_editing.editing import Editing
from tutorial.core.message import Problem
from tutorial.lessons.script import TEXT_LIMIT

_OF_LESSON = re.compile("title|summary|language|test")
_OF_STEP = re.compile(
    r"chapter|title|say|do|why|right|tip|good|warn|rule|note|prompt"
    r"|ask\.(right|wrong)|(instead|hint)\.[0-9]{1,3}\.say"
)


class Clash(Exception):
    """The field no longer holds what its editor saw. `theirs` is None if it is gone altogether."""

    def __init__(self, theirs: str | None) -> None:
        self.theirs = theirs


def tidy(text: str) -> str:
    """As a browser's field would hold it."""
    return re.sub(r"[\0-\x08\x0b-\x1f\x7f]", "", text).strip()


def value_of(table: dict[str, Any], key: str) -> str:
    value = table.get(key) or ""
    return "on" if value is True else tidy(value)


def type_into(edit: Editing, step: str, field: str, was: str, typed: str) -> None:
    """With no step it is the lesson's own field. Raises `Clash` or `Problem`."""
    table, key = _place(edit, step, field)
    now, typed = value_of(table, key), tidy(typed)
    if now == typed:
        return
    if now != tidy(was):
        raise Clash(now)
    if len(typed) > TEXT_LIMIT:
        raise Problem("Please shorten it: the limit is {n} characters.", n=TEXT_LIMIT)
    if not typed and (field.endswith(".say") or (not step and key in ("title", "language"))):
        raise Problem("This text cannot be left empty.")
    words = [(it, edit.ready_made(it)) for it in edit.steps if key in ("language", "test")]
    if typed:
        table[key] = key == "test" or typed
    else:
        del table[key]
    for each, places in words:
        edit.reword(each, places)
        if edit.lesson.get("test"):
            each.pop("routine", None)


def _place(edit: Editing, step: str, field: str) -> tuple[dict[str, Any], str]:
    if not (_OF_STEP if step else _OF_LESSON).fullmatch(field):
        raise Clash(None)
    *path, key = field.split(".")
    try:
        table: Any = {it["id"]: it for it in edit.steps}[step] if step else edit.lesson
        for part in path:
            table = table[int(part) if part.isdecimal() else part]
    except LookupError:
        raise Clash(None) from None
    return table, key
