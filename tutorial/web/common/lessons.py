"""Finds the lesson that an address names, or that a class keeps as it began."""

from functools import lru_cache
from pathlib import Path

from flask import abort, make_response, render_template

from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.loader import read_lesson
from tutorial.lessons.page import Address, answered_page
from tutorial.lessons.syntax import ScriptProblem
from tutorial.store import scripts
from tutorial.store.classes import Class
from tutorial.store.scripts import StoredScript
from tutorial.web.common.errors import Missing, Refused, excerpt
from tutorial.web.common.screen import Frame
from tutorial.web.context import context


def find_lesson(game: str, lesson: str) -> Lesson:
    if (game, lesson) not in context().lesson_index.own and (
        fault := context().lesson_index.fault_of(lesson)
    ):
        abort(
            make_response(
                render_template(
                    "common/broken.html", fault=fault, frame=Frame.of_this_page(follows_files=True)
                ),
                422,
            )
        )
    if found := context().lesson_index.lessons.get((game, lesson)):
        return found
    raise Missing(Message("There is no lesson “{id}”.", id=excerpt(f"{game}/{lesson}")))


def render_lookup(lesson: Lesson, step: Step, way_back: str, **values: object) -> str:
    """The step that teaches a rule, opened from a test's result. It leads only back there."""
    page = answered_page(lesson, step, Address(step.id))
    return render_template("common/lookup.html", page=page, way_back=way_back, **values)


def taught_at(lesson: Lesson, task: Step) -> tuple[Lesson, Step]:
    """The step that teaches a task's rule; or the task itself, if it names none that we have."""
    name, _, step = (task.taught or "").partition("/")
    teacher = context().lesson_index.lessons.get((lesson.game.id, name))
    return (teacher, teacher.by_id[step]) if teacher and step in teacher.by_id else (lesson, task)


def keep_lesson(klass: Class, lesson: Lesson) -> None:
    script = StoredScript(lesson.title.catalogue, lesson.source)
    scripts.keep_script(context().database, klass.code, script)


def lesson_of(klass: Class) -> Lesson:
    context().speak_of(klass.game)
    key = "lesson of", klass.key_hash
    lesson: Lesson | None = context().content.recall(key)
    if lesson is None:
        context().content.keep(
            key, lesson := _stored_lesson(klass), size=0
        )  # Classes share the lesson.
    return lesson


def _stored_lesson(klass: Class) -> Lesson:
    script = scripts.find_script(context().database, klass.code)
    if script is None:  # An earlier version started the class.
        keep_lesson(klass, lesson := find_lesson(klass.game, klass.lesson))
        return lesson
    today = context().lesson_index.lessons.get((klass.game, klass.lesson))
    if today and today.source == script.source:
        return today
    try:
        return _read(script, klass.lesson)
    except ScriptProblem as bad:
        raise Refused(bad.problem.message) from None


@lru_cache(maxsize=32)
def _read(script: StoredScript, name: str) -> Lesson:
    return read_lesson(script.source, Path(f"{name}.toml"), context().games, script.catalogue)
