"""Puts the strings in the order that a learner meets them, in stretches that can each be played."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from urllib.parse import quote

from tutorial.authoring.source_string import LessonStep, Section, SourceString
from tutorial.authoring.strings import Strings
from tutorial.core.message import Key, Message
from tutorial.i18n.packages import AUTHORING, INTERFACE, owners
from tutorial.lessons.address import Address
from tutorial.lessons.index import FIRST, LessonIndex
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.path import lessons_on, path_of


@dataclass(frozen=True, eq=False)
class Milestone:
    title: Message
    page: str | None  # Where it is played: an address, after the locale.
    sections: Sequence[Section]

    @property
    def strings(self) -> list[SourceString]:
        return [*{s.id: s for section in self.sections for s in section.strings}.values()]


def whole_lesson(strings: Strings, lesson: Lesson, said: Mapping[Key, Address]) -> Milestone:
    """All that the lesson's pages say, given the first page that says each string."""
    of_steps = [s for part in strings.sections if _is_of(part, lesson) for s in part.strings]
    own = {s.message.key: s for s in reversed(of_steps) if s.message.key in said}
    sections: dict[str | None, list[SourceString]] = {None: []}  # The names, and then by step.
    sections |= {step.id: [] for step in lesson.steps}
    for string in of_steps:
        if own.get(string.message.key) is string and string.step:
            sections[string.step.step.id].append(string)
    shared = _shared_strings(strings, lesson)
    # Names keep their own order: colours before the cards that are made of them.
    for key in (*(k for k in shared if shared[k].is_name), *said):
        if key in said and key not in own and (found := shared.pop(key, None)):
            place = LessonStep(lesson, lesson.by_id[said[key].step])
            placed = replace(found, page=said[key].path(lesson), step=place)
            sections[None if found.is_name else place.step.id].append(placed)
    titles: dict[str | None, Message] = {None: Message("Names and counts")}
    for step in lesson.steps:
        heading = step.texts.get("title", step.id)
        titles[step.id] = Message("{number}. {title}", number=step.index + 1, title=heading)
    whole = [
        Section(f"first.{id}" if id else "names", titles[id], tuple(listed), is_whole=True)
        for id, listed in sections.items()
        if listed
    ]
    return Milestone(lesson.title, _start(lesson), whole)


def draft_lesson(strings: Strings, lesson: Lesson) -> Milestone:
    sections = [section for section in strings.sections if _is_of(section, lesson)]
    return Milestone(lesson.title, _start(lesson), sections)


def by_catalogue(strings: Strings, index: LessonIndex) -> Iterator[Milestone]:
    """Every section once: game by game, and then what only teachers and authors read."""
    path = [it for game in index.games.values() for it in lessons_on(path_of(index, game))]
    places = {(lesson.game.id, lesson.id): place for place, lesson in enumerate(path)}

    def order(section: Section) -> int:
        if step := section.step:
            return places.get((step.lesson.game.id, step.lesson.id), 0)
        return -1 if section.strings[0].is_name else len(places)

    left: dict[str, list[Section]] = defaultdict(list)
    for section in strings.sections:
        left[section.catalogue].append(section)

    def take(title: Message, page: str | None, *names: str) -> Milestone:
        sections = (section for name in names for section in left.pop(name, ()))
        return Milestone(title, page, sorted(sections, key=order))

    for game in index.games.values():
        rules = Message("{game}: the whole first lesson", game=game.title)
        yield take(rules, f"{game.id}/{FIRST}/", game.id, INTERFACE)
        practice = Message("{game}: practice and real games", game=game.title)
        yield take(practice, f"{game.id}/", f"{game.id}-practice", "playing")
    for lesson in index.own.values():
        yield take(lesson.title, _start(lesson), lesson.title.catalogue)
    of_classes = [name for name in left if name != AUTHORING and name in owners()]
    yield take(Message("For teachers and classes"), "teach", *of_classes)
    yield take(Message("For translators and authors"), None, *left)


def _shared_strings(strings: Strings, lesson: Lesson) -> dict[Key, SourceString]:
    """Those that the lesson's pages can draw on, each from the catalogue that is needed first."""
    game, found = lesson.game.id, dict[Key, SourceString]()
    for name in (game, INTERFACE, *strings.catalogues):
        for key, string in strings.catalogues.get(name, {}).items():
            if string.game in (game, None):
                found.setdefault(key, string)
    return found


def _is_of(section: Section, lesson: Lesson) -> bool:
    return section.step is not None and section.step.lesson is lesson


def _start(lesson: Lesson) -> str:
    return quote(f"{lesson.game.id}/{lesson.id}/")
