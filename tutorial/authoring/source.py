"""A string to translate, and the sheets that such strings are grouped in."""

import re
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote

from tutorial.changes import digest
from tutorial.core.message import Message


@dataclass(frozen=True)
class Source:
    catalogue: str
    message: Message  # With sample values.
    where: str
    address: str | None  # Of a page that shows it, after the locale.
    notes: tuple[str, ...]
    game: str | None = None  # None on the pages that all games share.

    @cached_property
    def id(self) -> str:
        return f"s{digest((self.catalogue, self.message.key))}"

    @property
    def slot(self) -> str:
        """Its place, which outlasts a rewording and a new step before it."""
        return f"{self.catalogue}/{re.sub(r'^Step [0-9]+', '', self.where)}"

    def comment(self, code: str) -> str:
        address = "." if self.address is None else f": /{code}/{unquote(self.address)}"
        return "\n".join((self.where + address, *self.notes))


@dataclass(frozen=True)
class Sheet:
    """Strings that are translated together: a step's, or those of one kind of page."""

    id: str
    lesson: Message | None  # Its title, if this is a step.
    title: Message
    sources: tuple[Source, ...]
    shared: tuple[Source, ...] = ()  # What the step can also say, from other sheets.
