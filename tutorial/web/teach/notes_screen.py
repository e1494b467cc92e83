"""The teacher's second window, as it is with or without a class."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutorial.classroom.notes import TeachersNote, note_at
from tutorial.core.message import Message
from tutorial.web.common.screen import Link, Screen
from tutorial.web.context import context
from tutorial.web.teach.navigation import ClickerControls, Navigation

_SWAPPING = ("vendor/htmx.min.js", "common/swaps.js")
_SCRIPTS = ("teach/clicker.js", "teach/clock.js")


@dataclass(frozen=True, kw_only=True)
class NotesScreen(Screen):
    template = "teach/notes.html"
    scripts: tuple[str, ...]
    hooks: Mapping[str, object]
    place: Message
    title: Message
    controls: ClickerControls
    note: TeachersNote
    printouts: list[Link]


def notes(navigation: Navigation) -> NotesScreen:
    now = navigation.presentation
    step, chapter = now.slide.step, now.page.chapter
    return NotesScreen(
        scripts=(
            *(_SWAPPING if context().links.has_server else ()),
            *_SCRIPTS,
            *navigation.scripts,
        ),
        hooks=navigation.hooks(),
        place=Message(
            "{chapter} · step {number} of {count}",
            chapter=chapter.title,
            number=now.slide.number,
            count=len(now.lesson.steps),
        ),
        title=step.texts.get("title", chapter.title),
        controls=navigation.controls(),
        note=note_at(now.lesson, step),
        printouts=navigation.printouts(),
    )
