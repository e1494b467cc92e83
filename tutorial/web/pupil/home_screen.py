"""A pupil's own page: their homework, their card, and the way to whatever the class is doing."""

from dataclasses import dataclass
from datetime import date

from tutorial.classroom import homework, tournament
from tutorial.classroom.gradebook import Cell, Column
from tutorial.classroom.names import pupil_name
from tutorial.core.message import Message
from tutorial.store import marks, meetings, rounds
from tutorial.store.classes import Class
from tutorial.store.database import now
from tutorial.store.meetings import Meeting
from tutorial.store.pupils import Pupil
from tutorial.web.common import polls
from tutorial.web.common.class_lesson import outline_of
from tutorial.web.common.screen import Screen
from tutorial.web.common.table import table_scripts
from tutorial.web.context import context


@dataclass(frozen=True)
class HomeworkLink:
    name: str  # The game's id and the lesson's.
    title: Message
    level: int | None
    due: date
    url: str
    cell: Cell | None = None

    @property
    def is_late(self) -> bool:
        """It was finished late, or would be."""
        if self.cell and self.cell.state != "begun":
            return self.cell.state == "late"
        return homework.is_late(self.due, now())


@dataclass(frozen=True)
class OwnTable:
    url: str
    is_over: bool


@dataclass(frozen=True, kw_only=True)
class PupilHomeScreen(Screen):
    template = "pupil/home.html"
    class_name: str
    code: str
    name: Message
    card: str
    to_do: list[HomeworkLink]
    done: list[HomeworkLink]
    is_at_games: bool
    table: OwnTable | None
    class_url: str
    is_meeting: bool
    poll_url: str | None
    scripts: tuple[str, ...]
    other_card_url: str
    leave_url: str


def home_screen(
    klass: Class, pupil: Pupil, table: OwnTable | None, *, follows: bool
) -> PupilHomeScreen:
    """With `follows`, it gives way to the lesson or a game as soon as the teacher begins one."""
    database, links, code = context().database, context().links, klass.code
    own = {mark.meeting: mark for mark in marks.marks_of(database, code, seat=pupil.id)}
    listed = []
    for meeting in meetings.meetings_of(database, code, only_homework=True):
        theirs = {pupil.id: own[meeting.number]} if meeting.number in own else {}
        cell = Column(meeting, outline_of(meeting), theirs).cell(pupil)
        listed += _links([meeting], cell)
    class_url = links.page("pupil.page", code=code)
    poll_url = f"{class_url}?since={polls.for_pupils(klass).since}" if follows else call_url(klass)
    return PupilHomeScreen(
        class_name=klass.name,
        code=code,
        name=pupil_name(pupil),
        card=pupil.card,
        to_do=[link for link in listed if not link.cell or link.cell.state == "begun"],
        done=[link for link in reversed(listed) if link.cell and link.cell.state != "begun"],
        is_at_games=klass.round is not None and klass.is_meeting,
        table=table,
        class_url=class_url,
        is_meeting=klass.is_meeting,
        poll_url=poll_url,
        scripts=(*table_scripts(), "common/follow.js") if poll_url else (),
        other_card_url=links.page("cards.use", code=code),
        leave_url=links.page("cards.leave", code=code),
    )


def call_url(klass: Class) -> str | None:
    """The poll of a page that does not follow the lesson, but gives way to a new game."""
    url = context().links.page("pupil.call", code=klass.code, since=klass.round or 0)
    return url if klass.is_meeting else None


def recent_homework(klass: Class) -> list[HomeworkLink]:
    """The same for every pupil."""
    oldest = now().date() - homework.LISTED_FOR
    everything = meetings.meetings_of(context().database, klass.code, only_homework=True)
    return _links([each for each in everything if each.due and each.due >= oldest])


def own_table(klass: Class, pupil: Pupil) -> OwnTable | None:
    """In the round of games that the class is at."""
    if klass.round is None or not klass.is_meeting:
        return None
    here = context()
    pairings = rounds.pairings_of(here.database, klass.code, klass.round)
    own = [pairing for pairing in pairings if pupil.id in (pairing.first, pairing.second)]
    for pairing, history in tournament.tables_of(here.database, here.games, own):
        if history:
            url = here.links.page("play.table", game=history.game.id, id=pairing.game_id)
            return OwnTable(url, history.is_over)
    return None


def _links(homework: list[Meeting], cell: Cell | None = None) -> list[HomeworkLink]:
    return [
        HomeworkLink(
            f"{each.game}/{each.lesson}",
            lesson.title,
            each.level,
            each.due,
            context().links.page("pupil.homework", code=each.code, meeting=each.number),
            cell,
        )
        for each in homework
        if each.due and (lesson := outline_of(each))
    ]
