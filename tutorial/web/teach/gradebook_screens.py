"""The gradebook's pages."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from tutorial.classroom import mistakes
from tutorial.classroom.gradebook import Cell, ClassRule, Column, Gradebook, Showing
from tutorial.classroom.mistakes import Repeated
from tutorial.classroom.results import PASS_MARK
from tutorial.classroom.running import Label
from tutorial.classroom.tournament import Tally
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.store.classes import Class
from tutorial.store.pupils import Pupil
from tutorial.web.common.class_lesson import own_lesson
from tutorial.web.common.lessons import taught_at
from tutorial.web.common.phone_access import PhoneAccess, phone_access, qr_code
from tutorial.web.common.screen import Screen
from tutorial.web.context import context
from tutorial.web.teach.class_page_screen import pupil_url, results_url
from tutorial.web.teach.lesson_links import LessonLinks
from tutorial.web.teach.results_screen import mark_of

RULES_TO_TEACH = 3


class ToTeach(NamedTuple):
    rule: Message
    lacking: list[Label]
    asked: int
    lesson: Lesson  # Which teaches it,
    slide_url: str | None  # on this slide.


class Row(NamedTuple):
    label: Label
    url: str
    cells: list[Cell | None]
    games: Tally
    rules_known: int
    rules_met: int


class Card(NamedTuple):
    label: Label
    number: str
    qr: Markup | None


class RuleStory(NamedTuple):
    rule: Message
    showings: list[Showing]


@dataclass(frozen=True, kw_only=True)
class OfAClass(Screen):
    """For a template that extends `teach/class_frame.html`."""

    klass: Class
    class_url: str


@dataclass(frozen=True, kw_only=True)
class GradebookScreen(OfAClass):
    template = "teach/gradebook.html"
    to_teach: list[ToTeach]
    has_answers: bool
    columns: list[tuple[Column, str | None]]  # Each with the address of its results.
    rows: list[Row]
    has_games: bool
    pass_percent: int
    csv_url: str


@dataclass(frozen=True, kw_only=True)
class PupilRecordScreen(OfAClass):
    template = "teach/pupil_record.html"
    card: Card
    join_address: str
    work: list[tuple[Column, Cell | None]]
    games: Tally
    lacking: list[RuleStory]
    known: list[RuleStory]
    repeated: list[Repeated]
    gradebook_url: str
    new_card_url: str
    remove_url: str


@dataclass(frozen=True, kw_only=True)
class CardsScreen(OfAClass):
    template = "teach/cards.html"
    cards: list[Card]
    join_address: str
    access: PhoneAccess


def gradebook_screen(
    klass: Class, book: Gradebook, tallies: Mapping[int, Tally]
) -> GradebookScreen:
    links = context().links
    return GradebookScreen(
        klass=klass,
        class_url=links.page("class.page", code=klass.code),
        to_teach=list(map(_to_teach, book.to_teach()[:RULES_TO_TEACH])),
        has_answers=any(book.has_now.values()),
        columns=[(column, results_url(column.meeting, column.lesson)) for column in book.columns],
        rows=[
            Row(
                Label.of(pupil),
                pupil_url(pupil),
                [column.cell(pupil) for column in book.columns],
                tallies.get(pupil.id, Tally()),
                sum(book.has_now[pupil.id].values()),
                len(book.has_now[pupil.id]),
            )
            for pupil in book.pupils
        ],
        has_games=bool(tallies),
        pass_percent=round(PASS_MARK * 100),
        csv_url=links.page("gradebook.spreadsheet", code=klass.code),
    )


def pupil_screen(klass: Class, pupil: Pupil, book: Gradebook, games: Tally) -> PupilRecordScreen:
    here, code, access = context(), klass.code, phone_access()
    stories = [RuleStory(book.name_of(rule), each) for rule, each in book.showings(pupil).items()]
    which = {"code": code, "pupil_id": pupil.id, "mark": mark_of(pupil)}
    return PupilRecordScreen(
        klass=klass,
        class_url=here.links.page("class.page", code=code),
        card=_card(pupil, access),
        join_address=_join_address(access),
        work=[(column, column.cell(pupil)) for column in book.columns],
        games=games,
        lacking=[story for story in stories if not story.showings[-1].is_known],
        known=[story for story in stories if story.showings[-1].is_known],
        repeated=mistakes.repeated(here.database, book, pupil, lambda it: own_lesson(it, pupil)),
        gradebook_url=here.links.page("gradebook.page", code=code),
        new_card_url=here.links.page("gradebook.new_card", **which),
        remove_url=here.links.page("results.change_pupil", **which),
    )


def cards_screen(klass: Class, pupils: list[Pupil]) -> CardsScreen:
    access = phone_access()
    return CardsScreen(
        klass=klass,
        class_url=context().links.page("class.page", code=klass.code),
        cards=[_card(pupil, access) for pupil in pupils],
        join_address=_join_address(access),
        access=access,
    )


def _to_teach(shaky: ClassRule) -> ToTeach:
    lesson, step = taught_at(shaky.lesson, shaky.task)
    today = context().lesson_index.lessons.get((lesson.game.id, lesson.id))
    is_there = today is not None and today.source == lesson.source
    url = LessonLinks.of(lesson).slide(number=step.index + 1) if is_there else None
    return ToTeach(shaky.task.rule, list(map(Label.of, shaky.lacking)), shaky.asked, lesson, url)


def _card(pupil: Pupil, access: PhoneAccess) -> Card:
    path = context().links.page("cards.scanned", locale=None, code=pupil.code, card=pupil.card)
    return Card(
        Label.of(pupil), pupil.card, qr_code(access.origin + path) if access.origins else None
    )


def _join_address(access: PhoneAccess) -> str:
    return access.origin.removeprefix("http://") + context().links.page("join.arrive", locale=None)
