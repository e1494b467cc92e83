"""A class's own page."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from tutorial.authoring.lesson_drafts import name_of
from tutorial.classroom import homework, tournament
from tutorial.classroom.course import Next, what_is_next
from tutorial.classroom.running import Label
from tutorial.core.game import AnyGame
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.path import lessons_on, path_of
from tutorial.store import marks, meetings, pupils
from tutorial.store.classes import NAME_LIMIT, Class
from tutorial.store.database import now
from tutorial.store.drafts import Draft
from tutorial.store.meetings import Meeting
from tutorial.store.pupils import Pupil
from tutorial.web.common.class_lesson import has_changed, outline_of
from tutorial.web.common.drafts import usable_drafts
from tutorial.web.common.phone_access import PhoneAccess, phone_access
from tutorial.web.common.screen import Screen
from tutorial.web.context import context
from tutorial.web.teach.navigation import PRESENTER
from tutorial.web.teach.results_screen import mark_of
from tutorial.web.teach.teacher_key import key_for


class Held(NamedTuple):
    """A meeting, or a piece of homework."""

    meeting: Meeting
    title: Message | str
    results_url: str | None  # Homework with other numbers for each pupil is only in the gradebook.
    finished: int = 0
    withdraw_url: str | None = None
    is_outdated: bool = False  # Homework that is still due, whose lesson has changed since.


class Listed(NamedTuple):
    id: int
    label: Label
    is_present: bool
    url: str


@dataclass(frozen=True)
class PairingForm:
    url: str
    after: int | None  # The round that the class is at, so that a double click pairs them once.
    games: list[AnyGame]
    game: str
    minutes: int
    most_minutes: int
    pupils: list[Listed]

    @staticmethod
    def of(klass: Class, game: str, minutes: int = tournament.USUAL_MINUTES) -> "PairingForm":
        here = context()
        return PairingForm(
            here.links.page("rounds.pair_up", code=klass.code),
            klass.round,
            here.cached(
                "for two", lambda: list(filter(tournament.is_for_two, here.games.values()))
            ),
            game,
            minutes,
            tournament.MINUTES[-1],
            _listed(klass, pupils.pupils_of(here.database, klass.code)),
        )


@dataclass(frozen=True, kw_only=True)
class ClassPageScreen(Screen):
    template = "teach/class_page.html"
    klass: Class
    name_limit: int
    join_address: str
    held: list[Held]  # The latest first, like the homework.
    homework: list[Held]
    lessons: list[tuple[AnyGame, list[Lesson]]]
    drafts: dict[str, Message | str]  # The titles of this browser's, by their value in the form.
    levels: range
    next: Next
    due: date
    pairing: PairingForm
    secret_link: str
    access: PhoneAccess
    urls: dict[str, str]


def class_page_screen(klass: Class) -> ClassPageScreen:
    here, code = context(), klass.code
    links, access = here.links, phone_access()
    everything = meetings.meetings_of(here.database, code)[::-1]
    lessons = [(game, lessons_on(path_of(here.lesson_index, game))) for game in here.games.values()]
    game = here.games.get(klass.game) or next(iter(here.games.values()))
    endpoints = {
        "rename": "class.rename",
        "start": "class.start_lesson",
        "end": "class.end_meeting",
        "homework": "class.set_homework",
        "games": "rounds.page",
        "gradebook": "gradebook.page",
        "csv": "gradebook.spreadsheet",
        "cards": "gradebook.cards",
        "delete": "results.delete",
    }
    return ClassPageScreen(
        klass=klass,
        name_limit=NAME_LIMIT,
        join_address=access.origin.removeprefix("http://") + links.page("join.arrive", locale=None),
        held=[_held(each) for each in everything if not each.due],
        homework=[_held(each) for each in everything if each.due],
        lessons=lessons,
        drafts={f"{it.game}/{name_of(it.id)}": _title(it) for it in usable_drafts()},
        levels=max(
            (lesson.levels for _, its in lessons for lesson in its), key=len, default=range(0)
        ),
        next=what_is_next(here.lesson_index, game, everything),
        due=now().date() + homework.USUAL_TIME,
        pairing=PairingForm.of(klass, klass.game),
        secret_link=access.origin + links.page("present.secret_link", key=key_for(code)),
        access=access,
        urls={name: links.page(endpoint, code=code) for name, endpoint in endpoints.items()}
        | {"presenter": links.page("present.window", code=code, window=PRESENTER, resume=1)}
        | {"course": links.page("teach.home")},
    )


def pupil_url(pupil: Pupil) -> str:
    links = context().links
    return links.page("gradebook.pupil", code=pupil.code, pupil_id=pupil.id, mark=mark_of(pupil))


def results_url(meeting: Meeting, lesson: Lesson | None) -> str | None:
    if lesson is None or (meeting.due and lesson.seed):
        return None
    return context().links.page("results.summary", code=meeting.code, meeting=meeting.number)


def _listed(klass: Class, everybody: list[Pupil]) -> list[Listed]:
    here = {pupil.id for pupil in tournament.present(klass, everybody)}
    return [Listed(p.id, Label.of(p), p.id in here, pupil_url(p)) for p in everybody]


def _title(draft: Draft) -> Message | str:
    """A closed menu shows no heading to tell a draft from its published version."""
    return draft.title if draft.published is None else Message("{title} (draft)", title=draft.title)


def _held(meeting: Meeting) -> Held:
    here, lesson, which = context(), outline_of(meeting), meeting.number
    held = Held(meeting, lesson.title if lesson else meeting.lesson, results_url(meeting, lesson))
    if not meeting.due:
        return held
    made = marks.marks_of(here.database, meeting.code, meeting=which)
    withdraw_url = here.links.page("class.withdraw", code=meeting.code, meeting=which)
    return held._replace(
        finished=sum(bool(m.finished) for m in made),
        withdraw_url=withdraw_url,
        is_outdated=not homework.is_late(meeting.due, now()) and has_changed(meeting),
    )
