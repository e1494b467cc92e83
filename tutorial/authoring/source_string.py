"""A string to translate, and the sections that such strings are grouped in."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tutorial.changes import digest
from tutorial.core.message import Message, Name, Unit
from tutorial.lessons.lesson import Lesson, Step


class LessonStep(NamedTuple):
    lesson: Lesson
    step: Step

    @property
    def name(self) -> str:
        return f"Step {self.step.index + 1} ({self.step.id})"


@dataclass(frozen=True, eq=False)
class SourceString:
    """A string in one place. `Notes` turns its place into what a translator is told."""

    catalogue: str
    message: Message  # With sample values.
    game: str | None  # None on the pages that all games share.
    where: str
    page: str | None  # The address, after the locale, of the page that it belongs to.
    meanings: Mapping[str, str]  # Of the placeholders that it may have.
    remarks: Sequence[str] = ()  # The comments for translators beside it in the code.
    step: LessonStep | None = None
    role: Message | None = None  # Much as `where`, but in the translator's language.

    @cached_property
    def id(self) -> str:
        """The same for every place that it has in one catalogue."""
        return f"s{digest((self.catalogue, self.message.key))}"

    @property
    def is_name(self) -> bool:
        """Other strings are handed it, and may ask for one of its forms."""
        return isinstance(self.message, Name | Unit)

    @property
    def slot(self) -> str:
        """Its place, which outlasts a rewording and a new step before it."""
        return f"{self.catalogue}/{re.sub(r'^Step [0-9]+', '', self.where)}"


@dataclass(frozen=True, eq=False)
class Section:
    """Strings that are translated together: a step's, or one kind of page's."""

    id: str
    title: Message
    strings: tuple[SourceString, ...]  # Never empty.
    is_whole: bool = False  # It has all that its step is the first to say, from any catalogue.

    @property
    def catalogue(self) -> str:
        return self.strings[0].catalogue

    @property
    def step(self) -> LessonStep | None:
        return self.strings[0].step
