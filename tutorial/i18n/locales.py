"""Every language in the locale folders. A language is a folder, read when it is first asked for."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tutorial.changes import until_changed
from tutorial.core.message import SOURCE_LANGUAGE, Fault, Key, Message
from tutorial.i18n.catalogue import Catalogue, Translation, is_catalogue_name
from tutorial.i18n.codes import best_match
from tutorial.i18n.folders import LocaleFolder
from tutorial.i18n.language import DIRECTION_FIELD, NAME_FIELD, Language
from tutorial.i18n.misnamed import advice
from tutorial.i18n.packages import owners
from tutorial.i18n.po import header_fields
from tutorial.i18n.pseudo import PSEUDO_LANGUAGES, pseudo_translation
from tutorial.i18n.translations import Translations

LANGUAGES_IN_MEMORY = 40  # The most recently used. A whole language takes about 3 MB.
_FILES_IN_MEMORY = 200
_WISH_LIMIT = 20
DRAFT_FOLDER = Path("<draft>")  # Where a draft's files seem to be.


class _File(NamedTuple):
    path: Path
    code: str
    folder: Path


_catalogue = until_changed(Catalogue, _FILES_IN_MEMORY)
_header_fields = until_changed(header_fields)


class _Summary(NamedTuple):
    """What is kept of every file that has been read, however many there are."""

    faults: list[Fault]
    has_translations: bool


@until_changed
def _summary(path: Path, code: str, folder: Path) -> _Summary:
    catalogue = _catalogue(path, code, folder)
    return _Summary(catalogue.faults, bool(catalogue.translations))


class Locales:
    def __init__(
        self, folders: Sequence[Path] = (), report: Callable[[Fault], None] = lambda fault: None
    ) -> None:
        """Where two folders translate one string, the later folder wins.

        Only the folders and the files' headers are looked at now. `report` hears of each file
        that is out of place at once, and of a language's other faults whenever it is read.
        """
        self.folders = [LocaleFolder(folder) for folder in reversed(folders)]  # Winners first.
        self.roots = [folder.root for folder in self.folders]
        self.unsaved: dict[tuple[str, Key], Translation] = {}  # By language; they win over all.
        self._report = report
        self._read: Callable[[str], Translations] = lru_cache(LANGUAGES_IN_MEMORY)(self._read_now)
        self._files: dict[str, list[_File]] = {SOURCE_LANGUAGE: []}  # Winners first.
        for folder in self.folders:
            for fault in folder.faults:
                report(fault)
            for code, paths in folder.files.items():
                files = self._files.setdefault(code, [])
                files += (_File(path, code, folder.root) for path in paths.values())
                files.sort(key=lambda file: file.path.stem not in owners())
        self.menu = {code: _language(code, self._files[code]) for code in sorted(self._files)}
        self.languages = {**self.menu, **PSEUDO_LANGUAGES}

    def with_unsaved(self, code: str, key: Key, translation: Translation) -> "Locales":
        """The same languages, but for a translation that is still being typed."""
        other = copy(self)
        other.unsaved = {**self.unsaved, (code, key): translation}
        return other

    def with_draft(self, code: str, files: Sequence[Catalogue]) -> "Locales":
        """The same languages, with those files of `DRAFT_FOLDER` laid over one, new or not."""
        other = copy(self)
        other.roots = [DRAFT_FOLDER, *self.roots]
        layers = other._layers([*files, *self.catalogues(code)])
        other._read = lambda asked: layers if asked == code else self._read(asked)
        other._files = {code: [], **self._files}
        if code not in self.menu:
            header = {name: value for file in files for name, value in file.po.metadata.items()}
            other.menu = dict(sorted({**self.menu, code: Language.of(code, header)}.items()))
            other.languages = other.menu | self.languages
        return other

    def only(self, code: str) -> "Locales":
        """With no other language in the menu."""
        other = copy(self)
        other.menu = {code: self.languages[code]}
        return other

    def find(self, code: str, message: Message, game: str | None = None) -> Translation | None:
        """The translation that a page of that game shows."""
        if code in PSEUDO_LANGUAGES:
            return pseudo_translation(code, message)
        if self.unsaved and (typed := self.unsaved.get((code, message.key))):
            return typed
        return self._read(code).find(message, game) if code in self._files else None

    def language(self, code: str) -> Language:
        """Whether or not we have it."""
        return self.languages.get(code) or Language.of(code, {})

    def has_translations(self, code: str) -> bool:
        return any(_summary(*file).has_translations for file in self._files.get(code, ()))

    def has(self, code: str, message: Message) -> bool:
        return message.language == code or self.find(code, message) is not None

    def best(self, wishes: Iterable[str]) -> str:
        return best_match([*islice(wishes, _WISH_LIMIT)], [*self.menu]) or SOURCE_LANGUAGE

    def catalogues(self, code: str) -> Sequence[Catalogue]:
        """The language's files, winners first. Empty if there is no such language."""
        return self._read(code).catalogues if code in self._files else ()

    def translations(self, code: str) -> dict[Key, Translation]:
        saved = self._read(code).by_key() if code in self._files else {}
        return saved | {key: typed for (of, key), typed in self.unsaved.items() if of == code}

    def paths(self) -> dict[str | None, list[Path]]:
        """Each file and folder that was looked at, by its language in the menu, or under None."""
        found: dict[str | None, list[Path]] = {}
        for folder in self.folders:
            for code, paths in folder.paths.items():
                found.setdefault(code if code in self.menu else None, []).extend(paths)
        return found

    @property
    def faults(self) -> list[Fault]:
        """Of every language, so each file is read, once, though only its faults are kept."""
        files = (file for found in self._files.values() for file in found)
        return [*self.misplaced, *(fault for file in files for fault in _summary(*file).faults)]

    @property
    def misplaced(self) -> list[Fault]:
        """Files and folders that are wrongly named, or in the wrong place."""
        return [
            *(fault for folder in self.folders for fault in folder.faults),
            *(fault for code in self._files for fault in self._misnamed(code)),
        ]

    def unread(self, code: str) -> list[Fault]:
        """The lines and files that are, or may be, that language's and are not read as meant."""
        return [
            *(fault for file in self.catalogues(code) for _, fault in file.unreadable),
            *(fault for folder in self.folders for fault in folder.faults_of(code)),
            *self._misnamed(code),
        ]

    def shortened(self, fault: Fault) -> Fault:
        """With its path from the folder of languages, as pages show it."""
        path = Path(fault.file)
        root = next((f.root for f in self.folders if path.is_relative_to(f.root)), path.parent)
        return replace(fault, file=path.relative_to(root).as_posix())

    def _read_now(self, code: str) -> Translations:
        catalogues = [_catalogue(*file) for file in self._files[code]]
        for fault in (*self._misnamed(code), *(f for file in catalogues for f in file.faults)):
            self._report(fault)
        return self._layers(catalogues)

    def _layers(self, catalogues: Sequence[Catalogue]) -> Translations:
        return Translations(catalogues, self.roots, lambda: self.catalogues(SOURCE_LANGUAGE))

    def _misnamed(self, code: str) -> list[Fault]:
        files = self._files.get(code, [])
        misnamed = [file for file in files if not is_catalogue_name(file.path.stem)]
        if not misnamed:
            return []
        others = (_catalogue(*file) for file in (*files, *self._files[SOURCE_LANGUAGE]))
        known = [other for other in others if not other.is_misnamed]
        return [Fault(str(f.path), advice(_catalogue(*f), known).message) for f in misnamed]


def _language(code: str, files: Sequence[_File]) -> Language:
    """The first file whose header has a field decides it."""
    header: dict[str, str] = {}
    for file in files:
        if lacking := tuple(name for name in (NAME_FIELD, DIRECTION_FIELD) if name not in header):
            header |= _header_fields(file.path, lacking)
    return Language.of(code, header)
