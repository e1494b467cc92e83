"""Offers, for a string that is still to do, the translations of strings that are like it."""

import re
from functools import cached_property
from typing import NamedTuple

from tutorial.authoring.language_files import LanguageFiles
from tutorial.core.message import Key, Message, Plural
from tutorial.i18n.blanks import blank_names
from tutorial.i18n.catalogue import Translation

_ALIKE = 0.55  # The share of their words that two sources must have in common.
_OFFERED = 2
_NUMBER = re.compile(r"\b\d+\b")


class Suggestion(NamedTuple):
    source: str
    texts: list[str]  # With this string's numbers in place of its own.


class Suggestions:
    def __init__(self, files: LanguageFiles) -> None:
        self._files = files

    def to(self, message: Message) -> list[Suggestion]:
        """The likest first. Each has the very placeholders that the message needs."""
        words, needed = _words(message.text), set(blank_names(message.text))
        scored = [
            (likeness, key[1], known)
            for key, others, known in self._translated
            if key[0] == message.context and key != message.key
            if (likeness := len(words & others) / (len(words | others) or 1)) >= _ALIKE
            if set(blank_names(key[1])) == needed
            if len(known.plurals) == (known.rule.count if isinstance(message, Plural) else 1)
        ]
        found: dict[tuple[str, ...], Suggestion] = {}
        for _, source, known in sorted(scored, key=lambda match: -match[0]):
            texts = [_renumbered(text, source, message.text) for text in known.as_written()]
            found.setdefault(tuple(texts), Suggestion(source, texts))
        return [*found.values()][:_OFFERED]

    @cached_property
    def _translated(self) -> list[tuple[Key, set[str], Translation]]:
        translations = self._files.locales.translations(self._files.code)
        return [(key, _words(key[1]), known) for key, known in translations.items()]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", _NUMBER.sub("0", text.casefold())))


def _renumbered(text: str, its_source: str, wanted: str) -> str:
    """So that the translation of “{colour} 2” serves for “{colour} 3”."""
    swaps = dict(zip(_NUMBER.findall(its_source), _NUMBER.findall(wanted), strict=False))
    return _NUMBER.sub(lambda number: swaps.get(number[0], number[0]), text)
