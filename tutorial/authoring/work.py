"""One language's work: where each string stands, and the writing of its files."""

import threading
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import polib

from tutorial.authoring import catalogues
from tutorial.authoring.forms import missing_forms
from tutorial.authoring.moves import Moves
from tutorial.authoring.source import Source
from tutorial.authoring.strings import Strings
from tutorial.changes import digest
from tutorial.core.message import SOURCE_LANGUAGE, Fault, Key, Message, Problem
from tutorial.i18n.catalogue import Catalogue, Translation, read_translation, texts_of
from tutorial.i18n.language import PluralRule
from tutorial.i18n.locales import Locales
from tutorial.i18n.po import key_of
from tutorial.i18n.translator import Translator

Standing = Literal["done", "missing", "outdated", "broken"]

WRITING = threading.Lock()  # Hold it from reading the locales until their files are written.


@dataclass(frozen=True)
class Review:
    standing: Standing
    texts: list[str]  # One, or one for each plural form.
    problem: Message | None = None
    remark: str = ""  # The translator's own comment.
    was: str | None = None  # The source that the text was written for, if that has changed.
    borrowed: Translation | None = None  # What pages show while the texts are empty.

    @property
    def version(self) -> str:
        """Changes when somebody edits the string."""
        return digest((self.texts, self.standing == "outdated"))


class Unwritable(Exception):
    """Writing the file would lose the parts of it that cannot be read."""

    def __init__(self, faults: list[Fault]) -> None:
        self.faults = faults


class Work:
    """The files as they would be after an update. Nothing is written until `write`."""

    def __init__(self, strings: Strings, locales: Locales, code: str) -> None:
        self.strings, self.locales, self.code = strings, locales, code
        self._old = {c.name: c for c in reversed(locales.catalogues.get(code, []))}
        self._strays = {str(c.path) for c in locales.catalogues.get(code, []) if c.is_stray}
        self._missing_forms = missing_forms(locales.translations(code))
        needed = {name: [*filter(self.needs, s.values())] for name, s in strings.catalogues.items()}
        self.sources = {name: sources for name, sources in needed.items() if sources}
        self.moves = Moves(self.sources, self._old, [folder.root for folder in locales.folders])
        self.files: dict[str, polib.POFile] = {}
        self._entries: dict[tuple[str, Key], polib.POEntry] = {}
        for name, sources in self.sources.items():
            self.files[name] = po = catalogues.merge(
                self._old[name].po if name in self._old else polib.POFile(),
                sources,
                code,
                self.rule(name),
                strings.glossaries.get(name, {}),
                self.moves.into[name],
                self.moves.out_of[name],
            )
            self._entries |= {(name, key_of(e)): e for e in po if not e.obsolete}

    def needs(self, source: Source) -> bool:
        """English files list English strings too: as templates, and to be reworded."""
        return source.message.language != self.code or self.code == SOURCE_LANGUAGE

    def rule(self, name: str) -> PluralRule:
        """A new file follows its neighbours, whose header may know better than CLDR."""
        known = self._old.get(name) or next(iter(self._old.values()), None)
        return known.rule if known else PluralRule.usual(self.code)

    def review(self, source: Source) -> Review:
        entry = self._entries[source.catalogue, source.message.key]
        review = Review("done", texts_of(entry), remark=entry.tcomment, was=entry.previous_msgid)
        old = self._old.get(source.catalogue)
        if old and (fault := dict(old.unreadable).get(source.message.key)):
            return replace(review, standing="broken", problem=fault.cause)
        if not any(review.texts):
            borrowed = self.locales.find(self.code, source.message, source.game)
            if not borrowed and source.message.language != self.code:
                return replace(review, standing="missing")
            review = replace(review, borrowed=borrowed)
            if borrowed and borrowed.file in self._strays and source.message.language != self.code:
                return replace(review, standing="missing")  # It goes when that file does.
        elif entry.fuzzy:
            return replace(review, standing="outdated")
        try:
            if any(review.texts):
                read_translation(entry, self.rule(source.catalogue))
        except Problem as problem:
            return replace(review, standing="broken", problem=problem.message)
        translator = Translator(self.locales, self.code, source.game)
        translator.html(source.message)
        lacks = self._missing_forms.get(source.message.key)
        cause = translator.faults[0].cause if translator.faults else lacks
        return replace(review, standing="broken", problem=cause) if cause else review

    def tally(self, name: str) -> Counter[Standing]:
        return Counter(self.review(source).standing for source in self.sources[name])

    def reworded(self, name: str) -> int:
        """How many of the file's strings have a text in use that was written for other words."""
        reviews = map(self.review, self.sources[name])
        return sum(review.standing == "done" and review.was is not None for review in reviews)

    def own_words(self, name: str) -> int:
        """How many of the file's strings have a text of their own in use."""
        reviews = map(self.review, self.sources[name])
        return sum(review.standing == "done" and any(review.texts) for review in reviews)

    def edit(self, source: Source, texts: list[str]) -> None:
        """Pages made from `self.locales` show it at once. Raises `Problem` at a broken text."""
        if not texts:
            return
        entry = self._entries[source.catalogue, source.message.key]
        unchanged = texts == texts_of(entry)
        catalogues.set_texts(entry, texts)
        catalogues.mark_as_checked(entry)
        if any(texts):
            rule = self.rule(source.catalogue)
            plurals = read_translation(entry, rule, of_any_wording=unchanged)
            draft = Translation(plurals, rule, source.catalogue, None)
            self.locales.drafts[self.code, source.message.key] = draft
            self._missing_forms = missing_forms(self.locales.translations(self.code))

    def is_template(self, name: str) -> bool:
        """Whether the file is in its own source language, and so has only strings to reword."""
        return all(source.message.language == self.code for source in self.sources[name])

    def content(self, name: str) -> bytes:
        """A file with unreadable parts is handed on as it is, or they would be lost."""
        old = self._old.get(name)
        # What is no catalogue at all may be a link to somebody's private file.
        if old and old.unreadable and (old.po.metadata or old.translations):
            return old.path.read_bytes()
        return str(self.files[name]).encode()

    def path(self, name: str, folder: Path) -> Path:
        """Where the file is, or will be, in that folder: `pt_BR/` is as good as `pt-BR/`."""
        there: list[Catalogue] = [c for c in self._old.values() if c.folder == folder]
        language = there[0].path.parent if there else folder / self.code
        return next((c.path for c in there if c.name == name), language / f"{name}.po")

    def obstacles(self, name: str, folder: Path) -> list[Fault]:
        """The unreadable parts of the file, which writing it would lose."""
        old = self._old.get(name)
        return [fault for _, fault in old.unreadable] if old and old.folder == folder else []

    def write(self, name: str, folder: Path) -> bool:
        """Whether the file changed."""
        path, old = self.path(name, folder), self._old.get(name)
        if faults := self.obstacles(name, folder):
            raise Unwritable(faults)
        if old and old.path == path and path.read_bytes() == str(self.files[name]).encode():
            return False
        catalogues.save(self.files[name], path)
        return True
