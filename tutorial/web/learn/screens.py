"""A lone learner's page."""

from dataclasses import dataclass, replace
from functools import partial

from tutorial.core.message import Fault, Message
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Address, Page, answered_page
from tutorial.store.feedback import COMMENT_LIMIT, RATINGS
from tutorial.web.common.board import lesson_board
from tutorial.web.common.lessons import is_translated
from tutorial.web.common.panel import (
    Controls,
    QuestionForm,
    StepScreen,
    TestResult,
    progress_bar,
)
from tutorial.web.common.screen import Frame, Link
from tutorial.web.common.table import TableScreen
from tutorial.web.context import context


@dataclass(frozen=True)
class RatingForm:
    action: str
    is_sent: bool = False
    rating: int | None = None
    comment: str = ""
    problem: Message | None = None

    choices = RATINGS
    comment_limit = COMMENT_LIMIT

    @staticmethod
    def on(page: Page) -> "RatingForm | None":
        """None but at the end of a lesson that is neither a test nor a drill."""
        links, lesson = context().links, page.lesson
        if not (page.is_last and links.has_server and lesson.can_be_resumed):
            return None
        return RatingForm(links.lesson(lesson, page.step.id))


@dataclass(frozen=True, kw_only=True)
class LessonScreen(StepScreen):
    template = "learn/lesson.html"
    own_script: str
    results_to_keep: dict[str, bool] | None  # An exported test's, since no address carries them.
    faults: list[Fault]  # In an author's lesson that opens all the same.
    rating: RatingForm | None
    is_translated: bool
    translate_url: str | None


@dataclass(frozen=True, kw_only=True)
class LookupScreen(TableScreen):
    """The step that teaches a rule, opened from a test's result."""

    template = "learn/lookup.html"
    way_back: str


def lookup_screen(asked: Page, way_back: str) -> LookupScreen:
    page = answered_page(asked.lesson, asked.step, Address(asked.step.id))
    board = lesson_board(page)
    return LookupScreen(game=page.lesson.game, page=page, board=board, way_back=way_back)


def lesson_screen(page: Page, rating: RatingForm | None) -> LessonScreen:
    here, lesson = context(), page.lesson
    links, is_own = here.links, (lesson.game.id, lesson.id) in here.lesson_index.own
    return LessonScreen(
        frame=Frame.of_this_page(follows_files=is_own),
        game=lesson.game,
        page=page,
        board=lesson_board(page),
        is_awaiting=page.is_awaiting,
        progress=progress_bar(page),
        question=QuestionForm.in_the_address(page) if page.asking else None,
        result=TestResult.on(page),
        controls=_controls(page),
        own_script="learn/rating.js" if links.has_server else "export/exported.js",
        results_to_keep=page.here.results if lesson.is_scored and not links.has_server else None,
        faults=here.lesson_index.faults_beside(lesson) if is_own else [],
        rating=rating,
        is_translated=is_translated(lesson),
        translate_url=links.served("translate.choose", language=links.locale),
    )


def _controls(page: Page) -> Controls:
    controls, lesson = Controls.within_the_lesson(page), page.lesson
    if page.is_last:
        controls = replace(controls, next_lesson=_next_lesson(page))
    if not page.back and lesson.can_be_resumed:
        return replace(controls, resume_url=context().links.lesson(lesson))
    return _with_a_way_out(controls, lesson) if page.is_last else controls


def _with_a_way_out(controls: Controls, lesson: Lesson) -> Controls:
    links, game = context().links, lesson.game.id
    if lesson.can_be_played_on and (form := links.served("play.start", game=game)):
        return replace(controls, play_on_form=form)
    if lesson.is_scored and not lesson.seed:
        return replace(controls, retry_url=links.lesson(lesson))
    if lesson.seed and links.has_server:
        more = partial(links.page, "learn.step", game=game, lesson=lesson.id, seed=lesson.seed + 1)
        harder = lesson.level + 1 if lesson.level else None
        return replace(
            controls,
            more_url=more(level=lesson.level),
            harder_url=more(level=harder) if harder in lesson.levels else None,
        )
    return replace(controls, home_url=links.home())


def _next_lesson(last: Page) -> Link | None:
    """Where the lesson's last step leads, if that is there to be had."""
    links, game, named = context().links, last.lesson.game.id, last.lesson.script.next
    if named is None:
        return None
    if named.to == "play":
        url = links.served("play.choose", game=game)
    else:
        following = context().lesson_index.lessons.get((game, named.to))
        url = links.lesson(following) if following else None
    return Link(last.step.texts["next"], url) if url else None
