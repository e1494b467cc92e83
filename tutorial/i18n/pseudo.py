"""Two made-up languages that show up text which is untranslatable, cut off or wrongly aligned."""

import re
from string import ascii_letters

from tutorial.core.message import Message, Plural
from tutorial.i18n.blanks import BLANK
from tutorial.i18n.catalogue import Translation
from tutorial.i18n.language import Language, PluralRule

LONGER = Language("en-XA", "Ļóñĝéŕ", "ltr")
RIGHT_TO_LEFT = Language("ar-XB", "معكوس", "rtl")
PSEUDO_LANGUAGES = {language.code: language for language in (LONGER, RIGHT_TO_LEFT)}

_ACCENTED = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž"
_LETTERS = {
    LONGER.code: str.maketrans(ascii_letters, _ACCENTED + _ACCENTED.upper()),
    RIGHT_TO_LEFT.code: str.maketrans(ascii_letters, "ابچدهفغحيجكلمنوپقرستؤڤشخىز" * 2),
}
_GROWTH = 0.4
_RULE = PluralRule.usual("en")


def pseudo_translation(code: str, message: Message) -> Translation:
    texts = (message.text, message.plural) if isinstance(message, Plural) else (message.text,)
    return Translation(tuple({"": _disguise(code, text)} for text in texts), _RULE, code, None)


def _disguise(code: str, text: str) -> str:
    parts = BLANK.split(text)
    if code == LONGER.code:
        parts[::2] = map(_lengthen, parts[::2])
    return "".join(
        f"{{{part}}}" if index % 2 else part.translate(_LETTERS[code])
        for index, part in enumerate(parts)
    )


def _lengthen(text: str) -> str:
    """Each word grows, for its space and punctuation too, as words do in German or Finnish."""

    def grow(found: re.Match[str]) -> str:
        word, after = found.groups()
        return word + word[-1] * round(len(found[0]) * _GROWTH) + after

    return re.sub(r"([^\W\d_]+)([\W\d_]*)", grow, text)
