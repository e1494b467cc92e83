"""The projector's page, as it is with or without a class."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from markupsafe import Markup

from tutorial.classroom import votes
from tutorial.classroom.notes import TeachersNote, note_at
from tutorial.classroom.presenting import Panel, Presentation, Stage
from tutorial.classroom.results import RuleResult, rules_tested
from tutorial.classroom.slides import Slide, SlidePage
from tutorial.classroom.votes import Group
from tutorial.core.message import Message
from tutorial.web.common.board import lesson_board
from tutorial.web.common.screen import Link, Part, draw
from tutorial.web.common.table import TableScreen, table_scripts
from tutorial.web.context import context
from tutorial.web.teach.navigation import (
    NOTES,
    PRESENTER,
    ClickerControls,
    Control,
    Navigation,
    Show,
)

_SCRIPTS = ("teach/clicker.js", "teach/fullscreen.js", "teach/menu.js", "teach/hands.js")


class Overlay:
    """A sheet that lies over the table."""

    template: ClassVar[str]
    layout: ClassVar[str | None] = None  # Of the page, if the sheet needs its own.


@dataclass(frozen=True)
class NoteOverlay(Overlay):
    template = "teach/overlays/note.html"
    note: TeachersNote


@dataclass(frozen=True)
class RulesOverlay(Overlay):
    """At the end of a scored lesson: its rules, and how many followed each."""

    template = "teach/overlays/rules.html"
    results: Sequence[RuleResult]


@dataclass(frozen=True)
class GuessesOverlay(Overlay):
    template = "teach/overlays/guesses.html"
    groups: Sequence[Group]
    is_blank: bool = False  # An exported file cannot read its query, so a script fills it in.


@dataclass(frozen=True, kw_only=True)
class Chapters(Part):
    template = "teach/chapters.html"
    chapters: list[tuple[Message, Control]]


@dataclass(frozen=True)
class Menu:
    chapters: Markup
    notes_window_url: str
    notes_here_url: str  # Shows them, or hides them again.
    can_fill_screen: bool  # An export loads a new page for each slide, which would leave it.
    printouts: list[Link]  # Of a drill or puzzles, since each class has its own tasks.
    deal_url: str | None
    lessons_url: str


@dataclass(frozen=True, kw_only=True)
class PresenterScreen(TableScreen):
    template = "teach/presenter.html"
    page: SlidePage
    hooks: Mapping[str, object]
    layout: str
    menu: Menu
    panel: Panel
    has_phones: bool
    controls: ClickerControls
    overlay: Overlay | None


def presenter(
    navigation: Navigation, show: Show, overlay: Overlay | None = None
) -> PresenterScreen:
    """`overlay` takes the place of whatever would lie over the table."""
    now = navigation.presentation
    panel, overlay = now.panel, overlay or _overlay(now, show)
    return PresenterScreen(
        game=now.lesson.game,
        page=now.page,
        scripts=(*table_scripts(), *_SCRIPTS, *navigation.scripts),
        hooks=navigation.hooks(),
        layout=(overlay and overlay.layout) or panel.layout,
        menu=_menu(navigation, show),
        panel=panel,
        has_phones=now.has_phones,
        controls=navigation.controls(),
        board=lesson_board(now.page) if now.stage is Stage.LED else Markup(),
        overlay=overlay,
    )


def _menu(navigation: Navigation, show: Show) -> Menu:
    links = context().links
    return Menu(
        chapters=_chapters(navigation),
        notes_window_url=navigation.url(NOTES),
        notes_here_url=navigation.url(PRESENTER, None if show == "notes" else "notes"),
        can_fill_screen=links.has_server,
        printouts=navigation.printouts() if navigation.presentation.lesson.seed else [],
        deal_url=navigation.deal_url(),
        lessons_url=links.page("teach.home"),
    )


def _chapters(navigation: Navigation) -> Markup:
    """They are the same from slide to slide, so they are drawn once."""
    lesson = navigation.presentation.lesson
    jumps = [navigation.to(Slide.first(chapter.steps[0])) for chapter in lesson.chapters]
    titles = (chapter.title for chapter in lesson.chapters)
    model = Chapters(chapters=list(zip(titles, jumps, strict=True)))
    return context().cached(("chapters", lesson.version, repr(jumps)), lambda: Markup(draw(model)))


def _overlay(now: Presentation, show: Show) -> Overlay | None:
    step = now.slide.step
    if show == "notes":
        return NoteOverlay(note_at(now.lesson, step))
    if now.lists_rules:
        return RulesOverlay([RuleResult(rule) for rule, _ in rules_tested(now.lesson)])
    if step.question is None or now.slide.is_secret:
        return None
    if context().links.has_server:
        return GuessesOverlay(now.page.groups) if now.page.groups else None
    return GuessesOverlay(votes.before_counting(now.lesson, step), is_blank=True)
