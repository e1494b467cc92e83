"""Publishes a draft translation: its entries go into the owner's PO files, and can come out."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

import polib

from tutorial.authoring.merge import header_for, mark_as_checked, set_texts
from tutorial.authoring.publishing import Change
from tutorial.authoring.saving import save_atomically
from tutorial.authoring.translation_drafts import po_text, read_files
from tutorial.core.message import Key, Problem
from tutorial.i18n.catalogue import Catalogue, texts_of
from tutorial.i18n.language import NAME_FIELD
from tutorial.i18n.locales import Locales
from tutorial.i18n.po import key_of


class _Written(NamedTuple):
    """A line of a receipt, which lists them by catalogue."""

    context: str | None
    source: str
    texts: list[str]
    before: list[str] | None  # None if the file had no such entry.
    was_fuzzy: bool


class TranslationPublisher:
    """Only the draft's own entries are written, so the rest still follows the shipped files."""

    def __init__(self, code: str, locales: Locales, folder: Path) -> None:
        self._code, self._locales, self._folder = code, locales, folder
        self._site = locales.catalogues(code)
        self._owners = {file.name: file for file in self._site if file.folder == folder}

    def changes(self, files: Mapping[str, str], receipt: Any) -> list[Change]:
        drafted = {file.name: file for file in read_files(self._code, files)}
        changes = []
        for name, file in drafted.items():
            for entry in _usable(file):
                after = "\n".join(file.translations[key_of(entry)].as_written())
                changes.append(Change(entry.msgid, self._shown(name, key_of(entry)), after))
            if (language := file.po.metadata.get(NAME_FIELD)) and not self._site:
                changes.append(Change(NAME_FIELD, "", language))
        for name, lines in _read_receipt(receipt).items():
            kept = drafted[name].translations if name in drafted else {}
            for line in lines:
                key = line.context, line.source
                if key not in kept and self._is_as_published(name, line):
                    after = "\n".join(line.before or ()).strip() or self._shown(
                        name, key, under=True
                    )
                    changes.append(Change(line.source, self._shown(name, key), after))
        return [*dict.fromkeys(change for change in changes if change.before != change.after)]

    def publish(self, files: Mapping[str, str], receipt: Any) -> Any:
        earlier, drafted = _read_receipt(receipt), read_files(self._code, files)
        texts = {name: self._restored(name, lines) for name, lines in earlier.items()}
        written = {}
        for file in drafted:
            if file.translations:
                if file.name not in texts:
                    texts[file.name] = self._restored(file.name, [])
                written[file.name] = [*self._merge(file, texts[file.name])]
        if not written and not earlier:
            raise Problem("This draft has no finished string yet, so there is nothing to publish.")
        self._save(texts)
        return {"files": written}

    def withdraw(self, receipt: Any) -> None:
        earlier = _read_receipt(receipt).items()
        self._save({name: self._restored(name, lines) for name, lines in earlier})

    def _shown(self, name: str, key: Key, *, under: bool = False) -> str:
        """What the site says now; or what it would say without the owner's file."""
        files = (
            f for f in self._site if f.name == name and not (under and f.folder == self._folder)
        )
        found = next((file.translations[key] for file in files if key in file.translations), None)
        return "\n".join(found.as_written()) if found else ""

    def _is_as_published(self, name: str, line: _Written) -> bool:
        file = self._owners.get(name)
        now = file.translations.get((line.context, line.source)) if file else None
        return now is not None and now.as_written() == line.texts

    def _restored(self, name: str, lines: list[_Written]) -> polib.POFile:
        """A copy of the owner's file, without what is still there as it was published."""
        file = self._owners.get(name)
        if file and file.unreadable:
            fault = self._locales.shortened(file.unreadable[0][1])
            raise Problem(
                "First mend line {line} of {file} in a text editor. {cause}",
                line=fault.line or 1,
                file=fault.file,
                cause=fault.cause,
            )
        po = deepcopy(file.po) if file else polib.POFile()
        undone = {(it.context, it.source): it for it in lines if self._is_as_published(name, it)}
        kept = []
        for entry in po:
            line = None if entry.obsolete else undone.get(key_of(entry))
            if line and line.before is not None:
                set_texts(entry, line.before)
                entry.flags[:0] = ["fuzzy"] * line.was_fuzzy
            if not line or line.before is not None or entry.tcomment:
                kept.append(entry)
            if line and line.before is None:
                set_texts(entry, [""] * len(line.texts))
        po[:] = kept
        return po

    def _merge(self, drafted: Catalogue, po: polib.POFile) -> Iterator[_Written]:
        file = self._owners.get(drafted.name)
        rule = file.rule if file else drafted.rule
        po.metadata = header_for(po.metadata or drafted.po.metadata, self._code, rule)
        there = {key_of(entry): entry for entry in sorted(po, key=lambda e: not e.obsolete)}
        for new in _usable(drafted):
            texts = drafted.translations[key_of(new)].as_written()
            texts = rule.refit(texts, drafted.rule) if new.msgid_plural else texts
            entry = there.get(key_of(new))
            if entry is None:
                yield _Written(*key_of(new), texts, None, False)
                po.append(entry := polib.POEntry(msgctxt=new.msgctxt, msgid=new.msgid))
            else:
                yield _Written(*key_of(new), texts, texts_of(entry), entry.fuzzy or entry.obsolete)
            entry.obsolete, entry.msgid_plural = False, new.msgid_plural
            set_texts(entry, texts)
            mark_as_checked(entry)

    def _save(self, files: Mapping[str, polib.POFile]) -> None:
        """A file that is left with no entry goes, and with the last one, its language."""
        beside = next((file.path.parent for file in self._owners.values()), None)
        folder = beside or self._folder / self._code
        for name, po in files.items():
            path = self._owners[name].path if name in self._owners else folder / f"{name}.po"
            if len(po):
                save_atomically(po_text(po, po.metadata, po.header).encode(), path)
            else:
                path.unlink(missing_ok=True)
        with suppress(OSError):  # Unless it is empty.
            folder.rmdir()


def _usable(file: Catalogue) -> list[polib.POEntry]:
    """Not what is broken, or still needs a look."""
    return [entry for entry in file.po if key_of(entry) in file.translations]


def _read_receipt(receipt: Any) -> dict[str, list[_Written]]:
    files = receipt["files"] if receipt else {}
    return {name: [_Written(*line) for line in lines] for name, lines in files.items()}
