"""An export's front page, a package's, and those that a teacher sees while a ZIP is made."""

from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from markupsafe import Markup

from tutorial.core.message import Message
from tutorial.i18n.language import Language
from tutorial.i18n.translator import Translator
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.progress import required_steps
from tutorial.web.common.screen import Screen
from tutorial.web.context import context


class Entrance(NamedTuple):
    language: Language
    url: str
    slogan: Markup


@dataclass(frozen=True, kw_only=True)
class IndexScreen(Screen):
    """`index.html` cannot know its reader, so it speaks every language at once."""

    template = "export/index.html"
    entrances: list[Entrance]

    @staticmethod
    def of_this_export() -> "IndexScreen":
        locales, slogan = context().locales, Message("Learn a board game by playing it")
        entrances = [
            Entrance(
                language,
                context().links.page("site.home", locale=code),
                Translator(locales, code).html(slogan),
            )
            for code, language in locales.menu.items()
        ]
        return IndexScreen(entrances=entrances)


class LaunchedStep(TypedDict):
    id: str
    url: str
    is_required: bool
    is_scored: bool


@dataclass(frozen=True, kw_only=True)
class LauncherScreen(Screen):
    template = "export/launcher.html"
    title: str
    version: str  # Progress that was saved under another does not fit these pages.
    steps: list[LaunchedStep]

    @staticmethod
    def of(lesson: Lesson, title: str, version: str) -> "LauncherScreen":
        scored = {task.id for task in lesson.scored_tasks}
        required = scored | {step.id for step in required_steps(lesson)}
        steps = [
            LaunchedStep(
                id=step,
                url=context().links.lesson(lesson, step),
                is_required=step in required,
                is_scored=step in scored,
            )
            for step in lesson.by_id
        ]
        return LauncherScreen(title=title, version=version, steps=steps)


@dataclass(frozen=True, kw_only=True)
class ProgressScreen(Screen):
    template = "export/progress.html"
    contents: Message
    percent: int | None  # None while it waits for another ZIP.
    again_url: str


@dataclass(frozen=True, kw_only=True)
class ReadyScreen(Screen):
    template = "export/ready.html"
    contents: Message
    is_package: bool
    zip_url: str
    teach_url: str
