"""What is known of a language: its code, its own name, its direction and its plural rule."""

import gettext
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import langcodes
from babel import Locale, UnknownLocaleError, localedata
from babel.messages.plurals import get_plural

from tutorial.core.message import Problem
from tutorial.i18n.codes import tidy_code as tidy_code

_RULE = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]{1,1000});?")
_COUNTS = 1000  # No plural rule looks past the last three digits, except for whole millions.
_TRIED = (*range(1, 2 * _COUNTS), 0, 10**6)


NAME_FIELD, DIRECTION_FIELD = "X-Language-Name", "X-Text-Direction"  # In a PO header.


@lru_cache(maxsize=32)  # Once it is used, each holds about a megabyte.
def cldr(code: str) -> Locale | None:
    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        return None


@lru_cache(maxsize=1024)
def _name_and_direction(code: str) -> tuple[str, str]:
    if _name_and_direction.cache_info().misses % 32 == 0:
        localedata.clear_caches()  # Or Babel keeps all its data for every language in the menu.
    known = cldr(code)
    return (known.display_name or code, known.text_direction) if known else (code, "ltr")


@lru_cache(maxsize=1024)
def _alphabet(code: str) -> str | None:
    tag = langcodes.Language.get(code).maximize()
    if (tag.language, tag.script) in (("en", "Latn"), ("ru", "Cyrl")):
        return None
    return {"Latn": "latin", "Cyrl": "cyrillic"}.get(tag.script or "")


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    direction: str

    @staticmethod
    def of(code: str, header: Mapping[str, str]) -> "Language":
        """A PO header has the last word, so that a language works even if CLDR lacks it."""
        usual_name, usual_direction = _name_and_direction(code)
        name = header.get(NAME_FIELD) or usual_name
        direction = header.get(DIRECTION_FIELD) or usual_direction
        return Language(code, name[0].title() + name[1:], "rtl" if direction == "rtl" else "ltr")

    @property
    def alphabet(self) -> str | None:
        """`latin` or `cyrillic`, if it needs fonts for more of that than English and Russian do."""
        return _alphabet(self.code)


class PluralRule:
    """A PO header's `Plural-Forms`."""

    def __init__(self, text: str) -> None:
        try:
            found = _RULE.fullmatch(text.strip())
            if not found:
                raise ValueError
            choose = gettext.c2py(found[2].strip())
            self._forms = {n: choose(n) for n in _TRIED}
            self.count = int(found[1])
            if not set(self._forms.values()) <= set(range(self.count)):
                raise ValueError
        except (ValueError, ArithmeticError, SyntaxError):
            raise Problem("The header's Plural-Forms is not a plural rule.") from None
        self.text = text
        uses_of = Counter(self._forms.values())
        # The others are for fractions or for whole millions, which no game counts.
        self.needed = sorted({self._forms[count] for count in range(2 * _COUNTS)})
        # A form that only one number takes may spell that number out.
        self.lone_forms = {form for form, uses in uses_of.items() if uses == 1} - {
            self._forms[10**6]
        }
        self.general_form = next(self.form(n) for n in _TRIED[2:] if uses_of[self.form(n)] > 1)

    def spread(self, texts: list[str]) -> list[str]:
        """A text for each form, from texts for the needed forms alone: Spanish has two of three."""
        if len(texts) != len(self.needed):
            return texts
        given = dict(zip(self.needed, texts, strict=True))
        return [given.get(form, given[self.general_form]) for form in range(self.count)]

    def refit(self, texts: list[str], written_by: "PluralRule") -> list[str]:
        """A text for each form, from those of a file that has another rule."""
        given = written_by.spread(texts)
        if written_by._forms == self._forms or len(given) != written_by.count:
            return given
        counts = (self.examples(form) or [10**6] for form in range(self.count))
        return [given[written_by.form(examples[0])] for examples in counts]

    def form(self, count: int) -> int:
        count = abs(count)
        return self._forms[count if count in self._forms else _COUNTS + count % _COUNTS]

    def examples(self, form: int) -> list[int]:
        """The first counts that take the form; 0 only if it needs to be."""
        return [count for count in _TRIED[:-1] if self._forms[count] == form][:3]

    @staticmethod
    @lru_cache(maxsize=64)
    def of(text: str) -> "PluralRule":
        """Shared by the files that declare it. Raises `Problem` if the text is no rule."""
        return PluralRule(text)

    @staticmethod
    def usual(code: str) -> "PluralRule":
        return PluralRule.of(get_plural(cldr(code) or "en").plural_forms)
