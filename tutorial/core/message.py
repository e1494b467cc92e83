"""Words that are not in any language yet: a source sentence and the values for its blanks."""

import re
from dataclasses import dataclass
from typing import TypeAlias

SOURCE_LANGUAGE = "en"
QUOTE_LIMIT = 200

# Control codes would steer a terminal, and half of a surrogate pair cannot be sent at all.
_UNPRINTABLE = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Formula(str):
    """Arithmetic such as `(2 − 20) × 1 = −18`, which reads left to right in every language."""


Value: TypeAlias = "int | str | Message"
Key: TypeAlias = tuple[str | None, str]  # A catalogue's msgctxt and msgid.


@dataclass(init=False)
class Message:
    """A sentence. Its text is a literal, so that it can be found and put in a catalogue."""

    text: str
    values: dict[str, Value]
    context: str | None = None  # A catalogue's msgctxt.
    language: str = SOURCE_LANGUAGE

    def __init__(self, text: str, /, **values: Value) -> None:
        self.text = text
        self.values = values

    @property
    def key(self) -> Key:
        return self.context, self.text


class Name(Message):
    """The name of a thing. A translation may give it forms, and ask for one as `{card:acc}`."""

    def __init__(self, kind: str, text: str, /, **values: Value) -> None:
        super().__init__(text, **values)
        self.context = kind


class Plural(Message):
    """Words that agree with the count `n`."""

    def __init__(self, text: str, plural: str, /, n: int = 1, **values: Value) -> None:
        super().__init__(text, n=n, **values)
        self.plural = plural
        self.n = n


class Unit(Plural):
    """What a number counts. With `Unit("{n} card", "{n} cards")`, `{deck:cards}` is `44 cards`."""

    @property
    def name(self) -> str:
        return self.plural.removeprefix("{n} ")


Units: TypeAlias = tuple[Unit, ...]


class Passage(Message):
    """A lesson's text: written in any language, translated in the lesson's own catalogue."""

    def __init__(
        self, text: str, values: dict[str, Value], language: str, catalogue: str, units: Units
    ) -> None:
        super().__init__(text, **values)
        self.language = language
        self.catalogue = catalogue
        self.units = {unit.name: unit for unit in units}


class Problem(Exception):
    """What is wrong with something that a person wrote: a record, a script, a catalogue."""

    def __init__(self, text: str, /, **values: Value) -> None:
        super().__init__(text, values)
        shown = {name: _quoted(v) if isinstance(v, str) else v for name, v in values.items()}
        self.message = Message(text, **shown)

    @staticmethod
    def unreadable(error: OSError) -> "Problem":
        return Problem("The file cannot be read: {cause}.", cause=error.strerror or str(error))


@dataclass
class Fault:
    """A problem, and where to find it."""

    file: str
    cause: Message
    line: int | None = None
    step: str | None = None

    def __post_init__(self) -> None:
        self.file = _UNPRINTABLE.sub("\ufffd", self.file)
        self.step = self.step and _quoted(self.step)


def _quoted(text: str) -> str:
    """What a person wrote, made fit to be shown back to them."""
    return _UNPRINTABLE.sub("\ufffd", text[:QUOTE_LIMIT]) + "…" * (len(text) > QUOTE_LIMIT)


def signed(number: int) -> str:
    """The number with a true minus sign."""
    return str(number).replace("-", "−")
