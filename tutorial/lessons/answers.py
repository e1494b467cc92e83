"""Reads a whole number as people type it, on any keyboard."""

import re
import unicodedata

LENGTH_LIMIT = 40

# Three zeros after a point would be thousands. A word may follow, as in “−118 points”.
_NUMBER = re.compile(r"\s*([-+]?)\s*(\d+)(?:[.,٫]0{0,2})?(\s*)([^\s\d]*)\s*")


def read_number(text: str) -> int | None:
    if len(text) > LENGTH_LIMIT:
        return None
    found = _NUMBER.fullmatch("".join(map(_plain, unicodedata.normalize("NFKC", text))))
    if found is None:
        return None
    sign, digits, space, word = found.groups()
    # Scripts with no capitals write “−5分” with no space. Elsewhere “1O” is a slip of the finger.
    letters = ("L", "M") if space else ("Lo", "M")
    is_word = all(unicodedata.category(letter).startswith(letters) for letter in word)
    return int(sign + digits) if is_word else None


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf":  # Cf: the invisible marks of right-to-left text.
        return ""
    if category == "Pd" or character in "−ー":
        return "-"
    return str(unicodedata.decimal(character, character))
