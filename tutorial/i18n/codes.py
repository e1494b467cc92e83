"""Language codes as the world writes them, and the best match for a reader's wishes."""

import re
from collections.abc import Sequence
from functools import lru_cache

import langcodes
from babel import Locale
from babel.localedata import locale_identifiers

from tutorial.core.message import Problem

_CODE = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|\d{3}))?(?:-([a-z\d]{5,8}))?", re.A)
_POSIX = re.compile(r"([^.@]*)(?:\.utf-?8)?(?:@(\w+))?")  # sr_RS.UTF-8@latin
_SCRIPTS = {"latin": "latn", "cyrillic": "cyrl", "devanagari": "deva", "arabic": "arab"}
# CLDR's distances: another region or name of one language; a language that its readers also know.
_SAME_LANGUAGE, _UNDERSTOOD = 10, 20


@lru_cache(maxsize=1024)
def tidy_code(text: str) -> str | None:
    """`pt-BR` for `pt_br`, `sr-Latn` for `sr@latin`, `he` for `iw`. None for what is no code."""
    posix = _POSIX.fullmatch(text.lower().replace("_", "-"))
    found = posix and _CODE.fullmatch(posix[1])
    if not posix or not found:
        return None
    language, script, region, variant = found.groups("")
    if posix[2] in _SCRIPTS:
        script = _SCRIPTS[posix[2]]
    elif posix[2] and posix[2] != "euro":
        variant = posix[2]
    code = "-".join(filter(None, (language, script, region, variant)))
    return langcodes.standardize_tag(code) if _CODE.fullmatch(code) else None


def mistake_in(text: str) -> Problem | None:
    """Why this is no language's code, with the code that was probably meant."""
    code = tidy_code(text)
    if meant := _of_country(code) if code else _of_name(text):
        return Problem(
            "“{text}” is not a language code. The code for {language} is “{code}”.",
            text=text,
            language=Locale.parse(meant).display_name or meant,
            code=meant,
        )
    if code is None:
        return Problem("“{code}” is not a language code such as de or pt-BR.", code=text)
    return None


def _of_country(code: str) -> str | None:
    """The main language of a country, such as `ua`, whose code no language has."""
    country = code.partition("-")[0].upper()
    if langcodes.tag_is_valid(country) or country not in Locale("en").territories:
        return None
    language = langcodes.Language.make(territory=country).maximize().language
    return language if language in _with_data() and country != "ZZ" else None


def _of_name(name: str) -> str | None:
    names = (pair for reader in ("en", "ru") for pair in Locale(reader).languages.items())
    found = (code for code, known in names if known.casefold() == name.casefold())
    return next((code for code in found if code in _with_data()), None)


@lru_cache(maxsize=1)
def _with_data() -> frozenset[str]:
    return frozenset(locale_identifiers())


def best_match(wishes: Sequence[str], offered: Sequence[str]) -> str | None:
    """The first wish that can be met; or else the same language in another script, or its kin."""
    for distance in (_SAME_LANGUAGE, _UNDERSTOOD):
        for wish in filter(None, map(tidy_code, wishes)):
            if match := _closest(wish, tuple(offered), distance):
                return match
    return None


@lru_cache(maxsize=1024)
def _closest(wish: str, offered: tuple[str, ...], distance: int) -> str | None:
    match = langcodes.closest_supported_match(wish, offered, distance)
    if match is None and distance == _UNDERSTOOD:
        return next((c for c in offered if c.partition("-")[0] == wish.partition("-")[0]), None)
    return match
