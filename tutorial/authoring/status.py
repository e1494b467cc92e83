"""How far a language has got with each catalogue."""

from collections.abc import Mapping
from typing import Literal

from tutorial.authoring.strings import Source
from tutorial.i18n.catalogue import texts_of
from tutorial.i18n.locales import Locales
from tutorial.i18n.po import Key, key_of

Standing = Literal["done", "missing", "outdated", "broken"]


def standings(
    locales: Locales, code: str, name: str, sources: Mapping[Key, Source]
) -> dict[Key, Standing]:
    """The standing of each string that the language needs from the catalogue of that name."""
    found: dict[Key, Standing] = {
        key: "missing" for key, source in sources.items() if source.language != code
    }
    for catalogue in reversed(locales.catalogues.get(code, [])):
        for entry in catalogue.po if catalogue.name == name else ():
            key = key_of(entry)
            if key in catalogue.translations and key in found:
                found[key] = "done"
            elif found.get(key) == "missing" and not entry.obsolete and any(texts_of(entry)):
                found[key] = "outdated" if entry.fuzzy else "broken"
    return found
