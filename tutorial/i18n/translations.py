"""One language's catalogues, and which of them wins where several translate a string."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from tutorial.core.message import Key, Message, Passage
from tutorial.i18n.catalogue import Catalogue, Translation
from tutorial.i18n.packages import owners


class Translations:
    def __init__(
        self,
        catalogues: Sequence[Catalogue],
        folders: Sequence[Path],
        english: Callable[[], Sequence[Catalogue]],
    ) -> None:
        """`catalogues` and `folders` have their winners first."""
        self.catalogues = catalogues
        self._folders, self._english = folders, english
        self._holders: dict[Key, list[Catalogue]] = defaultdict(list)
        self._winners: dict[tuple[Key, str | None, str | None], Translation] = {}
        for file in catalogues:
            for key in file.translations:
                self._holders[key].append(file)

    def find(self, message: Message, game: str | None) -> Translation | None:
        """The translation that a page of that game shows."""
        key = message.key
        holders = self._holders.get(key)
        if not holders:
            return None
        if len(holders) == 1:
            return holders[0].translations[key]
        contest = key, game, message.catalogue if isinstance(message, Passage) else None
        if contest not in self._winners:
            self._winners[contest] = self._winner(*contest)
        return self._winners[contest]

    def by_key(self) -> dict[Key, Translation]:
        return {key: holders[0].translations[key] for key, holders in self._holders.items()}

    def _winner(self, key: Key, game: str | None, own: str | None) -> Translation:
        """`own` is the catalogue of the lesson that the string is from."""

        def remoteness(file: Catalogue) -> tuple[int, ...]:
            known, owner = file.name in owners(), owners().get(file.name)
            return (
                file.name != own and not known,
                file.name != own and game is not None and owner not in (game, None),
                file.is_misnamed,
                self._folders.index(file.folder),
                file.name != own,
                key not in self._listed.get(file.name, ()),  # It has moved to another file.
                owner != game,
            )

        return min(self._holders[key], key=remoteness).translations[key]

    @cached_property
    def _listed(self) -> dict[str, set[Key]]:
        """The shipped English files list each catalogue's strings as they are today."""
        return {file.name: file.keys for file in self._english()}
