"""A lesson's file, with its texts in the language of whoever copies it. Comments stay."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tutorial.authoring.lesson_drafts import read_draft
from tutorial.authoring.lesson_editing.document import Document
from tutorial.core.message import Message, Passage, Problem
from tutorial.i18n.blanks import blank_names
from tutorial.i18n.codes import tidy_code
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import Translator
from tutorial.lessons.checks import check_units
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.script import TEXT_LIMIT
from tutorial.lessons.toml_reader import ScriptProblem

_COPY = Message("(copy)")
_TEXT_KEYS = (
    *("title", "summary", "chapter", "say", "tip", "good", "warn", "do", "why", "right", "wrong"),
    *("note", "rule", "prompt", "mistake", "ask", "answer"),
)


def copy_of(lesson: Lesson, locales: Locales, code: str) -> str:
    """The file as it is, unless most of the lesson is translated into that language."""
    translated = sum(locales.has(code, passage) for passage in lesson.passages)
    if lesson.title.language == code or 2 * translated <= len(lesson.passages):
        return lesson.source
    catalogues = {text.text: text.catalogue for step in lesson.steps for _, text in step.passages}

    def in_that_language(written: str) -> str:
        text = written.strip()
        catalogue = catalogues.get(text, lesson.title.catalogue)
        source = Passage(text, {}, lesson.title.language, catalogue, lesson.game.units)
        found = locales.find(code, source, lesson.game.id)
        new = found.forms(source).get("", "").strip() if found else ""
        return new if _would_load(new, text, lesson) else written

    document = Document(lesson.source)
    document.lesson["language"] = code
    _reword([document.lesson, *document.steps], in_that_language)
    with suppress(ScriptProblem):
        copy = document.text()
        read_draft(copy, "copy", lesson.game)
        return copy
    return lesson.source


def titled_as_copy(text: str, locales: Locales) -> str:
    """So that lists tell it from its original."""
    document = Document(text)
    code = locales.best([tidy_code(document.lesson["language"]) or ""])
    title = f"{document.lesson['title'].strip()} {Translator(locales, code).plain(_COPY)}"
    if len(title) <= TEXT_LIMIT:
        document.lesson["title"] = title
    return document.text()


def _would_load(new: str, old: str, lesson: Lesson) -> bool:
    """A catalogue takes longer texts than a lesson does, and nouns that the game lacks."""
    shown = (text for step in lesson.steps for _, text in step.passages if text.text == old)
    with suppress(Problem):
        if 0 < len(new) <= TEXT_LIMIT and set(blank_names(new)) <= set(blank_names(old)):
            for text in shown:
                check_units(Passage(new, text.values, text.language, "", lesson.game.units))
            return True
    return False


def _reword(value: Any, reworded: Callable[[str], str]) -> None:
    if isinstance(value, list):
        for item in value:
            _reword(item, reworded)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in _TEXT_KEYS and isinstance(item, str):
                value[key] = reworded(item)
            else:
                _reword(item, reworded)
