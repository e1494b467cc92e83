"""Finds every translatable string in code, templates and lessons, and sorts it into a catalogue."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from babel.messages.extract import extract_from_file

from tutorial import paths
from tutorial.core.message import SOURCE_LANGUAGE, Passage
from tutorial.i18n.po import Key
from tutorial.i18n.translator import in_english
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.shelf import Shelf

INTERFACE = "interface"
AUTHORING = "authoring"  # What only authors and translators read.

_KEYWORDS = {
    "_": None,
    "ngettext": (1, 2),
    "Message": None,
    "Plural": (1, 2),
    "Unit": (1, 2),
    "Name": ((1, "c"), 2),
}


@dataclass
class Source:
    """A string to translate."""

    key: Key
    plural: str = ""
    language: str = SOURCE_LANGUAGE
    notes: list[str] = field(default_factory=list)


Sources = dict[str, dict[Key, Source]]  # By catalogue.


def find_sources(shelf: Shelf) -> Sources:
    """Lessons come first, in reading order, which is the order to translate them in."""
    sources: Sources = defaultdict(dict)

    def add(catalogue: str, source: Source) -> None:
        known = sources[catalogue].setdefault(source.key, source)
        known.notes = list(dict.fromkeys([*known.notes, *source.notes]))

    for lesson in shelf.lessons.values():
        for place, passage in _passages(lesson):
            add(passage.catalogue, _lesson_source(place, passage))
    for path in sorted([*paths.TEMPLATES.rglob("*.html"), *paths.PACKAGE.rglob("*.py")]):
        owners = (
            game
            for game in shelf.games
            if path.is_relative_to(paths.game_folder(game)) or path.parent.name == game
        )
        catalogue = next(owners, INTERFACE)
        for is_problem, key, plural, notes in _extract(path):
            add(AUTHORING if is_problem else catalogue, Source(key, plural, notes=notes))
    return dict(sources)


def _passages(lesson: Lesson) -> Iterator[tuple[str, Passage]]:
    yield "The lesson's title.", lesson.title
    if lesson.summary:
        yield "The lesson's summary, on the home page.", lesson.summary
    for step in lesson.steps:
        for key, passage in step.passages:
            yield f"Step {step.index + 1}, {step.id}: {key}.", passage


def _lesson_source(place: str, passage: Passage) -> Source:
    samples = [f"{{{name}}} is {in_english(value)}" for name, value in passage.values.items()]
    return Source((None, passage.text), language=passage.language, notes=[place, *samples])


@cache
def _extract(path: Path) -> list[tuple[bool, Key, str, list[str]]]:
    method = "python" if path.suffix == ".py" else "jinja2.ext:babel_extract"
    found = []
    for keywords in (_KEYWORDS, {"Problem": None}):
        for _, text, notes, context in extract_from_file(
            method, path, keywords, ["Translators:"], {"silent": "false"}, strip_comment_tags=True
        ):
            one, many = (text, "") if isinstance(text, str) else text
            found.append(("Problem" in keywords, (context, one), many, notes))
    return found
