"""Finds the lesson that an address names, or shows what is wrong with its file."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from flask import Response, abort, make_response

from tutorial.core.message import Fault, Message
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.loader import reseeded
from tutorial.web.common.drafts import draft_lesson
from tutorial.web.common.errors import Missing, Refused, excerpt
from tutorial.web.common.screen import Frame, Screen, draw
from tutorial.web.context import context


@dataclass(frozen=True, kw_only=True)
class BrokenScreen(Screen):
    template = "common/broken.html"
    fault: Fault
    unsaved: Sequence[str]  # What a translator had typed.


def broken_page(fault: Fault, unsaved: Sequence[str] = ()) -> Response:
    """It names the fault in a lesson's file, and reloads once the file has changed."""
    frame = Frame.of_this_page(follows_files=True)
    return make_response(draw(BrokenScreen(frame=frame, fault=fault, unsaved=unsaved)), 422)


def find_lesson(game: str, lesson: str) -> Lesson:
    index = context().lesson_index
    if (game, lesson) not in index.own and (fault := index.fault_of(game, lesson)):
        abort(broken_page(fault))
    if found := index.lessons.get((game, lesson)) or draft_lesson(game, lesson):
        return found
    raise Missing(Message("There is no lesson “{id}”.", id=excerpt(f"{game}/{lesson}")))


def lesson_today(game: str, lesson: str) -> Lesson | None:
    """For a page that only leads to it."""
    with suppress(Refused):
        return context().lesson_index.lessons.get((game, lesson)) or draft_lesson(game, lesson)
    return None


def is_translated(lesson: Lesson) -> bool:
    """Whether all that a learner reads is there in the reader's language."""
    here = context()
    return here.cached(
        ("translated", lesson.game.id, lesson.version),
        lambda: all(here.locales.has(here.links.locale, text) for text in lesson.passages),
    )


def taught_at(lesson: Lesson, task: Step) -> tuple[Lesson, Step]:
    """The step that teaches a task's rule; or the task itself, if it names none that we have."""
    name, _, step = (task.taught or "").partition("/")
    teacher = context().lesson_index.lessons.get((lesson.game.id, name))
    return (teacher, teacher.by_id[step]) if teacher and step in teacher.by_id else (lesson, task)


def fresh_start(lesson: Lesson, level: int | None = None) -> str:
    """Where the lesson begins at that level. Only a server can deal new tasks each time."""
    links = context().links
    if not lesson.seed:
        return links.lesson(lesson)
    dealt = links.served("learn.step", game=lesson.game.id, lesson=lesson.id, level=level)
    return dealt or links.lesson(reseeded(lesson, lesson.seed, level) if level else lesson)
