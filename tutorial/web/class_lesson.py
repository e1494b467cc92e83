"""A class keeps its lesson as it began, whatever happens to the file."""

from functools import lru_cache
from pathlib import Path

from tutorial.lessons.lesson import Lesson
from tutorial.lessons.loader import read_lesson
from tutorial.lessons.syntax import ScriptProblem
from tutorial.store import classes
from tutorial.store.classes import Class, StoredScript
from tutorial.web.context import edition, services, shelf, speak_of
from tutorial.web.errors import Refused
from tutorial.web.learn import find_lesson


def keep_lesson(klass: Class, lesson: Lesson) -> None:
    script = StoredScript(lesson.title.catalogue, lesson.source)
    classes.keep_script(services().database, klass.code, script)


def lesson_of(klass: Class) -> Lesson:
    speak_of(klass.game)
    key = "lesson of", klass.key_hash
    lesson: Lesson | None = edition().recall(key)
    if lesson is None:
        edition().keep(key, lesson := _stored_lesson(klass), size=0)  # Classes share the lesson.
    return lesson


def _stored_lesson(klass: Class) -> Lesson:
    script = classes.find_script(services().database, klass.code)
    if script is None:  # An earlier version started the class.
        keep_lesson(klass, lesson := find_lesson(klass.game, klass.lesson))
        return lesson
    today = shelf().lessons.get((klass.game, klass.lesson))
    if today and today.source == script.source:
        return today
    try:
        return _read(script, klass.lesson)
    except ScriptProblem as bad:
        raise Refused(bad.problem.message) from None


@lru_cache(maxsize=32)
def _read(script: StoredScript, name: str) -> Lesson:
    return read_lesson(script.source, Path(f"{name}.toml"), shelf().games, script.catalogue)
