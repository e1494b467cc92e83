"""A class keeps its lesson as it began, whatever happens to the file."""

from functools import lru_cache
from pathlib import Path

from tutorial.classroom.leading import keep_lesson
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.loader import read_lesson, reseeded
from tutorial.lessons.toml_reader import ScriptProblem
from tutorial.store import scripts
from tutorial.store.classes import Class
from tutorial.store.scripts import StoredScript
from tutorial.web.common.errors import Refused
from tutorial.web.common.lessons import find_lesson
from tutorial.web.context import context


def lesson_of(klass: Class) -> Lesson:
    context().speak_of(klass.game)
    key = "lesson of", klass.key_hash
    lesson: Lesson | None = context().content.recall(key)
    if lesson is None:
        lesson = _stored_lesson(klass)
        context().content.keep(key, lesson, size=0)  # Classes share the lesson.
    return lesson


def _stored_lesson(klass: Class) -> Lesson:
    script = scripts.find_script(context().database, klass.code)
    if script is None:  # An earlier version started the class.
        lesson = find_lesson(klass.game, klass.lesson)
        keep_lesson(context().database, klass, lesson)
        return lesson
    today = context().lesson_index.lessons.get((klass.game, klass.lesson))
    try:
        if today and today.source == script.source:
            return reseeded(today, script.seed, script.level) if today.seed else today
        return _read(script, klass.lesson)
    except ScriptProblem as bad:
        raise Refused(bad.problem.message) from None


@lru_cache(maxsize=32)
def _read(script: StoredScript, name: str) -> Lesson:
    catalogue, source, seed, level = script
    return read_lesson(source, Path(f"{name}.toml"), context().games, catalogue, seed, level)
