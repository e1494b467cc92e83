"""Follows a string that has moved from one catalogue to another, with its translation."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import polib

from tutorial.authoring.merge import entry_for
from tutorial.authoring.source_string import SourceString
from tutorial.core.message import Key
from tutorial.i18n.catalogue import Catalogue, texts_of
from tutorial.i18n.packages import owners, rewordings
from tutorial.i18n.po import key_of


class MovedStrings:
    """Files are written and handed out singly, so the old one lets go only once the new has it."""

    def __init__(
        self,
        strings: Mapping[str, Sequence[SourceString]],
        files: Mapping[str, Catalogue],
        folders: Sequence[Path],  # Winners first.
    ) -> None:
        self.into: dict[str, dict[Key, polib.POEntry]] = defaultdict(dict)
        self.out_of: dict[str, dict[Key, bool]] = defaultdict(dict)  # Whether each has arrived.
        self._files, self._folders = files, folders
        ours = [name for name in strings if name in owners()]
        self._written = {name: _written(files[name]) if name in files else {} for name in ours}
        homes: dict[Key, list[tuple[str, Key]]] = defaultdict(list)  # By any of its wordings.
        for name in ours:
            for key in (string.message.key for string in strings[name]):
                for wording in (key, *rewordings().get(key, ())):
                    homes[wording].append((name, key))
        for name in ours:
            for wording, entry in self._written[name].items():
                staying = {key for home, key in homes[wording] if home == name}
                for home, key in homes[wording]:
                    if key not in staying:
                        self._move(entry, name, home, key)
                if wording in staying:
                    self.out_of[name].pop(wording, None)

    @property
    def are_under_way(self) -> bool:
        return not all(all(arrivals.values()) for arrivals in self.out_of.values())

    def _move(self, entry: polib.POEntry, old: str, new: str, key: Key) -> None:
        there = entry_for(key, self._written[new])
        if there is None or self._layer(old) < self._layer(new):
            self.into[new].setdefault(key, entry)
            self.out_of[old][key_of(entry)] = False
        elif texts_of(there) == texts_of(entry):  # One that differs is kept, as obsolete.
            self.out_of[old].setdefault(key_of(entry), True)

    def _layer(self, name: str) -> int:
        return self._folders.index(self._files[name].folder)


def _written(file: Catalogue) -> dict[Key, polib.POEntry]:
    return {key_of(e): e for e in file.po if not e.obsolete and any(texts_of(e))}
