"""A lesson's file, with its texts in the language of whoever copies it. Comments stay."""

import re
import tomllib
from contextlib import suppress

from tutorial.authoring.lesson_drafts import read_draft
from tutorial.authoring.new_lessons import toml_value
from tutorial.core.message import Passage, Problem
from tutorial.i18n.blanks import blank_names
from tutorial.i18n.locales import Locales
from tutorial.lessons.checks import check_units
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.script import TEXT_LIMIT
from tutorial.lessons.toml_reader import ScriptProblem

_TEXT_KEYS = (
    *("title", "summary", "chapter", "say", "tip", "good", "warn", "do", "why", "right", "wrong"),
    *("note", "rule", "prompt", "mistake", "ask", "answer"),
)
_STRING = r"""\"{3}(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'"""
# Comments and lists' strings are matched too, so that nothing inside them is taken for a key.
_PIECE = re.compile(rf"#[^\n]*|(?P<lead>\b(?P<key>\w+)[^\S\n]*=[^\S\n]*)?(?P<text>{_STRING})", re.S)


def copy_of(lesson: Lesson, locales: Locales, code: str) -> str:
    """The file as it is, unless most of the lesson is translated into that language."""
    translated = sum(locales.has(code, passage) for passage in lesson.passages)
    if lesson.title.language == code or 2 * translated <= len(lesson.passages):
        return lesson.source
    catalogues = {text.text: text.catalogue for step in lesson.steps for _, text in step.passages}

    def in_that_language(piece: re.Match[str]) -> str:
        if piece["key"] == "language":
            return piece["lead"] + toml_value(code)
        if piece["key"] not in _TEXT_KEYS:
            return piece[0]
        text = tomllib.loads(f"text = {piece['text']}")["text"].strip()
        catalogue = catalogues.get(text, lesson.title.catalogue)
        source = Passage(text, {}, lesson.title.language, catalogue, lesson.game.units)
        found = locales.find(code, source, lesson.game.id)
        new = found.forms(source).get("", "").strip() if found else ""
        return piece["lead"] + _literal(new) if _would_load(new, text, lesson) else piece[0]

    with suppress(ScriptProblem, tomllib.TOMLDecodeError):
        copy = _PIECE.sub(in_that_language, lesson.source)
        read_draft(copy, "copy", lesson.game)
        return copy
    return lesson.source


def _would_load(new: str, old: str, lesson: Lesson) -> bool:
    """A catalogue takes longer texts than a lesson does, and nouns that the game lacks."""
    shown = (text for step in lesson.steps for _, text in step.passages if text.text == old)
    with suppress(Problem):
        if 0 < len(new) <= TEXT_LIMIT and set(blank_names(new)) <= set(blank_names(old)):
            for text in shown:
                check_units(Passage(new, text.values, text.language, "", lesson.game.units))
            return True
    return False


def _literal(text: str) -> str:
    if "\n" not in text:
        return toml_value(text)
    lines = (toml_value(line)[1:-1] for line in text.split("\n"))
    return '"""\n{}"""'.format("\n".join(lines))
