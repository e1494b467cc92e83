"""A pupil's pages. Each is drawn with a gap for the name tag, so that many pupils can share it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from urllib.parse import quote

from flask import request
from markupsafe import Markup

from tutorial.classroom import alternatives, lines
from tutorial.classroom.names import pupil_name
from tutorial.classroom.slides import SlidePage
from tutorial.core.game import Spot
from tutorial.core.message import Message
from tutorial.i18n.translator import Translator
from tutorial.lessons.address import Address
from tutorial.lessons.attempt import RIGHT
from tutorial.lessons.page import Page
from tutorial.lessons.page_builder import answered_page
from tutorial.store.classes import Class
from tutorial.store.pupils import Pupil
from tutorial.web.common import polls
from tutorial.web.common.board import lesson_board
from tutorial.web.common.lessons import taught_at
from tutorial.web.common.panel import (
    Controls,
    QuestionForm,
    StepScreen,
    TestResult,
    progress_bar,
)
from tutorial.web.common.screen import Frame, Link, Part, draw
from tutorial.web.common.table import TableScreen
from tutorial.web.context import context
from tutorial.web.pupil.home_screen import HomeworkLink, call_url, recent_homework
from tutorial.web.pupil.links import ClassLinks

NAME_TAG, MENU = Markup("<!-- name tag -->"), Markup("<!-- menu -->")


@dataclass(frozen=True, kw_only=True)
class NameTag(Part):
    template = "pupil/name_tag.html"
    name: Message
    called: str  # The teacher calls it out in the class's language, which may not be the pupil's.
    class_locale: str


def name_tag(klass: Class, pupil: Pupil) -> str:
    name = pupil_name(pupil)

    def make() -> str:
        called = Translator(context().locales, klass.locale, klass.game).plain(name)
        return draw(NameTag(name=name, called=called, class_locale=klass.locale))

    return context().cached(("name tag", klass.locale, repr(name)), make, any_class=True)


@dataclass(frozen=True, kw_only=True)
class PupilMenu(Part):
    template = "pupil/menu.html"
    homework: list[HomeworkLink]
    own_page_url: str
    has_room: bool  # For a longer word. A pupil who goes alone has a progress bar beside it.


def with_name(html: str, klass: Class, pupil: Pupil, *, has_room: bool = True) -> str:
    """The menu comes with the tag, so that a page need not know its class."""

    def menu() -> str:
        url = context().links.page("pupil.me", code=klass.code)
        return draw(PupilMenu(homework=recent_homework(klass), own_page_url=url, has_room=has_room))

    kept = context().cached(("pupil's menu", klass.key_hash, klass.version, has_room), menu)
    return html.replace(NAME_TAG, name_tag(klass, pupil)).replace(MENU, kept)


@dataclass(frozen=True, kw_only=True)
class PupilScreen(TableScreen):
    """For a template that extends `pupil/frame.html`."""

    page: Page
    poll_url: str | None  # Homework has one only during a meeting.
    refreshes: bool = False  # By itself, where there is no script to poll.
    name_tag: Markup = NAME_TAG
    menu: Markup = MENU


@dataclass(frozen=True)
class Ballot:
    """The form around the board."""

    action: str
    presses: tuple[Spot, ...]  # Those already made.


@dataclass(frozen=True, kw_only=True)
class WaitingScreen(PupilScreen):
    template = "pupil/waiting.html"


def waiting_screen(klass: Class, first: Page) -> WaitingScreen:
    game = first.lesson.game
    return WaitingScreen(game=game, page=first, poll_url=_poll_url(klass), refreshes=True)


@dataclass(frozen=True, kw_only=True)
class FollowingScreen(PupilScreen):
    template = "pupil/following.html"
    is_explained: bool
    instruction: Sequence[Message]
    note: Sequence[Message]  # On what became of the pupil's answer.
    chosen: Sequence[Message]  # Its moves, which are quoted: each is worded as an order.
    restart_url: str | None  # Takes back the moves of a line.
    question: QuestionForm | None
    ballot: Ballot
    result: TestResult | None


def following_screen(klass: Class, page: SlidePage, note: Message | None) -> FollowingScreen:
    lesson, links = page.lesson, context().links
    has_room = lesson.is_test or not page.verdict
    is_under_way = page.position and page.position.line
    return FollowingScreen(
        game=lesson.game,
        page=page,
        board=lesson_board(page),
        poll_url=_poll_url(klass),
        # A refresh would wipe an answer that is being made.
        refreshes=not page.is_secret or page.has_voted,
        is_explained=page.is_secret or (has_room and not page.step.decision),
        instruction=_instruction(page),
        note=[*filter(None, [note]), *_until_it_is_sent(page)],
        chosen=page.line,
        restart_url=links.lesson(lesson, page.step.id) if is_under_way else None,
        question=QuestionForm.posted(page) if page.asking else None,
        ballot=Ballot(links.form_of(lesson, page.step), page.address.presses),
        result=TestResult.on(page),
    )


def note_on_the_vote(page: SlidePage, *, is_late: bool, has_changed: bool) -> Message | None:
    if is_late:
        return Message("The class had moved on, so that answer was not counted.")
    if page.position and page.position.line and not page.solution:
        return page.lesson.game.sparring.prompt(page.view, page.held)
    if not page.has_voted:
        return None
    if page.line:
        return Message("Your answer is in. To change it, make other moves. You chose:")
    if page.step.question:
        return Message(
            "Your answer is {answer}. You can change it until the teacher shows the answer.",
            answer=int(page.address.answer or 0),
        )
    if has_changed:
        return Message("You have changed your answer. The new one is outlined on the table.")
    if page.solution:
        return None
    return Message(
        "Your answer is in, and is outlined on the table. Wait for the teacher, or make another"
        " move to change it."
    )


def _until_it_is_sent(page: SlidePage) -> Iterator[Message]:
    if page.position and page.position.line:
        yield Message("Your answer is not sent until your last move.")
    if page.keeps_vote:
        yield Message("Your earlier answer still counts.")


def _instruction(page: SlidePage) -> Sequence[Message]:
    step = page.step
    if step.decision and not page.is_secret:
        if page.verdict and page.verdict.kind == RIGHT:
            return []
        first, *others = alternatives.right(step.decision)
        moves = lines.in_words(step.decision, first)
        return [Message("One of the right answers:"), *moves] if others else moves
    if page.instruction:
        return [page.instruction]
    if step.question or not page.is_secret:
        return []
    if page.held and not page.has_voted:
        return [Message("Now choose where it goes.")]
    return [Message("What is your move? Make it on the table.")]


@dataclass(frozen=True, kw_only=True)
class OwnPaceScreen(PupilScreen, StepScreen):
    template = "pupil/own_pace.html"
    ballot: Ballot


def own_pace_screen(klass: Class, page: Page, *, is_passed: bool) -> OwnPaceScreen:
    """A pupil neither resumes nor leaves: the class keeps their place."""
    links, lesson = context().links, page.lesson
    form = links.form_of(lesson, page.step)
    so_far = page.position.presses if page.position else ()
    controls = replace(
        Controls.within_the_lesson(page),
        reveal_url=None,
        reveal_form=form + "".join(f"&press={quote(spot)}" for spot in so_far)
        if page.reveal
        else None,
        past_task_url=links.lesson(lesson, lesson.steps[page.step.index + 1].id)
        if is_passed
        else None,
        next_lesson=_way_home() if page.is_last and _class_links().is_homework else None,
    )
    return OwnPaceScreen(
        game=lesson.game,
        page=page,
        board=lesson_board(page),
        is_awaiting=page.is_awaiting,
        poll_url=_poll_url(klass),
        progress=progress_bar(page),
        question=QuestionForm.posted(page) if page.asking else None,
        result=TestResult.on(page),
        controls=controls,
        ballot=Ballot(form, (*so_far, *page.held)),
    )


def _way_home() -> Link:
    return Link(Message("Your page"), _class_links().own_page())


@dataclass(frozen=True, kw_only=True)
class LookupScreen(PupilScreen):
    template = "pupil/lookup.html"
    way_back: str


def lookup_screen(klass: Class, result: Page) -> LookupScreen | None:
    """A rule to go over, if one is asked for from a test's last page."""
    task = result.lesson.by_id.get(request.args.get("over", ""))
    if not (task and result.is_last):
        return None
    lesson, step = taught_at(result.lesson, task)
    page = answered_page(lesson, step, Address(step.id))
    way_back = context().links.lesson(result.lesson, result.step.id)
    return LookupScreen(
        frame=replace(Frame.of_this_page(), home_url=way_back),
        game=lesson.game,
        page=page,
        board=lesson_board(page),
        poll_url=_poll_url(klass),
        way_back=way_back,
    )


def _poll_url(klass: Class) -> str | None:
    if _class_links().is_homework:
        return call_url(klass)
    return f"{context().links.home()}?since={polls.for_pupils(klass).since}"


def _class_links() -> ClassLinks:
    links = context().links
    assert isinstance(links, ClassLinks)
    return links
