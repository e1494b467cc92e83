"""The blanks in a text: `{card}`, `{Card}` with a capital, `{card:acc}`, `{deck:cards:acc}`."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutorial.core.message import Problem

# Not `str.format`, which would let a translation read attributes.
BLANK = re.compile(r"\{([^\W\d_][\w.]*(?::[\w-]+){0,2})\}")
BLANK_LIMIT = 100  # A blank's value may have blanks of its own, so their numbers multiply.


class Blank(NamedTuple):
    name: str
    forms: tuple[str, ...]
    capital: bool


@lru_cache(maxsize=4096)
def blanks(text: str) -> Sequence[Blank]:
    """Raises `Problem` at a brace that belongs to no blank."""
    if text.count("{") > BLANK_LIMIT:
        raise Problem(
            "This text has more placeholders than the limit of {limit}.", limit=BLANK_LIMIT
        )
    if stray := re.search(r"\{[^{}\s]*\}?|\}", BLANK.sub("", text)):
        raise Problem("“{text}” is not a whole placeholder.", text=stray[0])
    parts = (found.split(":") for found in BLANK.findall(text))
    return [Blank(n[0].lower() + n[1:], tuple(forms), n[0].isupper()) for n, *forms in parts]


def blank_names(text: str) -> list[str]:
    return list(dict.fromkeys(blank.name for blank in blanks(text)))


def check_blanks(text: str, names: Collection[str], optional: Collection[str] = ()) -> None:
    """Raises `Problem` unless the text has a blank for each of the names, and for no other."""
    found = blank_names(text)
    for name in found:
        if name not in names:
            raise Problem("The source has no placeholder {name}.", name=braced(name))
    for name in names:
        if name not in found and name not in optional:
            raise Problem("The placeholder {name} is missing.", name=braced(name))


def braced(name: str) -> str:
    return f"{{{name}}}"
