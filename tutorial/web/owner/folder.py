"""The section on the data folder, and on the lessons and languages that its owner has added."""

from dataclasses import dataclass
from pathlib import Path

from tutorial.core.message import Fault
from tutorial.i18n.language import Language
from tutorial.lessons.lesson import Lesson
from tutorial.web.common.ownership import ownership, seems_to_be_at_this_computer
from tutorial.web.context import context

FAULTS_SHOWN = 20


@dataclass(frozen=True)
class Folder:
    path: Path
    open_url: str | None
    lessons_path: Path
    lessons: list[tuple[Lesson, str]]  # Each with its address.
    lesson_faults: list[Fault]
    languages_path: Path
    languages: list[tuple[Language, str]]
    language_faults: list[Fault]
    more_language_faults: int
    translate_url: str
    studio_url: str


def folder_section() -> Folder:
    settings, links = context().settings, context().links
    content = context().watcher.content()  # After a look at every language.
    index, locales = content.lesson_index, content.locales
    own = (locales.menu[code] for code in locales.folders[0].files)
    faults = locales.faults
    can_open = ownership().open_folder and seems_to_be_at_this_computer()
    return Folder(
        path=settings.data_folder.resolve(),
        open_url=links.page("owner.open_folder") if can_open else None,
        lessons_path=settings.own_lessons.resolve(),
        lessons=[(lesson, links.lesson(lesson)) for lesson in index.own.values()],
        lesson_faults=index.faults,
        languages_path=settings.own_locales,
        languages=[(each, links.page("site.home", locale=each.code)) for each in own],
        language_faults=[*map(locales.shortened, faults[:FAULTS_SHOWN])],
        more_language_faults=len(faults[FAULTS_SHOWN:]),
        translate_url=links.page("translate.choose"),
        studio_url=links.page("studio.page"),
    )
