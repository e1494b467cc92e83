"""Finds every translatable string in lessons, templates and code."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from urllib.parse import quote

from tutorial.authoring.extract import code_sections, code_version
from tutorial.authoring.notes import ROLES, Notes
from tutorial.authoring.source_string import LessonStep, Section, SourceString
from tutorial.core.message import Fault, Key, Message, Passage
from tutorial.i18n.packages import INTERFACE
from tutorial.lessons.address import Address
from tutorial.lessons.index import LessonIndex
from tutorial.lessons.lesson import Lesson


class Strings:
    """All that there is to translate. No step is played until one of its `notes` is asked for."""

    def __init__(self, shipped: Sequence[Lesson], own: Sequence[Lesson]) -> None:
        lessons = (*shipped, *own)
        of_steps = _lesson_sections(lessons)
        walkthroughs = [lesson for lesson in shipped if lesson.title.catalogue == lesson.game.id]
        found = [*of_steps, *code_sections(walkthroughs)]
        self.catalogues: dict[str, dict[Key, SourceString]] = {}
        for section in found:
            listed = self.catalogues.setdefault(section.catalogue, {})
            for string in section.strings:
                listed.setdefault(string.message.key, string)
        # Catalogue by catalogue, with a whole walkthrough before anything for teachers.
        names = dict.fromkeys([lessons[0].title.catalogue, INTERFACE, *self.catalogues])
        order = {name: index for index, name in enumerate(names)}
        self.sections = sorted(found, key=lambda section: order[section.catalogue])
        self.glossaries: Mapping[str, Mapping[str, str]] = {
            section.catalogue: section.step.lesson.game.handbook.glossary
            for section in of_steps
            if section.step
        }
        self.shipped = shipped
        self.notes = Notes(found, self.glossaries, shipped)


@lru_cache(maxsize=8)
def with_lesson(strings: Strings, lesson: Lesson) -> Strings:
    """A copy that has a visitor's draft lesson too, before all else."""
    more, sections, name = copy(strings), _lesson_sections([lesson]), lesson.title.catalogue
    listed = {s.message.key: s for section in reversed(sections) for s in section.strings}
    in_order = (s.message.key for section in sections for s in section.strings)
    more.catalogues = {name: {key: listed[key] for key in in_order}, **strings.catalogues}
    more.sections = [*sections, *strings.sections]
    more.glossaries = {name: lesson.game.handbook.glossary, **strings.glossaries}
    more.notes = Notes(more.sections, more.glossaries, strings.shipped)
    return more


class BrokenSource(Exception):
    """A shipped lesson cannot be read, so its strings would seem to have gone."""

    def __init__(self, faults: list[Fault]) -> None:
        self.faults = faults


def find_strings(lesson_index: LessonIndex) -> Strings:
    """As the files are now. Raises `BrokenSource`."""
    if lesson_index.broken_shipped:
        raise BrokenSource(lesson_index.broken_shipped)
    # Ours stay even where the user's lesson replaces one, or their translations would go obsolete.
    # For the same reason, another package's catalogues are left alone while a lesson is broken.
    shipped = lesson_index.shipped.values()
    whole = tuple(lesson for lesson in shipped if lesson.game.id not in lesson_index.broken_outside)
    return _find(whole, tuple(lesson_index.own.values()), code_version())


@lru_cache(maxsize=2)
def _find(shipped: tuple[Lesson, ...], own: tuple[Lesson, ...], version: str) -> Strings:
    return Strings(shipped, own)


def _lesson_sections(lessons: Sequence[Lesson]) -> list[Section]:
    """Lessons may share a catalogue and a step's id. The later ones add their own to its id."""
    sections: dict[str, Section] = {}
    for lesson in lessons:
        for step in lesson.steps:
            for section in _step_sections(LessonStep(lesson, step)):
                id = f"{section.id}.{lesson.id}" if section.id in sections else section.id
                sections[id] = replace(section, id=id)
    return [*sections.values()]


def _step_sections(place: LessonStep) -> Iterator[Section]:
    """One for each catalogue that the step has texts in."""
    lesson, step = place
    meanings = {**lesson.game.handbook.facts, **step.meanings, "answer": "the right answer"}
    taught = quote(f"teach/{lesson.game.id}/{lesson.id}")
    own_page = Address(step.id).path(lesson)
    teachers_pages = {
        **dict.fromkeys(("note", "mistake"), f"{taught}/notes/{step.index + 1}/open"),
        **dict.fromkeys(("exercise", "solution"), f"{taught}/worksheet"),
        "prompt": f"{taught}/slides/{step.index + 1}/open",
        "rule": f"{taught}/plan",
    }
    by_catalogue: dict[str, dict[Key, SourceString]] = {}

    def add(text: Passage, role: Message, page: str, prefix: str = "") -> None:
        string = SourceString(
            text.catalogue,
            text,
            lesson.game.id,
            prefix + role.text,
            page,
            meanings,
            (),
            place,
            role,
        )
        by_catalogue.setdefault(text.catalogue, {})[text.key] = string

    if step.index == 0:
        path = quote(f"{lesson.game.id}/")
        add(lesson.title, Message("The lesson's title"), path)
        if lesson.summary:
            add(lesson.summary, Message("The lesson's summary"), path)
    for role, passage in step.passages:
        add(passage, ROLES[role], teachers_pages.get(role, own_page), f"{place.name}, ")
    heading = step.texts.get("title", step.id)
    title = Message("{number}. {title}", number=step.index + 1, title=heading)
    for catalogue, strings in by_catalogue.items():
        yield Section(f"{catalogue}.{step.id}", title, tuple(strings.values()))
