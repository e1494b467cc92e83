"""The teacher's first page: their classes, each game's course, and all that each lesson offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import cycle

from tutorial.classroom.course import LessonAtLevel, PlannedMeeting, PlannedPart, course_of
from tutorial.classroom.plan import minutes_for
from tutorial.classroom.worksheet import exercises
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.path import Leg, lessons_on, path_of
from tutorial.store.classes import LIFETIME, Class
from tutorial.web.common.lessons import fresh_start
from tutorial.web.common.ownership import is_owner
from tutorial.web.common.phone_access import PhoneAccess, phone_access
from tutorial.web.common.screen import Link, Screen
from tutorial.web.common.seeds import fresh_seed
from tutorial.web.context import context
from tutorial.web.teach.lesson_links import LessonLinks
from tutorial.web.teach.navigation import PRESENTER
from tutorial.web.teach.paper_screens import draws_on_paper
from tutorial.web.teach.teacher_key import classes_taught


@dataclass(frozen=True)
class ClassEntry:
    code: str
    name: str
    created: datetime
    presenter_url: str
    class_url: str


@dataclass(frozen=True)
class Materials:
    level: int | None
    slides_url: str
    printouts: list[Link]
    package_url: str | None


@dataclass(frozen=True)
class LessonEntry:
    lesson: Lesson
    minutes: int
    has_worksheet: bool
    seed: int | None
    materials: list[Materials]  # For each level, if it has any.


@dataclass(frozen=True)
class HomeworkEntry:
    task: LessonAtLevel
    url: str  # As a pupil sees it.
    worksheet_url: str | None


@dataclass(frozen=True)
class MeetingEntry:
    plan: PlannedMeeting
    picture: str | None  # A static file's name.
    parts: list[tuple[PlannedPart, LessonEntry | None]]
    homework: HomeworkEntry | None


@dataclass(frozen=True)
class GameEntry:
    first: LessonEntry
    course: list[MeetingEntry]
    is_first_in_course: bool  # Then its slides and printouts are there.
    ways_to_learn: list[Link]  # For a teacher who does not know the game.
    groups: list[tuple[Message, list[LessonEntry]]]  # The other lessons, in the stages of its path.


@dataclass(frozen=True)
class Serving:
    """What only a server can offer."""

    start_url: str
    access: PhoneAccess
    days_kept: int
    downloads: list[Link]
    studio_url: str
    owner_url: str | None


@dataclass(frozen=True, kw_only=True)
class TeachersHomeScreen(Screen):
    template = "teach/home.html"
    classes: list[ClassEntry]
    games: list[GameEntry]
    serving: Serving | None


def teachers_home() -> TeachersHomeScreen:
    here = context()
    paths = (path_of(here.lesson_index, game) for game in here.lesson_index.games.values())
    return TeachersHomeScreen(
        classes=list(map(_class_entry, classes_taught())),
        games=[_game_entry(path) for path in paths if lessons_on(path)],
        serving=_serving() if here.links.has_server else None,
    )


def _class_entry(klass: Class) -> ClassEntry:
    links = context().links
    return ClassEntry(
        klass.code,
        klass.name,
        klass.created,
        presenter_url=links.page("present.window", code=klass.code, window=PRESENTER, resume=1),
        class_url=links.page("class.page", code=klass.code),
    )


def _game_entry(path: list[Leg]) -> GameEntry:
    first = lessons_on(path)[0]
    stages = ((leg.title, [each for each in leg.lessons if each is not first]) for leg in path)
    game, course = first.game, course_of(context().lesson_index, first.game)
    pictures = cycle([f"{game.id}/{name}" for name in game.panoramas])
    return GameEntry(
        first=_lesson_entry(first),
        course=[_meeting_entry(meeting, next(pictures, None)) for meeting in course],
        is_first_in_course=any(it.lesson is first for meeting in course for it in meeting.lessons),
        ways_to_learn=_ways_to_learn(first),
        groups=[(title, list(map(_lesson_entry, lessons))) for title, lessons in stages if lessons],
    )


def _ways_to_learn(first: Lesson) -> list[Link]:
    ways = [Link(Message("Try the first lesson yourself"), fresh_start(first))]
    if "rules" in first.game.pages:
        url = context().links.page("play.own_page", game=first.game.id, name="rules")
        ways.append(Link(Message("The rules on one page"), url))
    return ways


def _meeting_entry(meeting: PlannedMeeting, picture: str | None) -> MeetingEntry:
    parts = [
        (part, _lesson_entry(part.taught.lesson, [part.taught.level]) if part.taught else None)
        for part in meeting.parts
    ]
    homework = _homework_entry(meeting.homework) if meeting.homework else None
    return MeetingEntry(meeting, picture, parts, homework)


def _homework_entry(task: LessonAtLevel) -> HomeworkEntry:
    lesson, level = task
    worksheet = LessonLinks(lesson, _seed_for(lesson), level).sheet
    return HomeworkEntry(
        task, fresh_start(lesson, level), worksheet("worksheet") if _has_worksheet(lesson) else None
    )


def _lesson_entry(lesson: Lesson, only_levels: Sequence[int | None] = ()) -> LessonEntry:
    """All that it offers has the same tasks: fresh ones, or an export's fixed set."""
    seed, has_worksheet = _seed_for(lesson), _has_worksheet(lesson)
    levels = (LessonLinks(lesson, seed, level) for level in only_levels or lesson.levels or [None])
    return LessonEntry(
        lesson,
        minutes_for(lesson, with_worksheet=has_worksheet),
        has_worksheet,
        seed,
        [Materials(each.level, each.slide(), each.printouts(), each.package()) for each in levels],
    )


def _seed_for(lesson: Lesson) -> int | None:
    return fresh_seed() if lesson.seed and context().links.has_server else lesson.seed


def _has_worksheet(lesson: Lesson) -> bool:
    return draws_on_paper(lesson.game) and bool(exercises(lesson))


def _serving() -> Serving:
    links = context().links
    downloads = [
        Link(game.title, links.page("export.progress", game=game.id))
        for game in context().games.values()
    ]
    downloads.append(Link(Message("All games, in all languages"), links.page("export.progress")))
    owner_url = links.page("owner.page") if is_owner() else None
    start_url, studio_url = links.page("present.start"), links.page("studio.page")
    return Serving(start_url, phone_access(), LIFETIME.days, downloads, studio_url, owner_url)
