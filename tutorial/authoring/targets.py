"""The languages that one can translate into."""

from functools import lru_cache

from babel.localedata import locale_identifiers

from tutorial.core.message import SOURCE_LANGUAGE
from tutorial.i18n.codes import mistake_in, tidy_code
from tutorial.i18n.language import cldr
from tutorial.i18n.locales import Locales
from tutorial.i18n.pseudo import PSEUDO_LANGUAGES


def target_code(typed: str, locales: Locales) -> str | None:
    """The tidy code of a language that we have, or that could be started. None for any other."""
    code = tidy_code(typed)
    is_there = code in locales.menu
    return code if is_there or not (code in PSEUDO_LANGUAGES or mistake_in(typed)) else None


@lru_cache(maxsize=32)
def known_targets(reader: str) -> list[tuple[str, str]]:
    """The codes that CLDR has data for, sorted by their names in the reader's language."""
    known = (reader not in PSEUDO_LANGUAGES and cldr(reader)) or cldr(SOURCE_LANGUAGE)
    names = known.languages if known else {}
    found = ((c, names[c]) for c in locale_identifiers() if "_" not in c and c in names)
    return sorted(found, key=lambda target: target[1].casefold())
