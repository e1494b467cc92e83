"""The teacher's first page: their classes, and all that each lesson offers."""

from dataclasses import dataclass
from datetime import datetime

from tutorial.classroom.plan import Plan
from tutorial.classroom.slides import OPEN
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.store.classes import LIFETIME, Class
from tutorial.web.common.screen import Link, Screen
from tutorial.web.context import context
from tutorial.web.teach import paper_screens
from tutorial.web.teach.navigation import PRESENTER
from tutorial.web.teach.phone_access import PhoneAccess, phone_access
from tutorial.web.teach.teacher_key import classes_taught


@dataclass(frozen=True)
class ClassEntry:
    code: str
    created: datetime
    presenter_url: str
    results_url: str


@dataclass(frozen=True)
class LessonEntry:
    lesson: Lesson
    plan: Plan
    slides_url: str
    printouts: list[Link]


@dataclass(frozen=True)
class Serving:
    """What only a server can offer."""

    start_url: str
    access: PhoneAccess
    days_kept: int
    downloads: list[Link]


@dataclass(frozen=True, kw_only=True)
class TeachersHomeScreen(Screen):
    template = "teach/home.html"
    classes: list[ClassEntry]
    lessons: list[LessonEntry]
    serving: Serving | None


def teachers_home() -> TeachersHomeScreen:
    here = context()
    return TeachersHomeScreen(
        classes=list(map(_class_entry, classes_taught())),
        lessons=list(map(_lesson_entry, here.lesson_index.lessons.values())),
        serving=_serving() if here.links.has_server else None,
    )


def _class_entry(klass: Class) -> ClassEntry:
    links = context().links
    return ClassEntry(
        klass.code,
        klass.created,
        presenter_url=links.page("present.window", code=klass.code, window=PRESENTER),
        results_url=links.page("results.summary", code=klass.code),
    )


def _lesson_entry(lesson: Lesson) -> LessonEntry:
    links, which = context().links, {"game": lesson.game.id, "lesson": lesson.id}
    plan, printouts = paper_screens.plan_for(lesson), {"plan": Message("Lesson plan")}
    if plan.worksheet:
        printouts["worksheet"] = Message("Worksheet and key")
    if lesson.opening and paper_screens.draws_on_paper(lesson.game):
        printouts["setup"] = Message("Setting up a real game")
    return LessonEntry(
        lesson,
        plan,
        links.page("teach.without_a_class", window="slides", number=1, phase=OPEN, **which),
        [
            Link(text, links.page("teach.on_paper", sheet=sheet, **which))
            for sheet, text in printouts.items()
        ],
    )


def _serving() -> Serving:
    links = context().links
    downloads = [
        Link(game.title, links.page("export.progress", game=game.id))
        for game in context().games.values()
    ]
    downloads.append(Link(Message("All games, in all languages"), links.page("export.progress")))
    return Serving(links.page("present.start"), phone_access(), LIFETIME.days, downloads)
