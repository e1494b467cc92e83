"""Leaves out of a package the fonts for alphabets that its pages do not use."""

import re

_FACE = re.compile(r"@font-face \{.*?unicode-range:(.*?);\s*\}\s*", re.S)
_RANGE = re.compile(r"U\+(\w+)(?:-(\w+))?")
_ASCII = bytes(range(128))


class UsedLetters:
    def __init__(self) -> None:
        self._letters = set(_ASCII.decode())

    def note(self, page: bytes) -> None:
        self._letters.update(page.translate(None, _ASCII).decode())

    def trimmed(self, sheet: str) -> str:
        """Without the `@font-face` rules that no page would call on."""
        return _FACE.sub(lambda face: face[0] if self._letters & letters_in(face[1]) else "", sheet)


def letters_in(unicode_range: str) -> set[str]:
    return {
        chr(point)
        for first, last in _RANGE.findall(unicode_range)
        for point in range(int(first, 16), int(last or first, 16) + 1)
    }
