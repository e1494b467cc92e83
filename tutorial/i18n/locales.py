"""Every language found in the locale folders, as the files are now. A language is a folder."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from itertools import islice
from pathlib import Path

from tutorial.changes import until_changed
from tutorial.core.message import SOURCE_LANGUAGE, Fault, Key, Message, Passage
from tutorial.i18n.catalogue import Catalogue, Translation
from tutorial.i18n.codes import best_match
from tutorial.i18n.folders import LanguageFolder
from tutorial.i18n.language import Language
from tutorial.i18n.packages import owners
from tutorial.i18n.pseudo import PSEUDO_LANGUAGES, pseudo_translation
from tutorial.i18n.strays import advice

_WISH_LIMIT = 20

_catalogue = until_changed(Catalogue)


class Locales:
    def __init__(self, folders: Sequence[Path] = ()) -> None:
        """Where two folders translate one string, the later folder wins."""
        self.catalogues: dict[str, list[Catalogue]] = {SOURCE_LANGUAGE: []}  # Winners first.
        self.drafts: dict[tuple[str, Key], Translation] = {}  # Not saved yet; they win over all.
        self.folders = [LanguageFolder(folder) for folder in reversed(folders)]
        self.paths = [path for folder in self.folders for path in folder.paths]
        self._layers = {folder.root: layer for layer, folder in enumerate(self.folders)}
        for folder in self.folders:
            for (code, _), path in folder.files.items():
                self.catalogues.setdefault(code, []).append(_catalogue(path, code, folder.root))
        for found in self.catalogues.values():
            found.sort(key=lambda catalogue: catalogue.name not in owners())
        # The shipped English files list each catalogue's strings as they are today.
        self._listed = {c.name: c.keys for c in self.catalogues[SOURCE_LANGUAGE]}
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
    def misplaced(self) -> list[Fault]:
        """Files and folders that are wrongly named, or in the wrong place."""
        return [
            *(fault for folder in self.folders for fault in folder.faults),
            *(fault for code in self.catalogues for fault in self._strays(code)),
        ]

    def unread(self, code: str) -> list[Fault]:
        """The lines and files that are, or may be, that language's and are not read as meant."""
        return [
            *(fault for file in self.catalogues.get(code, ()) for _, fault in file.unreadable),
            *(fault for folder in self.folders for fault in folder.faults_of(code)),
            *self._strays(code),
        ]

    def _strays(self, code: str) -> list[Fault]:
        files = self.catalogues.get(code, [])
        known = [file for file in (*files, *self.catalogues[SOURCE_LANGUAGE]) if not file.is_stray]
        return [Fault(str(f.path), advice(f, known).message) for f in files if f.is_stray]

    def shortened(self, fault: Fault) -> Fault:
        """With its path from the folder of languages, as pages show it."""
        path = Path(fault.file)
        root = next((f.root for f in self.folders if path.is_relative_to(f.root)), path.parent)
        return replace(fault, file=path.relative_to(root).as_posix())

    @property
    def faults(self) -> list[Fault]:
        files = (file for found in self.catalogues.values() for file in found)
        return [*self.misplaced, *(fault for file in files for fault in file.faults)]

    def find(self, code: str, message: Message, game: str | None = None) -> Translation | None:
        """The translation that a page of that game shows."""
        if code in PSEUDO_LANGUAGES:
            return pseudo_translation(code, message)
        key = message.key
        if draft := self.drafts.get((code, key)):
            return draft
        found = [file for file in self.catalogues.get(code, ()) if key in file.translations]
        own = message.catalogue if isinstance(message, Passage) else None

        def remoteness(file: Catalogue) -> tuple[int, ...]:
            known, owner = file.name in owners(), owners().get(file.name)
            return (
                file.name != own and not known,
                file.name != own and game is not None and owner not in (game, None),
                file.is_stray,
                self._layers[file.folder],
                file.name != own,
                key not in self._listed.get(file.name, ()),  # It has moved to another file.
                owner != game,
            )

        if len(found) > 1:
            found.sort(key=remoteness)
        return found[0].translations[key] if found else None

    def translations(self, code: str) -> dict[Key, Translation]:
        files = reversed(self.catalogues.get(code, []))
        saved = {key: found for file in files for key, found in file.translations.items()}
        return saved | {key: draft for (of, key), draft in self.drafts.items() if of == code}

    def has(self, code: str, message: Message) -> bool:
        return message.language == code or self.find(code, message) is not None

    def best(self, wishes: Iterable[str]) -> str:
        return best_match([*islice(wishes, _WISH_LIMIT)], [*self.menu]) or SOURCE_LANGUAGE
