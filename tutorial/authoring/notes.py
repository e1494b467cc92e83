"""What a translator is told about a string: where it appears, its placeholders and its terms."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from tutorial.authoring.placeholders import explain_placeholders
from tutorial.authoring.source_string import Section, SourceString
from tutorial.authoring.step_pages import reply_addresses
from tutorial.core.message import Key, Message
from tutorial.game_files import is_ours
from tutorial.i18n.packages import INTERFACE
from tutorial.lessons.lesson import Lesson

ROLES = {
    "chapter": Message("the chapter's name in the progress bar; keep it short"),
    "title": Message("the heading"),
    "say": Message("the explanation"),
    "tip": Message("a tip"),
    "good": Message("a goal or good news"),
    "warn": Message("a warning"),
    "do": Message("the instruction"),
    "why": Message("said after a move that is legal, but not this step's"),
    "next": Message("the link that leads on from the last step"),
    "skip": Message("a link that skips ahead"),
    "right": Message("said at the right answer or move"),
    "wrong": Message("said at a wrong guess that has no hint of its own"),
    "hint": Message("said at one particular wrong guess"),
    "instead": Message("said at a tempting wrong move, before what it costs"),
    "note": Message("a note for the teacher"),
    "prompt": Message("what a class sees while it chooses the move; it must not give it away"),
    "rule": Message("the rule that it tests, in a class's results"),
    "mistake": Message("what some pupils did, after their number: 7 forgot the cost"),
    "exercise": Message("a task on the worksheet"),
    "solution": Message("that task's answer"),
}

_ARTICLES = "a|an|the|your|their|its|each|every|one|this|two|three"


class Note(NamedTuple):
    where: str
    address: str | None  # Of a page that shows the string, after the locale.
    lines: tuple[str, ...]

    def comment(self, code: str) -> str:
        """As it stands in a PO file of that language."""
        address = "." if self.address is None else f": /{code}/{unquote(self.address)}"
        return "\n".join((self.where + address, *self.lines))


class Notes:
    """To find a reply's page, every wrong press is tried, so each note is made on demand."""

    def __init__(
        self,
        sections: Sequence[Section],
        glossaries: Mapping[str, Mapping[str, str]],
        shipped: Sequence[Lesson],
    ) -> None:
        self._sections, self._glossaries, self._shipped = sections, glossaries, shipped
        self._in_code = {
            (string.catalogue, string.message.key): string
            for section in sections
            if not section.step
            for string in section.strings
        }
        self.on = cache(self._on)
        self._replies_beside = cache(self._find_replies)
        self._first_replies = cache(self._find_first_replies)
        self._terms = cache(self._find_terms)

    def _on(self, string: SourceString) -> Note:
        key = string.message.key
        seen = string if string.step else self._first_replies(string.catalogue).get(key, string)
        address = reply_addresses(*seen.step).get(key, seen.page) if seen.step else seen.page
        placeholders = explain_placeholders(string.message, string.meanings)
        terms = self._terms(string.catalogue).get(string, ())
        return Note(seen.where, address, (*string.remarks, *placeholders, *terms))

    def replies(self, section: Section) -> tuple[SourceString, ...]:
        """The strings from our code that a step can also say, placed at that step."""
        return self._replies_beside(section.strings[0])  # Each request has sections of its own.

    def _find_replies(self, first: SourceString) -> tuple[SourceString, ...]:
        place = first.step
        if not place or first.catalogue != place.lesson.title.catalogue:
            return ()
        game, where = place.lesson.game.id, f"{place.name} and others, in a reply or the log"
        return tuple(
            replace(reply, where=where, step=place)
            for key in reply_addresses(*place)
            if (reply := self._in_code.get((game, key)) or self._in_code.get((INTERFACE, key)))
        )

    def _find_first_replies(self, catalogue: str) -> Mapping[Key, SourceString]:
        """A reply is best seen at the first step that gives it, in a lesson of its own package."""
        lessons = {
            lesson
            for lesson in self._shipped
            if catalogue == lesson.game.id or (catalogue == INTERFACE and is_ours(lesson.game))
        }
        return {
            reply.message.key: reply
            for section in reversed(self._sections)
            if section.step and section.step.lesson in lessons
            for reply in self.replies(section)
            if reply.catalogue == catalogue
        }

    def _find_terms(self, catalogue: str) -> Mapping[SourceString, list[str]]:
        """Each term is explained once in a catalogue, at the first string that uses it."""
        strings = [
            s for part in self._sections if part.catalogue == catalogue for s in part.strings
        ]
        found = defaultdict(list)
        for term, meaning in self._glossaries.get(catalogue, {}).items():
            users = (s for s in strings if uses_term(s.message.text, term, meaning))
            if first := next(users, None):
                found[first].append(f"As a game term, “{term}” is {meaning}.")
        return found


def uses_term(text: str, term: str, meaning: str) -> bool:
    """As a verb with an object, or else as a noun: “Turn back” is about no game turn."""
    text = text.replace("*", "")
    if " " in term:  # Two words together are no accident.
        return bool(re.search(rf"\b{term}s?\b", text, re.I))
    if meaning.startswith("to "):
        return bool(re.search(rf"\b{term}(s|ed)? (({_ARTICLES}|it)\b|{{)", text, re.I))
    return bool(re.search(rf"\b({_ARTICLES}) {term}s?\b", text, re.I))
