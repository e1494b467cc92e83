"""Reads TOML, and says what is wrong with a line in words that can be translated."""

import re
import tomllib
from typing import Any

from tutorial.core.message import Problem

DEPTH_LIMIT = 20
DIGIT_LIMIT = 18
LIST_LIMIT = 1000

# Text that is copied from a web page brings no-break spaces, which TOML rejects.
_AROUND_KEY = re.compile(r"^[ \xa0]*[\w.]+[ \xa0]*=[ \xa0]*", re.M)
# The time that `tomllib` takes grows with the square of a dotted key's length.
_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?:\.{_PART}){{{DEPTH_LIMIT * 5}}}")


class ScriptProblem(Exception):
    """A problem at a line or a step of a script."""

    def __init__(self, problem: Problem, line: int | None = None, step: str | None = None) -> None:
        self.problem, self.line, self.step = problem, line, step


def read_toml(text: str) -> dict[str, Any]:
    text = _AROUND_KEY.sub(lambda key: key[0].replace("\xa0", " "), text)
    text = re.sub(r"\A```\w*|^```\s*\Z", "", text, flags=re.M)  # As copied from a guide or a chat.
    if deep := _DEEP_KEY.search(text):
        raise ScriptProblem(_too_deep(), text.count("\n", 0, deep.start()) + 1)
    try:
        tables = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        lines = text.rstrip().split("\n")
        place = re.search(r"\(at line (\d+)", str(error))
        number = min(int(place[1]), len(lines)) if place else len(lines)
        if (opened := _unclosed_text(text)) and opened <= number:
            unclosed = Problem('This text of several lines is never closed. End it with """.')
            raise ScriptProblem(unclosed, opened) from None
        raise ScriptProblem(_diagnose(lines[number - 1].strip(), str(error)), number) from None
    _check_size("", tables, 0)
    return tables


def _check_size(key: str, value: object, depth: int) -> None:
    """What passes can be walked and printed without meeting Python's own limits."""
    if depth > DEPTH_LIMIT:
        raise _too_deep()
    if isinstance(value, int) and abs(value) >= 10**DIGIT_LIMIT:
        raise Problem("“{key}” is longer than the limit of {limit}.", key=key, limit=DIGIT_LIMIT)
    if isinstance(value, list):
        if len(value) > LIST_LIMIT:
            raise Problem("“{key}” is longer than the limit of {limit}.", key=key, limit=LIST_LIMIT)
        for item in value:
            _check_size(key, item, depth + 1)
    if isinstance(value, dict):
        for inner, item in value.items():
            _check_size(inner, item, depth + 1)


def _too_deep() -> Problem:
    return Problem(
        "Tables and lists are nested deeper than the limit of {limit}.", limit=DEPTH_LIMIT
    )


def _unclosed_text(text: str) -> int | None:
    """The line where a long text begins, if the next one or the file's end comes before its own."""
    opened = None
    for number, line in enumerate(text.split("\n"), 1):
        if opened and re.match(r'\s*\w+\s*=\s*"""', line):
            break
        if line.count('"""') % 2 and (opened or not line.lstrip().startswith("#")):
            opened = None if opened else number
    return opened


def _diagnose(line: str, error: str) -> Problem:
    key, equals, value = map(str.strip, line.partition("="))
    if line == "[step]" or error.startswith(("Cannot overwrite", "Cannot declare")):
        return Problem(
            "This key or table is there twice. Begin each step with [[step]], in double brackets."
        )
    if line.startswith("[") and not equals and not line.isascii():
        return Problem("Headings are not translated: write [[step]] or [setup], in Latin letters.")
    if equals and not key.isascii():
        return Problem("Keys are not translated: write “{key}” in Latin letters.", key=key)
    if value.startswith(tuple("“”„«‘’")):
        return Problem('Put straight quotation marks around a text: "like this".')
    if re.search(r"=\s*[−–—]\d", line):
        return Problem("Type the minus of a number as a plain hyphen: -40.")
    if re.fullmatch(r'"(?!"")(?:[^"\\]|\\.)*"[^=#]*"', value):
        return Problem(
            "A straight quotation mark inside a text ends it too soon. Use curly ones there, like"
            " this: {example}",
            example='do = "Press “Next”."',
        )
    if line.count('"') % 2:
        return Problem('A quotation mark is not closed. A text of several lines needs three: """.')
    if line.count("{") > line.count("}"):
        return Problem(
            "A table in curly brackets must end on the line where it begins, like this: {example}",
            example='ask = { fact = "you.score", is = -17 }',
        )
    return Problem("This line is not valid TOML. Look for a missing quotation mark or bracket.")
