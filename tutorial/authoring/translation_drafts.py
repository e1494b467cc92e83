"""A draft translation: for each catalogue, a PO text that holds only the draft's own entries."""

import threading
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property
from operator import itemgetter
from pathlib import Path

import polib
from cachetools import LRUCache, cached

from tutorial.authoring.language_files import LanguageFiles
from tutorial.authoring.merge import bare_entry, header_for
from tutorial.authoring.source_string import SourceString
from tutorial.authoring.strings import Strings
from tutorial.core.message import Key
from tutorial.i18n.catalogue import Catalogue
from tutorial.i18n.language import PluralRule
from tutorial.i18n.locales import DRAFT_FOLDER, Locales
from tutorial.i18n.packages import rewordings
from tutorial.i18n.po import key_of

_LETTERS_IN_MEMORY = 4 * 2**20  # Of all drafts together. A whole language has a tenth of that.
_LETTERS_OF_OVERHEAD = 10_000


def read_files(code: str, texts: Mapping[str, str]) -> list[Catalogue]:
    """From a draft's texts, by their files' names. A save changes one, and only that is read."""
    return [_read(name, code, text)[0] for name, text in sorted(texts.items())]


@cached(LRUCache(_LETTERS_IN_MEMORY, itemgetter(1)), lock=threading.Lock())
def _read(name: str, code: str, text: str) -> tuple[Catalogue, int]:
    file = Catalogue(DRAFT_FOLDER / name, code, DRAFT_FOLDER, text)
    return file, len(text) + _LETTERS_OF_OVERHEAD


def po_text(entries: Iterable[polib.POEntry], header: Mapping[str, str], comment: str = "") -> str:
    po = polib.POFile(wrapwidth=0)
    po.header, po.metadata = comment, dict(header)
    po.extend(entries)
    return str(po)


class DraftFiles(LanguageFiles):
    """The site's files with a draft's entries over them. What it writes is only in `changed`."""

    def __init__(self, strings: Strings, site: Locales, drafted: Locales, code: str) -> None:
        """`drafted` is the site's languages `with_draft`."""
        super().__init__(strings, drafted, code)
        self._site = site
        self._stored = {f.name: f for f in drafted.catalogues(code) if f.folder == DRAFT_FOLDER}
        self._own: dict[str, dict[Key, polib.POEntry]] = {}
        self.changed: dict[str, str] = {}  # The new texts, by their files' names.
        self.header = {k: v for file in self._stored.values() for k, v in file.po.metadata.items()}

    def edit(self, string: SourceString, texts: list[str]) -> None:
        """An emptied text, like one that the site has already, leaves the site's in use."""
        super().edit(string, texts)
        if texts:
            is_own = any(texts) and not self.is_on_site(string, texts)
            self.put(string, bare_entry(string.message, texts) if is_own else None)

    def is_on_site(self, string: SourceString, texts: list[str]) -> bool:
        return self.on_site(string) == texts

    def on_site(self, string: SourceString) -> list[str] | None:
        file = self._sites_files.get(string.catalogue)
        known = file.translations.get(string.message.key) if file else None
        return known.as_written() if known else None

    def own(self, name: str) -> dict[Key, polib.POEntry]:
        if name not in self._own:
            stored = self._stored[name].po if name in self._stored else ()
            self._own[name] = {key_of(entry): entry for entry in stored}
        return self._own[name]

    def put(self, string: SourceString, entry: polib.POEntry | None) -> None:
        """With None, the draft has no entry of its own for the string."""
        own, key = self.own(string.catalogue), string.message.key
        earlier = [
            own.pop(wording) for wording in (key, *rewordings().get(key, ())) if wording in own
        ]
        if entry is not None:
            entry.tcomment = entry.tcomment or (earlier[0].tcomment if earlier else "")
            own[key] = entry

    def rule(self, name: str) -> PluralRule:
        declared = None if self._old else self.header.get("Plural-Forms")  # By a first import.
        return PluralRule.of(declared) if declared else super().rule(name)

    def write(self, name: str, folder: Path = DRAFT_FOLDER) -> bool:
        header = header_for(self.header, self.code, self.rule(name))
        self.changed[f"{name}.po"] = po_text(self.own(name).values(), header)
        return True

    def _by_name(self, files: Sequence[Catalogue]) -> dict[str, Catalogue]:
        return _flattened(files)

    @cached_property
    def _sites_files(self) -> dict[str, Catalogue]:
        return _flattened(self._site.catalogues(self.code))


def _flattened(files: Sequence[Catalogue]) -> dict[str, Catalogue]:
    """One file for each name. The site's unreadable lines are not a visitor's to mend."""
    found: dict[str, Catalogue] = {}
    for file in reversed(files):
        whole = file.over(found[file.name]) if file.name in found else copy(file)
        whole.folder, whole.unreadable = DRAFT_FOLDER, []
        found[file.name] = whole
    return found
