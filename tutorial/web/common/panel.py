"""The parts of the explanation panel that a lone learner and a pupil both have."""

from dataclasses import dataclass, field

from markupsafe import Markup

from tutorial.core.message import Message
from tutorial.lessons.answers import LENGTH_LIMIT
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import Page
from tutorial.web.common.lessons import taught_at
from tutorial.web.common.screen import Link, Part, draw
from tutorial.web.common.table import TableScreen
from tutorial.web.context import context


@dataclass(frozen=True)
class ChapterLink:
    title: Message
    url: str
    is_current: bool
    reached: int  # How many of its steps.
    length: int


@dataclass(frozen=True, kw_only=True)
class ProgressBar(Part):
    template = "common/progress.html"
    chapters: list[ChapterLink]


def progress_bar(page: Page) -> Markup:
    """All pages of a step share it, but for the results that a test's links carry."""
    key = "progress", page.lesson.version, page.at(page.step.id)
    return context().cached(key, lambda: Markup(draw(ProgressBar(chapters=_chapter_links(page)))))


def _chapter_links(page: Page) -> list[ChapterLink]:
    links, current = context().links, page.chapter
    return [
        ChapterLink(
            chapter.title,
            links.lesson(page.lesson, page.at(chapter.steps[0].id)),
            chapter is current,
            chapter.reached(page.step),
            len(chapter.steps),
        )
        for chapter in page.lesson.chapters
    ]


@dataclass(frozen=True)
class QuestionForm:
    action: str
    method: str
    typed: str = ""
    hidden_fields: list[tuple[str, object]] = field(default_factory=list)
    replies: dict[str, str] | None = None  # With no server, a script picks the reply's page.

    @staticmethod
    def posted(page: Page) -> "QuestionForm":
        """For a class, which records the answer."""
        return QuestionForm(context().links.form_of(page.lesson, page.step), "post", _typed(page))

    @staticmethod
    def in_the_address(page: Page) -> "QuestionForm":
        links, lesson = context().links, page.lesson
        if replies := links.replies(page):
            return QuestionForm(links.lesson(lesson, page.answered("?")), "get", replies=replies)
        action = links.form_of(lesson, page.step)
        return QuestionForm(action, "get", _typed(page), page.here.fields(lesson))


def _typed(page: Page) -> str:
    return (page.address.answer or "")[:LENGTH_LIMIT]


@dataclass(frozen=True)
class TestedRule:
    task: str
    name: Message
    url: str
    outcome: str | None  # known, missed or skipped. In an export, a script finds it.


@dataclass(frozen=True)
class TestResult:
    rules: list[TestedRule]
    known: int | None  # How many, unless that is left to the script.
    score: Message
    has_one_rule: bool  # As in a drill, whose tasks then go by their numbers.

    @staticmethod
    def on(page: Page) -> "TestResult | None":
        """None but on a scored lesson's last page."""
        lesson, links = page.lesson, context().links
        if not (page.is_last and lesson.is_scored):
            return None
        rules = [
            TestedRule(
                task.id,
                _numbered(lesson, number) if lesson.seed else task.rule,
                links.rule_to_go_over(page, task, taught_at(lesson, task)),
                outcome_of(page, task),
            )
            for number, task in enumerate(lesson.scored_tasks, 1)
        ]
        if not lesson.seed:
            rules.sort(key=lambda rule: rule.outcome != "missed")  # A phone shows only the first.
        known = sum(rule.outcome == "known" for rule in rules)
        score = _score(lesson, known)
        return TestResult(rules, known if links.has_server else None, score, bool(lesson.seed))


def outcome_of(page: Page, task: Step) -> str | None:
    """None in an export, whose addresses carry no results."""
    outcomes = {True: "known", False: "missed", None: "skipped"}
    return outcomes[page.here.results.get(task.id)] if context().links.has_server else None


def _numbered(lesson: Lesson, number: int) -> Message:
    if lesson.script.puzzles:
        return Message("Puzzle {number}", number=number)
    return Message("Task {number}", number=number)


def _score(lesson: Lesson, known: int) -> Message:
    counts = {"done": known, "count": len(lesson.scored_tasks)}
    if lesson.is_test and not (lesson.seed or lesson.script.puzzles):
        return Message("Rules that you know: **{done}** of {count}", **counts)
    if context().links.is_in_class:  # Where a vote can be changed.
        return Message("Tasks that count as right: **{done}** of {count}", **counts)
    if lesson.script.puzzles:
        return Message("Puzzles solved at the first try: **{done}** of {count}", **counts)
    if all(task.decision for task in lesson.scored_tasks):
        return Message("Decisions right at the first try: **{done}** of {count}", **counts)
    return Message("Right at the first try: **{done}** of {count}", **counts)


@dataclass(frozen=True, kw_only=True)
class Controls:
    """The panel's last row. A control is there if it has an address."""

    back_url: str | None = None
    next_url: str | None = None
    skip: Link | None = None
    reveal_url: str | None = None
    # In a class:
    reveal_form: str | None = None  # Asking for the answer is recorded.
    past_task_url: str | None = None  # On from a task that has been solved before.
    # For a lone learner, on the first page and the last:
    resume_url: str | None = None
    play_on_form: str | None = None
    next_lesson: Link | None = None
    other_way_on: Link | None = None

    @staticmethod
    def within_the_lesson(page: Page) -> "Controls":
        link, lesson, step = context().links.lesson, page.lesson, page.step
        back, onward, reveal = page.back, page.onward, page.reveal
        return Controls(
            back_url=link(lesson, back) if back else None,
            next_url=link(lesson, onward) if onward else None,
            reveal_url=link(lesson, reveal) if reveal else None,
            skip=Link(step.texts["skip"], link(lesson, page.at(step.skip_to)))
            if step.skip_to
            else None,
        )


@dataclass(frozen=True, kw_only=True)
class StepScreen(TableScreen):
    """A step that its reader goes through alone, for a template that has `common/panel.html`."""

    page: Page
    progress: Markup
    question: QuestionForm | None
    result: TestResult | None
    controls: Controls
