"""One PO file's usable translations. Whatever could break a page is left out, as a fault."""

import re
from dataclasses import dataclass
from pathlib import Path

import polib

from tutorial.core.message import Fault, Message, Plural, Problem
from tutorial.i18n.blanks import blank_names, check_blanks
from tutorial.i18n.language import PluralRule
from tutorial.i18n.po import Key, key_of, read_po

TEXT_LIMIT = 10_000  # Twice a lesson's, since a translation may be wordier.

Forms = dict[str, str]  # By the form's name; the plain text is under "".


@dataclass(frozen=True)
class Translation:
    plurals: tuple[Forms, ...]
    rule: PluralRule
    file: str
    line: int | None

    def forms(self, message: Message) -> Forms:
        if isinstance(message, Plural) and len(self.plurals) > 1:
            return self.plurals[self.rule.form(message.n)]
        return self.plurals[0]


class Catalogue:
    def __init__(self, path: Path, code: str) -> None:
        self.path = path
        self.name = path.stem
        self.po, self.unreadable = read_po(path)
        self.faults = [fault for _, fault in self.unreadable]
        declared = self.po.metadata.get("Plural-Forms")
        self.rule = PluralRule(declared) if declared else PluralRule.usual(code)
        self.translations: dict[Key, Translation] = {}
        for entry in self.po:
            if entry.obsolete or entry.fuzzy or not any(texts_of(entry)):
                continue
            try:
                plurals = read_translation(entry, self.rule)
            except Problem as problem:
                self.faults.append(Fault(str(path), problem.message, entry.linenum))
            else:
                translation = Translation(plurals, self.rule, str(path), entry.linenum)
                self.translations[key_of(entry)] = translation


def texts_of(entry: polib.POEntry) -> list[str]:
    """The msgstr, or each plural form."""
    if not entry.msgid_plural:
        return [entry.msgstr.strip()]
    count = max(entry.msgstr_plural, default=0) + 1
    return [entry.msgstr_plural.get(index, "").strip() for index in range(count)]


def read_translation(entry: polib.POEntry, rule: PluralRule) -> tuple[Forms, ...]:
    """Raises `Problem` if the translation cannot stand in for its source."""
    texts = texts_of(entry)
    if max(map(len, texts)) > TEXT_LIMIT:
        raise Problem("Please shorten it: the limit is {n} characters.", n=TEXT_LIMIT)
    if entry.msgid_plural and (len(texts) != rule.count or not all(texts)):
        raise Problem(
            "The number of plural forms in this language is {count}: fill in that many.",
            count=rule.count,
        )
    names = blank_names(entry.msgid_plural or entry.msgid)
    has_forms = bool(entry.msgctxt or entry.msgid_plural)
    plurals = tuple(_read_forms(text) if has_forms else {"": text} for text in texts)
    for index, forms in enumerate(plurals):
        optional = ["n"] if entry.msgid_plural and index in rule.lone_forms else []
        for text in forms.values():
            check_blanks(text, names, optional)
    return plurals


def _read_forms(text: str) -> Forms:
    """Reads `красная | acc: красную | gen: красной`."""
    plain, *others = map(str.strip, text.split("|"))
    forms = {"": plain}
    for other in others:
        found = re.fullmatch(r"([\w-]+)\s*:\s*(.+)", other, re.S)
        if not found or not plain or found[1] in forms:
            raise Problem("Write forms as “plain word | acc: word | gen: word”, each one once.")
        forms[found[1]] = found[2]
    return forms
