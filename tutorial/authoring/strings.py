"""Finds every translatable string in lessons, templates and code, with its context."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from urllib.parse import quote

from tutorial.authoring import context
from tutorial.authoring.extract import code_sheets, code_version
from tutorial.authoring.source import Sheet, Source
from tutorial.authoring.walk import step_messages
from tutorial.core.message import Fault, Key, Message, Passage
from tutorial.i18n.packages import INTERFACE
from tutorial.lessons.index import LessonIndex
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import Address


@dataclass(frozen=True)
class Strings:
    sheets: tuple[Sheet, ...]
    catalogues: Mapping[str, Mapping[Key, Source]]
    glossaries: Mapping[str, Mapping[str, str]]  # By catalogue.


class BrokenSource(Exception):
    """A shipped lesson cannot be read, so its strings would seem to have gone."""

    def __init__(self, faults: list[Fault]) -> None:
        self.faults = faults


def find_strings(lesson_index: LessonIndex) -> Strings:
    """As the files are now. Raises `BrokenSource`."""
    if lesson_index.broken_shipped:
        raise BrokenSource(lesson_index.broken_shipped)
    # Ours stay even where the user's lesson replaces one, or their translations would go obsolete.
    return _find((*lesson_index.shipped.values(), *lesson_index.own.values()), code_version())


@lru_cache(maxsize=2)
def _find(lessons: tuple[Lesson, ...], version: str) -> Strings:
    fixed = code_sheets([lesson for lesson in lessons if lesson.title.catalogue == lesson.game.id])
    replies = {(s.catalogue, s.message.key): s for sheet in fixed for s in sheet.sources}
    steps = [
        sheet
        for lesson in lessons
        for step in lesson.steps
        for sheet in _step_sheets(lesson, step, replies)
    ]
    # A reply is best seen at the first step that gives it.
    shown = {source.id: source for sheet in reversed(steps) for source in sheet.shared}
    fixed = [replace(f, sources=tuple(shown.get(s.id, s) for s in f.sources)) for f in fixed]
    glossaries = {
        passage.catalogue: lesson.game.handbook.glossary
        for lesson in lessons
        for step in lesson.steps
        for _, passage in step.passages
    }
    noted = list(_with_terms((*steps, *fixed), glossaries))
    catalogues: dict[str, dict[Key, Source]] = {}
    for source in (source for sheet in noted for source in sheet.sources):
        catalogues.setdefault(source.catalogue, {}).setdefault(source.message.key, source)
    # Catalogue by catalogue, with a whole walkthrough before anything for teachers.
    order = list(dict.fromkeys([lessons[0].title.catalogue, INTERFACE, *catalogues]))
    sheets = sorted(noted, key=lambda sheet: order.index(sheet.sources[0].catalogue))
    return Strings(tuple(sheets), catalogues, glossaries)


def _with_terms(
    sheets: Iterable[Sheet], glossaries: Mapping[str, Mapping[str, str]]
) -> Iterator[Sheet]:
    """Each term is explained once in a catalogue, at the first string that uses it."""
    left = {name: dict(glossary) for name, glossary in glossaries.items()}

    def noted(source: Source) -> Source:
        terms = left.get(source.catalogue, {})
        used = [term for term in terms if context.uses_term(source.message.text, term, terms[term])]
        notes = [f"As a game term, “{term}” is {terms.pop(term)}." for term in used]
        return replace(source, notes=(*source.notes, *notes))

    return (replace(sheet, sources=tuple(map(noted, sheet.sources))) for sheet in sheets)


def _step_sheets(
    lesson: Lesson, step: Step, replies: Mapping[tuple[str, Key], Source]
) -> Iterator[Sheet]:
    handbook, name = lesson.game.handbook, f"Step {step.index + 1} ({step.id})"
    meanings = {**handbook.facts, **step.meanings, "answer": "the right answer"}
    addresses: dict[Key, str] = {}
    for message, address in step_messages(lesson, step):
        addresses.setdefault(message.key, address.path(lesson))

    def source(passage: Passage, where: str, address: str) -> Source:
        notes = tuple(context.placeholders(passage, meanings))
        address = addresses.get(passage.key, address)
        return Source(passage.catalogue, passage, where, address, notes, lesson.game.id)

    cover = (("The lesson's title", lesson.title), ("The lesson's summary", lesson.summary))
    own = [source(text, where, "") for where, text in cover if text and step.index == 0]
    taught = quote(f"teach/{lesson.game.id}/{lesson.id}")
    elsewhere = {
        **dict.fromkeys(("note", "mistake"), f"{taught}/notes/{step.index + 1}/open"),
        **dict.fromkeys(("exercise", "solution"), f"{taught}/worksheet"),
        "prompt": f"{taught}/slides/{step.index + 1}/open",
        "rule": f"{taught}/plan",
    }
    for role, passage in step.passages:
        page = elsewhere.get(role, Address(step.id).path(lesson))
        own.append(source(passage, f"{name}, {context.ROLES[role]}", page))
    shared = (
        replace(reply, where=f"{name} and others, in a reply or the log", address=address)
        for key, address in addresses.items()
        if (reply := replies.get((lesson.game.id, key)) or replies.get((INTERFACE, key)))
    )
    heading = step.texts.get("title", step.id)
    title = Message("{number}. {title}", number=step.index + 1, title=heading)
    for catalogue in dict.fromkeys(source.catalogue for source in own):
        sources = {source.id: source for source in own if source.catalogue == catalogue}
        said = tuple(shared) if catalogue == lesson.title.catalogue else ()
        yield Sheet(f"{catalogue}.{step.id}", lesson.title, title, tuple(sources.values()), said)
