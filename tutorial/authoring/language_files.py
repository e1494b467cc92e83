"""One language's PO files: the status of each string, and the editing and writing of them."""

import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

import polib

from tutorial.authoring.merge import MergedFile, mark_as_checked, set_texts
from tutorial.authoring.moved_strings import MovedStrings
from tutorial.authoring.saving import save_atomically
from tutorial.authoring.source_string import SourceString
from tutorial.authoring.strings import Strings
from tutorial.authoring.word_forms import missing_forms
from tutorial.changes import digest
from tutorial.core.message import SOURCE_LANGUAGE, Fault, Key, Message, Problem
from tutorial.i18n.catalogue import Catalogue, Translation, read_translation, texts_of
from tutorial.i18n.language import PluralRule
from tutorial.i18n.locales import Locales
from tutorial.i18n.packages import belongs_in
from tutorial.i18n.translator import Translator

Status = Literal["done", "missing", "outdated", "broken"]

WRITING = threading.Lock()  # Hold it from reading the locales until their files are written.


@dataclass(frozen=True)
class StringState:
    """What a language's file holds for one string."""

    status: Status
    texts: list[str]  # One, or one for each plural form.
    problem: Message | None
    remark: str  # The translator's own comment.
    was: str | None  # The source that the text was written for, if that has changed.
    borrowed: Translation | None  # What pages show while the texts are empty.

    @property
    def version(self) -> str:
        """Changes when somebody edits the string."""
        return digest((self.texts, self.status == "outdated"))


class Unwritable(Exception):
    """Writing the file would lose the parts of it that cannot be read."""

    def __init__(self, faults: list[Fault]) -> None:
        self.faults = faults


class LanguageFiles:
    """The files as they would be after an update. Nothing is written until `write`."""

    def __init__(self, strings: Strings, locales: Locales, code: str) -> None:
        self.strings, self.code = strings, code
        self.locales = locales  # After an `edit`, with its text.
        self._old = self._by_name(locales.catalogues(code))
        self._misnamed = {str(f.path) for f in locales.catalogues(code) if f.is_misnamed}
        self.catalogues = {
            name: needed
            for name, listed in strings.catalogues.items()
            if (needed := [*filter(self.needs, listed.values())])
        }
        self.moved = MovedStrings(self.catalogues, self._old, locales.roots)
        self._merged: dict[str, MergedFile] = {}
        self._statuses: dict[SourceString, Status] = {}

    def needs(self, string: SourceString) -> bool:
        """English files list English strings too: as templates, and to be reworded."""
        return string.message.language != self.code or self.code == SOURCE_LANGUAGE

    def names_in(self, folder: Path) -> list[str]:
        """The catalogues that may be written there: a package's folder holds only its own."""
        return [n for n, strings in self.catalogues.items() if belongs_in(folder, strings[0].game)]

    def rule(self, name: str) -> PluralRule:
        """A new file follows its neighbours, whose header may know better than CLDR."""
        known = self._old.get(name) or next(iter(self._old.values()), None)
        return known.rule if known else PluralRule.usual(self.code)

    def is_template(self, name: str) -> bool:
        """Whether the file is in its own source language, and so has only strings to reword."""
        return all(string.message.language == self.code for string in self.catalogues[name])

    def status(self, string: SourceString) -> Status:
        if string not in self._statuses:
            self._statuses[string] = self._judge(string)[0]
        return self._statuses[string]

    def state(self, string: SourceString) -> StringState:
        status, problem = self._judge(string)
        entry = self._file(string.catalogue).entry(string)
        texts = texts_of(entry)
        borrowed = None if any(texts) else self.locales.find(self.code, string.message, string.game)
        return StringState(status, texts, problem, entry.tcomment, entry.previous_msgid, borrowed)

    def tally(self, name: str) -> Counter[Status]:
        return Counter(map(self.status, self.catalogues[name]))

    def reworded(self, name: str) -> int:
        """How many of the file's strings have a text in use that was written for other words."""
        return sum(entry.previous_msgid is not None for entry in self._in_use(name))

    def own_words(self, name: str) -> int:
        """How many of the file's strings have a text of their own in use."""
        return len(self._in_use(name))

    def edit(self, string: SourceString, texts: list[str]) -> None:
        """Pages made from `self.locales` show it at once. Raises `Problem` at a broken text."""
        if not texts:
            return
        entry = self._file(string.catalogue).entry(string)
        unchanged = texts == texts_of(entry)
        set_texts(entry, texts)
        mark_as_checked(entry)
        self._statuses.clear()
        if any(texts):
            rule = self.rule(string.catalogue)
            plurals = read_translation(entry, rule, of_any_wording=unchanged)
            typed = Translation(plurals, rule, string.catalogue, None)
            self.locales = self.locales.with_unsaved(self.code, string.message.key, typed)
            self._missing_forms = missing_forms(self.locales.translations(self.code))

    def po(self, name: str) -> polib.POFile:
        return self._file(name).po(self.strings.glossaries.get(name, {}))

    def content(self, name: str) -> bytes:
        """A file with unreadable parts is handed on as it is, or they would be lost."""
        old = self._old.get(name)
        # What is no catalogue at all may be a link to somebody's private file.
        if old and old.unreadable and (old.po.metadata or old.translations):
            return old.path.read_bytes()
        return str(self.po(name)).encode()

    def path(self, name: str, folder: Path) -> Path:
        """Where the file is, or will be, in that folder: `pt_BR/` is as good as `pt-BR/`."""
        there = [file for file in self._old.values() if file.folder == folder]
        language = there[0].path.parent if there else folder / self.code
        return next((file.path for file in there if file.name == name), language / f"{name}.po")

    def obstacles(self, name: str, folder: Path) -> list[Fault]:
        """The unreadable parts of the file, which writing it would lose."""
        old = self._old.get(name)
        return [fault for _, fault in old.unreadable] if old and old.folder == folder else []

    def write(self, name: str, folder: Path) -> bool:
        """Whether the file changed. Raises `Unwritable` or `OSError`, and then it has not."""
        path, old = self.path(name, folder), self._old.get(name)
        if faults := self.obstacles(name, folder):
            raise Unwritable(faults)
        content = str(self.po(name)).encode()
        if old and old.path == path and path.read_bytes() == content:
            return False
        save_atomically(content, path)
        return True

    def _by_name(self, files: Sequence[Catalogue]) -> dict[str, Catalogue]:
        """Of those that share a name, the winner."""
        return {file.name: file for file in reversed(files)}

    def _file(self, name: str) -> MergedFile:
        if name not in self._merged:
            self._merged[name] = MergedFile(
                self._old[name].po if name in self._old else polib.POFile(),
                self.catalogues[name],
                self.strings.notes,
                self.code,
                self.rule(name),
                self.moved.into[name],
                self.moved.out_of[name],
            )
        return self._merged[name]

    def _written(self, string: SourceString) -> polib.POEntry | None:
        """Its entry, if that has a text."""
        entry = self._file(string.catalogue).find(string)
        return entry if entry is not None and any(texts_of(entry)) else None

    def _in_use(self, name: str) -> list[polib.POEntry]:
        done = (self._written(s) for s in self.catalogues[name] if self.status(s) == "done")
        return [entry for entry in done if entry is not None]

    def _judge(self, string: SourceString) -> tuple[Status, Message | None]:
        message, old = string.message, self._old.get(string.catalogue)
        if old and (fault := dict(old.unreadable).get(message.key)):
            return "broken", fault.cause
        if (entry := self._written(string)) is not None:
            if entry.fuzzy:
                return "outdated", None
            try:
                read_translation(entry, self.rule(string.catalogue))
            except Problem as problem:
                return "broken", problem.message
        elif message.language != self.code:
            borrowed = self.locales.find(self.code, message, string.game)
            if not borrowed or borrowed.file in self._misnamed:  # It goes when that file does.
                return "missing", None
        cause = self._fault_in_use(string) or self._missing_forms.get(message.key)
        return "broken" if cause else "done", cause

    def _fault_in_use(self, string: SourceString) -> Message | None:
        """What goes wrong when its blanks are filled, such as a form that a name lacks."""
        if not string.message.values:
            return None
        translator = Translator(self.locales, self.code, string.game)
        translator.html(string.message)
        return translator.faults[0].cause if translator.faults else None

    @cached_property
    def _missing_forms(self) -> dict[Key, Message]:
        return missing_forms(self.locales.translations(self.code))
