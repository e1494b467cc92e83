"""Finds the line that a problem is about, since `tomllib` keeps no places."""

import re
from itertools import dropwhile

from tutorial.core.message import Message

_STEP = re.compile(r"\s*\[\[\s*step\s*\]\]")


def line_of(text: str, step: str | None, cause: Message) -> int | None:
    """The line of that step, or of the part before the steps, that holds what the cause quotes."""
    parts: list[list[tuple[int, str]]] = [[]]
    for number, line in enumerate(text.split("\n"), 1):
        if _STEP.match(line):
            parts.append([])
        if not line.lstrip().startswith("#"):
            parts[-1].append((number, line))
    lines = parts[0] if step is None else _step_lines(parts[1:], step)
    if heading := cause.values.get("heading"):  # The fault lies below it.
        lines = list(dropwhile(lambda line: str(heading) not in line[1], lines)) or lines
    quotes = [re.escape(quote) for quote in _quotes(cause)]
    # As a key, as a whole text or a placeholder, and then anywhere.
    for shape in (r"(^|[\s.{{,]){}\s*=", r"[\"'{{:]{}[\"'}}:]", r"(?<!\w){}(?!\w)"):
        for quote in quotes:
            for number, line in lines:
                if re.search(shape.format(quote), line):
                    return number
    return lines[0][0] if lines and step is not None else None


def _step_lines(steps: list[list[tuple[int, str]]], step: str) -> list[tuple[int, str]]:
    """Of two steps with one id, the second is at fault. A drill's tasks are its first step's."""
    named = re.compile(rf"\s*id\s*=\s*[\"']{re.escape(step)}[\"']")
    found = [
        lines
        for number, lines in enumerate(steps, 1)
        if step == f"#{number}" or any(named.match(line) for _, line in lines)
    ]
    return found[-1] if found else steps[0] if steps and re.search(r"-\d+$", step) else []


def _quotes(cause: Message) -> list[str]:
    found = []
    for value in cause.values.values():
        if isinstance(value, Message):
            found += _quotes(value)
        elif isinstance(value, str) and value:
            found.append(value)
    return found
