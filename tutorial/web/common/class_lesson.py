"""A meeting keeps its lesson as it began, whatever happens to the file."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from tutorial.authoring.lesson_drafts import FILE, draft_id_in
from tutorial.classroom import homework
from tutorial.classroom.leading import meeting_on
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.loader import read_lesson, reseeded
from tutorial.lessons.toml_reader import ScriptProblem
from tutorial.store import drafts, meetings
from tutorial.store.classes import Class
from tutorial.store.meetings import Meeting
from tutorial.store.pupils import Pupil
from tutorial.web.common.errors import Refused
from tutorial.web.common.lessons import find_lesson
from tutorial.web.context import context

_DEAL_BYTES = 50_000  # Roughly what one pupil's own tasks take.


def speak_of(game: str, lesson: str) -> None:
    """A class keeps its own copy of a draft, which a visitor wrote all the same."""
    context().speak_of(game)
    context().shows_draft |= draft_id_in(lesson) is not None


def lesson_of(klass: Class) -> Lesson:
    """That of its latest meeting."""
    speak_of(klass.game, klass.lesson)
    key = "lesson of", klass.key_hash, klass.meeting
    lesson: Lesson | None = context().content.recall(key)
    if lesson is None:
        meeting = meetings.find_meeting(context().database, klass.code, klass.meeting)
        if meeting is None or meeting.source is None:  # An earlier version started the class.
            lesson = find_lesson(klass.game, klass.lesson)
            kept = replace(meeting_on(klass, lesson), number=klass.meeting)
            meetings.keep_meeting(context().database, kept)
        else:
            lesson = lesson_at(meeting)
        context().content.keep(key, lesson, size=0)  # Classes share the lesson.
    return lesson


def lesson_at(meeting: Meeting) -> Lesson:
    """Raises `Refused` if it can no longer be read."""
    try:
        lesson = _any_deal(meeting)
        is_dealt_so = not lesson.seed or (lesson.seed, lesson.level) == (
            meeting.seed,
            meeting.level,
        )
        return lesson if is_dealt_so else reseeded(lesson, meeting.seed, meeting.level)
    except ScriptProblem as bad:
        raise Refused(bad.problem.message) from None


def own_lesson(meeting: Meeting, pupil: Pupil) -> Lesson:
    """In homework, a drill or puzzles have other numbers for each pupil."""
    if not (meeting.due and (lesson := outline_of(meeting)) and lesson.seed):
        return lesson_at(meeting)
    seed = homework.own_seed(meeting, pupil)
    key = "own lesson", lesson.version, seed, meeting.level
    own: Lesson | None = context().content.recall(key)
    if own is None:
        try:
            own = reseeded(lesson, seed, meeting.level)
        except ScriptProblem:  # An author's drill may hold for some seeds only.
            return lesson_at(meeting)
        context().content.keep(key, own, _DEAL_BYTES)
    return own


def outline_of(meeting: Meeting) -> Lesson | None:
    """Its lesson's title, steps and rules, at no cost: a drill's numbers may be another deal's."""
    with suppress(ScriptProblem):
        return _any_deal(meeting)
    return None


def lesson_to_mark(meeting: Meeting) -> Lesson | None:
    """Only a meeting whose marks are not stored needs its own deal."""
    with suppress(Refused):
        return outline_of(meeting) if meeting.due or meeting.is_marked else lesson_at(meeting)
    return None


def has_changed(meeting: Meeting) -> bool:
    """Whether its lesson is still there, with another text than the one that the class keeps."""
    here = context()
    if lesson := here.lesson_index.lessons.get((meeting.game, meeting.lesson)):
        return meeting.source not in (None, lesson.source)
    if (id := draft_id_in(meeting.lesson)) and (draft := drafts.find_draft(here.database, id)):
        return meeting.source != drafts.files_of(here.database, draft).get(FILE)
    return False


def _any_deal(meeting: Meeting) -> Lesson:
    today = context().lesson_index.lessons.get((meeting.game, meeting.lesson))
    if today and meeting.source in (None, today.source):
        return today
    which = meeting.lesson, meeting.catalogue, meeting.seed, meeting.level
    return _read(meeting.source or "", *which)


@lru_cache(maxsize=64)
def _read(source: str, name: str, catalogue: str | None, seed: int, level: int | None) -> Lesson:
    return read_lesson(source, Path(f"{name}.toml"), context().games, catalogue, seed, level)
