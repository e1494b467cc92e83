"""Every language found in the locale folders. A language is a folder of PO files."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from tutorial.core.message import SOURCE_LANGUAGE, Fault, Message, Passage
from tutorial.i18n.catalogue import Catalogue, Translation
from tutorial.i18n.language import Language, tidy_code


class Locales:
    def __init__(self, folders: Sequence[Path] = ()) -> None:
        """Where two folders translate one string, the later folder wins."""
        self.catalogues: dict[str, list[Catalogue]] = defaultdict(list, {SOURCE_LANGUAGE: []})
        for folder in reversed(folders):
            for path in sorted(folder.glob("*/[!.]*.po")):
                if code := tidy_code(path.parent.name):
                    self.catalogues[code].append(Catalogue(path, code))
        self.languages = {
            code: Language.of(code, {k: v for c in found[::-1] for k, v in c.po.metadata.items()})
            for code, found in sorted(self.catalogues.items())
        }

    @property
    def faults(self) -> list[Fault]:
        return [f for found in self.catalogues.values() for c in found for f in c.faults]

    def find(self, code: str, message: Message) -> Translation | None:
        own = message.catalogue if isinstance(message, Passage) else None
        key = message.context, message.text
        found = [c for c in self.catalogues.get(code, ()) if key in c.translations]
        return min(found, key=lambda c: c.name != own).translations[key] if found else None

    def best(self, wishes: Iterable[str]) -> str:
        """The first wish that can be met, if only by another variety of its language."""
        for wish in filter(None, map(tidy_code, wishes)):
            language = wish.partition("-")[0]
            varieties = (code for code in self.languages if code.partition("-")[0] == language)
            if code := wish if wish in self.languages else next(varieties, None):
                return code
        return SOURCE_LANGUAGE
