"""Every language found in the locale folders, as the files are now. A language is a folder."""

from collections.abc import Iterable, Sequence
from copy import copy
from pathlib import Path

from tutorial.changes import until_changed
from tutorial.core.message import SOURCE_LANGUAGE, Fault, Message, Passage
from tutorial.i18n.catalogue import Catalogue, Translation
from tutorial.i18n.language import Language, tidy_code
from tutorial.i18n.po import Key
from tutorial.i18n.pseudo import PSEUDO_LANGUAGES, pseudo_translation

_catalogue = until_changed(Catalogue)


class Locales:
    def __init__(self, folders: Sequence[Path] = ()) -> None:
        """Where two folders translate one string, the later folder wins."""
        self.catalogues: dict[str, list[Catalogue]] = {SOURCE_LANGUAGE: []}  # Winners first.
        self.drafts: dict[tuple[str, Key], Translation] = {}  # Not saved yet; they win over all.
        self.paths: list[Path] = []  # Each file and folder that was looked at.
        for folder in reversed(folders):
            self.paths += (folder, *(p for p in folder.glob("*") if tidy_code(p.name)))
            for path in sorted(folder.glob("*/[!.]*.[pP][oO]")):
                if code := tidy_code(path.parent.name):
                    self.paths.append(path)
                    self.catalogues.setdefault(code, []).append(_catalogue(path, code))
        self.menu = {
            code: Language.of(code, {k: v for c in found[::-1] for k, v in c.po.metadata.items()})
            for code, found in sorted(self.catalogues.items())
        }
        self.languages = {**self.menu, **PSEUDO_LANGUAGES}

    def for_drafting(self) -> "Locales":
        """The same languages, with drafts that nobody else sees."""
        own = copy(self)
        own.drafts = {}
        return own

    @property
    def faults(self) -> list[Fault]:
        return [f for found in self.catalogues.values() for c in found for f in c.faults]

    def find(self, code: str, message: Message) -> Translation | None:
        if code in PSEUDO_LANGUAGES:
            return pseudo_translation(code, message)
        key = message.key
        if draft := self.drafts.get((code, key)):
            return draft
        own = message.catalogue if isinstance(message, Passage) else None
        found = [c for c in self.catalogues.get(code, ()) if key in c.translations]
        return min(found, key=lambda c: c.name != own).translations[key] if found else None

    def translations(self, code: str) -> dict[Key, Translation]:
        files = reversed(self.catalogues.get(code, []))
        saved = {key: found for file in files for key, found in file.translations.items()}
        return saved | {key: draft for (of, key), draft in self.drafts.items() if of == code}

    def has(self, code: str, message: Message) -> bool:
        return message.language == code or self.find(code, message) is not None

    def best(self, wishes: Iterable[str]) -> str:
        """The first wish that can be met, if only by another variety of its language."""
        for wish in filter(None, map(tidy_code, wishes)):
            language = wish.partition("-")[0]
            varieties = (code for code in self.menu if code.partition("-")[0] == language)
            if code := wish if wish in self.menu else next(varieties, None):
                return code
        return SOURCE_LANGUAGE
