"""A lesson's file as tables that can be changed. What is left alone is written as it was read."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from tutorial.authoring.new_lessons import toml_value
from tutorial.lessons.toml_reader import read_toml

_TOKEN = re.compile(
    r'''"""(?:[^\\]|\\.)*?"{3,5}|\'\'\'.*?'{3,5}|"(?:[^"\\]|\\.)*"|'[^']*'|#[^\n]*|[][{}\n]''', re.S
)
_UNDER_A_HEADING = ("setup", "instead", "hint")


@dataclass(frozen=True)
class _Statement:
    lead: str  # The comments and blank lines above it.
    body: str
    comments: str  # Those within the body, each on a line.
    key: str  # Of the lesson or the step, that it is a part of.
    is_under_heading: bool


class Table(dict[str, Any]):
    """The keys of a step, or the lesson's own."""

    def __init__(self, keys: Mapping[str, Any], heading: str = "\n[[step]]\n") -> None:
        super().__init__(keys)
        self.heading = heading
        self.statements: list[_Statement] = []
        self._as_read = deepcopy(dict(keys))

    def put(self, key: str, value: Any) -> None:
        """An empty value takes the key out."""
        if value:
            self[key] = value
        else:
            self.pop(key, None)

    def text(self) -> str:
        parts: tuple[list[str], list[str]] = [self.heading], []  # Plain keys must come first.
        left = dict.fromkeys(self)
        for said in self.statements:
            if self.get(said.key) == self._as_read[said.key]:
                parts[said.is_under_heading].append(said.lead + said.body)
            else:
                is_table, new = self._written(said.key) if said.key in left else (False, "")
                comments = "".join(re.findall(r"#.*\n", said.lead)) + said.comments
                parts[is_table if new else said.is_under_heading].append(comments + new)
            left.pop(said.key, None)
        for is_table, new in map(self._written, left):
            parts[is_table].append(new)
        return "".join(parts[0] + parts[1])

    def _written(self, key: str) -> tuple[bool, str]:
        value, name = self[key], f"step.{key}" if self.heading else key
        if key not in _UNDER_A_HEADING:
            return False, _pairs({key: value})
        if isinstance(value, dict):
            return True, f"\n[{name}]\n{_pairs(value)}"
        return True, "".join(f"\n[[{name}]]\n{_pairs(table)}" for table in value)


class Document:
    """For a text that `read_script` accepts."""

    def __init__(self, text: str) -> None:
        keys = read_toml(text)
        self._begin(keys)
        with suppress(ValueError, LookupError):
            self._keep_layout(text)
            if tomllib.loads(self.text()) == keys:
                return
        self._begin(keys)  # Such as one whose steps are an inline list: it is laid out afresh.

    def text(self) -> str:
        return "".join(table.text() for table in (self.lesson, *self.steps)) + self._end

    def _begin(self, keys: Mapping[str, Any]) -> None:
        self.lesson = Table({key: keys[key] for key in keys if key != "step"}, heading="")
        self.steps = [Table(step) for step in keys["step"]]
        self._end = ""

    def _keep_layout(self, text: str) -> None:
        table, under, steps, lead = self.lesson, None, self.steps[::-1], ""
        for body, comments in _statements(text if text.endswith("\n") else f"{text}\n"):
            if body.strip()[:1] in ("", "#"):
                lead += body
                continue
            ((key, value),) = tomllib.loads(body).items()
            if body.lstrip().startswith("["):
                if key == "step" and isinstance(value, list):
                    table, under = steps.pop(), None
                    table.heading, lead = lead + body, ""
                    continue
                in_step = key == "step"
                table = self.steps[-len(steps) - 1] if in_step else self.lesson
                under = next(iter(value)) if in_step else key
            table.statements.append(_Statement(lead, body, comments, under or key, bool(under)))
            lead = ""
        self._end = lead


def _statements(text: str) -> Iterator[tuple[str, str]]:
    """Each ends with the first line that leaves no bracket or quotation mark open."""
    start, depth, comments = 0, 0, ""
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if token[0].startswith("#"):
            comments += f"{token[0]}\n"
        elif token[0] == "\n" and not depth:
            yield text[start : token.end()], comments
            start, comments = token.end(), ""


def _pairs(table: Mapping[str, Any]) -> str:
    return "".join(f"{_key(key)} = {_value(value)}\n" for key, value in table.items())


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else toml_value(key)


def _value(value: Any) -> str:
    if not (isinstance(value, str) and "\n" in value):
        return toml_value(value)
    return '"""\n{}"""'.format("\n".join(toml_value(line)[1:-1] for line in value.split("\n")))
