"""Reads TOML, and says what is wrong with a line in words that can be translated."""

import re
import tomllib
from typing import Any

from tutorial.core.message import Problem

# Text that is copied from a web page brings no-break spaces, which TOML rejects.
_AROUND_KEY = re.compile(r"^[ \xa0]*[\w.]+[ \xa0]*=[ \xa0]*", re.M)


class ScriptProblem(Exception):
    """A problem at a line or a step of a script."""

    def __init__(self, problem: Problem, line: int | None = None, step: str | None = None) -> None:
        self.problem, self.line, self.step = problem, line, step


def read_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(_AROUND_KEY.sub(lambda key: key[0].replace("\xa0", " "), text))
    except (ValueError, RecursionError) as error:
        lines = text.rstrip().split("\n")
        place = re.search(r"\(at line (\d+)", str(error))
        number = min(int(place[1]), len(lines)) if place else len(lines)
        raise ScriptProblem(_diagnose(lines[number - 1].strip(), str(error)), number) from None


def _diagnose(line: str, error: str) -> Problem:
    key, equals, value = map(str.strip, line.partition("="))
    if line == "[step]" or error.startswith(("Cannot overwrite", "Cannot declare")):
        return Problem(
            "This key or table is there twice. Begin each step with [[step]], in double brackets."
        )
    if equals and not key.isascii():
        return Problem("Keys are not translated: write “{key}” in Latin letters.", key=key)
    if value.startswith(tuple("“”„«‘’")):
        return Problem('Put straight quotation marks around a text: "like this".')
    if re.search(r"=\s*[−–—]\d", line):
        return Problem("Type the minus of a number as a plain hyphen: -40.")
    if line.count('"') % 2:
        return Problem('A quotation mark is not closed. A text of several lines needs three: """.')
    return Problem("This line is not valid TOML. Look for a missing quotation mark or bracket.")
