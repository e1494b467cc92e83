"""A lesson's file as tables that can be changed. What is left alone is written as it was read."""

import tomllib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit import items
from tomlkit.exceptions import TOMLKitError

from tutorial.authoring.toml_writer import prepared, toml_text
from tutorial.lessons.toml_reader import read_toml


class Table(dict[str, Any]):
    """The keys of a step, or the lesson's own."""

    source = ""  # Its part of the file, with the comments above it.

    def put(self, key: str, value: Any) -> None:
        """An empty value takes the key out."""
        if value:
            self[key] = value
        else:
            self.pop(key, None)


class Document:
    """For a text that `read_script` accepts."""

    def __init__(self, text: str) -> None:
        keys = read_toml(text)
        self.steps = [Table(step) for step in keys.pop("step")]
        self.lesson, self._end = Table(keys), ""
        with suppress(TOMLKitError):  # One copied with its fence is laid out afresh.
            self._share_out(tomlkit.parse(text if text.endswith("\n") else f"{text}\n"))

    def text(self) -> str:
        steps = (_written({"step": [it]}, it.source or "\n[[step]]\n") for it in self.steps)
        return _written(self.lesson, self.lesson.source) + "".join(steps) + self._end

    def _share_out(self, file: tomlkit.TOMLDocument) -> None:
        """To tomlkit, the comments above a heading are the end of the table before it."""
        steps, lead = iter(self.steps), ""
        for key, item in file.body:
            is_step = key is not None and key.key == "step"
            if is_step and not isinstance(item, items.AoT):
                continue
            for part in item.body if isinstance(item, items.AoT) else [item]:
                tail, piece = _take_tail(part), tomlkit.TOMLDocument(parsed=True)
                piece.append(key, items.AoT([part], parsed=True) if part is not item else part)  # type: ignore[list-item]
                if key is None:
                    lead += piece.as_string()
                    continue
                owner = next(steps) if is_step else self.lesson
                owner.source += lead + piece.as_string()
                lead = tail
        self._end = lead


def _take_tail(item: items.Item) -> str:
    """Removes the comments and blank lines that end a table."""
    if isinstance(item, items.AoT):
        return _take_tail(item[-1])
    if not (isinstance(item, items.Table) and (body := item.value.body)):
        return ""
    tail = []
    while body and body[-1][0] is None:
        tail.append(body.pop()[1].as_string())
    return "".join(reversed(tail)) or _take_tail(body[-1][1])


def _written(keys: dict[str, Any], source: str) -> str:
    """Afresh only if tomlkit cannot make the change within that layout."""
    with suppress(ValueError, LookupError, TOMLKitError):
        if (old := tomllib.loads(source)) == keys:
            return source
        _change(file := tomlkit.parse(source), old, keys)
        if tomllib.loads(text := file.as_string()) == keys:
            return text
    return toml_text(keys)


def _change(held: Any, old: Any, new: Any) -> None:
    """Item by item, so that the comments among a table's or a list's items stay."""
    before, after = (it if isinstance(it, Mapping) else dict(enumerate(it)) for it in (old, new))
    for key, value in after.items():
        if key not in before and isinstance(new, list):
            held.append(prepared(value))
        elif before.get(key) == value:
            continue
        elif any(isinstance(value, it) and isinstance(before.get(key), it) for it in (dict, list)):
            _change(held[key], before[key], value)
        else:
            held[key] = prepared(value)
    for key in reversed([key for key in before if key not in after]):
        del held[key]
