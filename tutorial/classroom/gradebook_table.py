"""A gradebook as the rows of a spreadsheet."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache

from tutorial.classroom.gradebook import Cell, Column, Gradebook
from tutorial.classroom.names import pupil_name
from tutorial.classroom.results_table import Cells
from tutorial.classroom.tournament import Tally
from tutorial.core.message import Message

_STATES = {"": Message("done"), "late": Message("done late"), "begun": Message("not finished")}


def rows(
    book: Gradebook, tallies: Mapping[int, Tally], say: Callable[[Message], str]
) -> Iterator[Cells]:
    """A score is a bare number, with its total in the heading: Excel reads 6/8 as a date."""
    headings = (
        Message("Pupil"),
        Message("Number in the register"),
        *(heading for column in book.columns for heading in _headings(column)),
        Message("Games won"),
        Message("Games tied"),
        Message("Games lost"),
        Message("Rules known"),
        Message("Rules to go over"),
    )
    yield tuple(map(say, headings))
    states = {state: say(words) for state, words in _STATES.items()}
    not_begun, name_of = say(Message("not begun")), cache(lambda rule: say(book.name_of(rule)))

    def cells(column: Column, cell: Cell | None) -> Cells:
        score = cell.right if cell else ""
        return (
            (score, states[cell.state] if cell else not_begun) if column.meeting.due else (score,)
        )

    for pupil in book.pupils:
        has = book.has_now[pupil.id]
        yield (
            say(pupil_name(pupil)),
            pupil.number or "",
            *(each for column in book.columns for each in cells(column, column.cell(pupil))),
            *tallies.get(pupil.id, Tally()),
            sum(has.values()),
            " | ".join(name_of(rule) for rule, is_known in has.items() if not is_known),
        )


def _headings(column: Column) -> list[Message]:
    meeting, due = column.meeting, column.meeting.due
    title: Message | str = column.lesson.title if column.lesson else meeting.lesson
    if meeting.level:
        title = Message("{title}, level {number}", title=title, number=meeting.level)
    if due is None:
        day = meeting.created.date().isoformat()
        return [
            Message("{date} {title} (out of {count})", date=day, title=title, count=column.tasks)
        ]
    values = {"date": due.isoformat(), "title": title}
    return [
        Message("Homework for {date}: {title} (out of {count})", **values, count=column.tasks),
        Message("Homework for {date}: {title} (was it done?)", **values),
    ]
