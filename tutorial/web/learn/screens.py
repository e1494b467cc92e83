"""A lone learner's page."""

from dataclasses import dataclass, replace

from tutorial.core.message import Fault, Message
from tutorial.lessons.address import Address
from tutorial.lessons.page import Page
from tutorial.lessons.page_builder import answered_page
from tutorial.lessons.progress import Trace, trace_of
from tutorial.store.feedback import COMMENT_LIMIT, RATINGS
from tutorial.web.common.board import lesson_board
from tutorial.web.common.lessons import fresh_start, is_translated
from tutorial.web.common.panel import (
    Controls,
    QuestionForm,
    StepScreen,
    TestResult,
    outcome_of,
    progress_bar,
)
from tutorial.web.common.screen import Frame, Link
from tutorial.web.common.table import TableScreen
from tutorial.web.context import context
from tutorial.web.learn.finish import Finish, with_ways_on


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
        """None but at the end of a lesson that is no test, drill or set of puzzles."""
        links, lesson = context().links, page.lesson
        if not (page.is_last and links.has_server) or lesson.is_test or lesson.seed:
            return None
        return RatingForm(links.lesson(lesson, page.here))


@dataclass(frozen=True, kw_only=True)
class LessonScreen(StepScreen):
    template = "learn/lesson.html"
    own_script: str
    level_urls: list[str]  # From level 1.
    trace: Trace
    tally: list[tuple[str, str | None]]  # Each task's outcome, as one has just been solved.
    finish: Finish | None
    faults: list[Fault]  # In an author's lesson that opens all the same.
    rating: RatingForm | None
    is_translated: bool
    translate_url: str | None


@dataclass(frozen=True, kw_only=True)
class LookupScreen(TableScreen):
    """The step that teaches a rule, opened from a lesson's result or from the path."""

    template = "learn/lookup.html"
    way_back: str
    is_from_path: bool


def lookup_screen(asked: Page, way_back: str, *, is_from_path: bool = False) -> LookupScreen:
    page = answered_page(asked.lesson, asked.step, Address(asked.step.id))
    board = lesson_board(page)
    return LookupScreen(
        game=page.lesson.game, page=page, board=board, way_back=way_back, is_from_path=is_from_path
    )


def lesson_screen(page: Page, rating: RatingForm | None) -> LessonScreen:
    here, lesson = context(), page.lesson
    links, is_own = here.links, (lesson.game.id, lesson.id) in here.lesson_index.own
    result = TestResult.on(page)
    return LessonScreen(
        frame=Frame.of_this_page(follows_files=is_own),
        game=lesson.game,
        page=page,
        board=lesson_board(page),
        is_awaiting=page.is_awaiting,
        progress=progress_bar(page),
        question=QuestionForm.in_the_address(page) if page.asking else None,
        result=result,
        controls=_controls(page, result),
        own_script="learn/rating.js" if links.has_server else "export/exported.js",
        level_urls=[fresh_start(lesson, level) for level in lesson.levels if links.has_other_pages],
        trace=trace_of(page),
        tally=_tally(page),
        finish=Finish.of(lesson) if page.is_last else None,
        faults=here.lesson_index.faults_beside(lesson) if is_own else [],
        rating=rating,
        is_translated=is_translated(lesson),
        translate_url=links.served("translate.choose", language=links.locale),
    )


def _controls(page: Page, result: TestResult | None) -> Controls:
    controls, lesson, game = Controls.within_the_lesson(page), page.lesson, page.lesson.game.id
    if not context().links.has_other_pages:
        return controls
    if page.is_last:
        return with_ways_on(controls, page, result)
    if page.address.is_alone:
        path = Link(Message("Back to your path"), context().links.page("site.path", game=game))
        onward = path if page.onward else None
        return replace(controls, back_url=None, next_url=None, next_lesson=onward)
    if not page.back and lesson.can_be_resumed:
        return replace(controls, resume_url=context().links.lesson(lesson))
    return controls


def _tally(page: Page) -> list[tuple[str, str | None]]:
    tasks = page.lesson.scored_tasks
    is_solved = page.onward and page.verdict and any(task.id == page.step.id for task in tasks)
    if not is_solved or page.address.is_alone:
        return []
    return [(task.id, outcome_of(page, task)) for task in tasks]
