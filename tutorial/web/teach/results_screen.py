"""A meeting's results, with the class's list of pupils."""

from dataclasses import dataclass

from tutorial.changes import digest
from tutorial.classroom import results
from tutorial.classroom.names import pupil_name
from tutorial.classroom.results import Summary
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.store.classes import Class
from tutorial.store.pupils import Pupil
from tutorial.store.register import read_register
from tutorial.web.common.screen import Screen
from tutorial.web.context import context
from tutorial.web.teach.navigation import PRESENTER


@dataclass(frozen=True)
class PupilRow:
    name: Message
    number: int | None
    shares_number: bool
    url: str  # Changes the number, or removes the pupil.


@dataclass(frozen=True, kw_only=True)
class ResultsScreen(Screen):
    template = "teach/results.html"
    code: str
    lesson: Lesson
    summary: Summary
    pass_percent: int
    pupils: list[PupilRow]
    asks_number: bool
    has_shared_numbers: bool
    is_list_open: bool
    problem: Message | None  # With a number that the teacher typed.
    presenter_url: str | None
    class_url: str
    csv_url: str


def mark_of(pupil: Pupil) -> str:
    """Tells a pupil from a newcomer who gets the same id once that pupil is removed."""
    return digest(pupil.key_hash)


def results_screen(
    klass: Class, meeting: int, lesson: Lesson, *, opens_list: bool, problem: Message | None = None
) -> ResultsScreen:
    links, code, is_latest = context().links, klass.code, meeting == klass.meeting
    register = read_register(context().database, code, meeting)
    shared = register.shared_numbers
    return ResultsScreen(
        code=code,
        lesson=lesson,
        summary=results.summary(lesson, register),
        pass_percent=round(results.PASS_MARK * 100),
        pupils=[
            PupilRow(
                pupil_name(pupil),
                pupil.number,
                shares_number=pupil.number in shared,
                url=links.page(
                    "results.change_pupil", code=code, pupil_id=pupil.id, mark=mark_of(pupil)
                ),
            )
            for pupil in sorted(register.pupils, key=lambda pupil: pupil.number or 0)
        ],
        asks_number=klass.asks_number,
        has_shared_numbers=bool(shared),
        is_list_open=opens_list or bool(shared),
        problem=problem,
        presenter_url=links.page("present.window", code=code, window=PRESENTER)
        if is_latest
        else None,
        class_url=links.page("class.page", code=code),
        csv_url=links.page("results.spreadsheet", code=code, meeting=meeting),
    )
