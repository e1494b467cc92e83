"""A game's course as it is now: meetings with the lessons that can be opened, and their minutes."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tutorial.classroom.plan import Span, minutes_for
from tutorial.core.game import AnyGame, CourseActivity, CourseLesson, CourseMeeting
from tutorial.core.message import Message
from tutorial.lessons.index import LessonIndex
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.path import lessons_on, path_of
from tutorial.store.meetings import Meeting


class LessonAtLevel(NamedTuple):
    lesson: Lesson  # As the index has it: a drill's tasks are still to be dealt.
    level: int | None


class PlannedPart(NamedTuple):
    """Either a lesson or an activity."""

    span: Span
    taught: LessonAtLevel | None = None
    activity: CourseActivity | None = None


class PlannedMeeting(NamedTuple):
    number: int  # From 1.
    title: Message
    aim: Message
    parts: list[PlannedPart]  # Never empty.
    homework: LessonAtLevel | None

    @property
    def minutes(self) -> int:
        return self.parts[-1].span.end

    @property
    def lessons(self) -> list[LessonAtLevel]:
        return [part.taught for part in self.parts if part.taught]


class Next(NamedTuple):
    """What a class may do next."""

    meeting: PlannedMeeting | None
    lesson: LessonAtLevel | None
    homework: LessonAtLevel | None


def what_is_next(index: LessonIndex, game: AnyGame, held: Iterable[Meeting]) -> Next:
    """From the furthest meeting of the course that it has had. With no course, along the path."""
    had = {(each.lesson, each.due is not None) for each in held if each.game == game.id}
    course = course_of(index, game)
    if not course:
        unseen = (it for it in lessons_on(path_of(index, game)) if it.id not in dict(had))
        lesson = next((LessonAtLevel(it, None) for it in unseen), None)
        return Next(None, lesson, lesson)
    done = [it for it in course if any((part.lesson.id, False) in had for part in it.lessons)]
    coming = next(iter(course[done[-1].number if done else 0 :]), None)
    lesson = next(iter(coming.lessons), None) if coming else None
    return Next(coming, lesson, done[-1].homework if done else None)


def course_of(index: LessonIndex, game: AnyGame) -> list[PlannedMeeting]:
    """Empty for a game with no course. A meeting with nothing left to do is passed over."""
    course: list[PlannedMeeting] = []
    for meeting in game.course:
        if parts := list(_parts(index, game, meeting)):
            homework = _found(index, game, meeting.homework) if meeting.homework else None
            number = len(course) + 1
            course.append(PlannedMeeting(number, meeting.title, meeting.aim, parts, homework))
    return course


def _parts(index: LessonIndex, game: AnyGame, meeting: CourseMeeting) -> Iterator[PlannedPart]:
    end = 0
    for part in meeting.parts:
        start = end
        if isinstance(part, CourseActivity):
            end += part.minutes
            yield PlannedPart(Span(start, end), activity=part)
        elif taught := _found(index, game, part):
            end += minutes_for(taught.lesson, with_worksheet=False)
            yield PlannedPart(Span(start, end), taught)


def _found(index: LessonIndex, game: AnyGame, named: CourseLesson) -> LessonAtLevel | None:
    """The user's own lesson may stand in for the game's, and lack the level."""
    lesson = index.lessons.get((game.id, named.id))
    if lesson is None:
        return None
    return LessonAtLevel(lesson, named.level if named.level in lesson.levels else None)
