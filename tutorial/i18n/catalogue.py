"""One PO file's usable translations. Whatever could break a page is left out, as a fault."""

import re
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from pathlib import Path

import polib

from tutorial.core.message import Fault, Key, Message, Plural, Problem
from tutorial.i18n.blanks import blank_names, check_blanks
from tutorial.i18n.language import PluralRule
from tutorial.i18n.packages import owners, rewordings
from tutorial.i18n.po import key_of, read_po

TEXT_LIMIT = 10_000  # Twice a lesson's, since a translation may be wordier.

Forms = dict[str, str]  # By the form's name; the plain text is under "".


@dataclass(frozen=True)
class Translation:
    plurals: tuple[Forms, ...]
    rule: PluralRule
    file: str
    line: int | None

    def forms(self, message: Message) -> Forms:
        if not isinstance(message, Plural) or len(self.plurals) == 1:
            return self.plurals[0]
        forms = self.plurals[self.rule.form(message.n)]
        if message.n < 0 and not all("n" in blank_names(text) for text in forms.values()):
            return self.plurals[self.rule.general_form]  # A number in words has no minus.
        return forms

    def as_written(self) -> list[str]:
        """Each plural form as it stands in its file."""
        return [*map(join_forms, self.plurals)]


class Catalogue:
    """A file as it was when it was read. Reading never raises: what goes wrong is in `faults`."""

    def __init__(
        self, path: Path, code: str, folder: Path = Path(), text: str | None = None
    ) -> None:
        """A draft's file is not on the disk, and brings its `text`."""
        self.path = path
        self.name = path.stem
        self.folder = folder  # The folder of languages that it was found in.
        self.is_misnamed = not is_catalogue_name(self.name)
        self.po, self.unreadable = read_po(path, text)
        self.keys = {key_of(entry) for entry in self.po if not entry.obsolete}
        self.faults = [fault for _, fault in self.unreadable]
        declared = self.po.metadata.get("Plural-Forms")
        self.rule = PluralRule.of(declared) if declared else PluralRule.usual(code)
        written: dict[Key, Translation] = {}
        for entry in self.po:
            if entry.obsolete or entry.fuzzy or not any(texts_of(entry)):
                continue
            try:
                plurals = read_translation(entry, self.rule)
            except Problem as problem:
                self.faults.append(Fault(str(path), problem.message, entry.linenum))
            else:
                written[key_of(entry)] = Translation(plurals, self.rule, str(path), entry.linenum)
        pairs = ((now, was) for now, earlier in rewordings().items() for was in earlier)
        self.translations = {now: written[was] for now, was in pairs if was in written} | written

    def over(self, lower: "Catalogue") -> "Catalogue":
        """As one file, in which the lower one's entries fill this one's gaps."""
        both = copy(self)
        both.po = polib.POFile()
        both.po.header = self.po.header or lower.po.header
        both.po.metadata = lower.po.metadata | self.po.metadata
        written = (entry for entry in self.po if not entry.obsolete and any(texts_of(entry)))
        both.po.extend({key_of(entry): entry for entry in (*lower.po, *written)}.values())
        both.keys, both.translations = (
            lower.keys | self.keys,
            lower.translations | self.translations,
        )
        return both


def is_catalogue_name(name: str) -> bool:
    """Whether a package declares it, or a user's lesson could have it."""
    games = filter(None, owners().values())
    return name in owners() or any(re.fullmatch(rf"{game}-[\w-]+", name) for game in games)


def texts_of(entry: polib.POEntry) -> list[str]:
    """The msgstr, or each plural form."""
    if not entry.msgid_plural:
        return [entry.msgstr.strip()]
    count = max(entry.msgstr_plural, default=0) + 1
    return [entry.msgstr_plural.get(index, "").strip() for index in range(count)]


def read_translation(
    entry: polib.POEntry, rule: PluralRule, *, of_any_wording: bool = True
) -> tuple[Forms, ...]:
    """Raises `Problem` if the translation cannot stand in for its source."""
    for _, was in rewordings().get(key_of(entry), ()) if of_any_wording else ():
        with suppress(Problem):
            return _read(entry, rule, blank_names(was))
    return _read(entry, rule, blank_names(entry.msgid_plural or entry.msgid))


def _read(entry: polib.POEntry, rule: PluralRule, names: Sequence[str]) -> tuple[Forms, ...]:
    texts = rule.spread(texts_of(entry)) if entry.msgid_plural else texts_of(entry)
    if max(map(len, texts)) > TEXT_LIMIT:
        raise Problem("Please shorten it: the limit is {n} characters.", n=TEXT_LIMIT)
    if entry.msgid_plural:
        if len(texts) != rule.count or not all(texts[form] for form in rule.needed):
            raise Problem(
                "The number of plural forms in this language is {count}: fill in that many.",
                count=len(rule.needed),
            )
        texts = [text or texts[rule.general_form] for text in texts]
    has_forms = bool(entry.msgctxt or entry.msgid_plural)
    plurals = tuple(_read_forms(text) if has_forms else {"": text} for text in texts)
    for index, forms in enumerate(plurals):
        optional = ["n"] if entry.msgid_plural and index in rule.lone_forms else []
        for text in forms.values():
            check_blanks(text, names, optional)
    return plurals


def join_forms(forms: Forms) -> str:
    return " | ".join(f"{name}: {text}" if name else text for name, text in forms.items())


def split_forms(text: str) -> Forms:
    """For an editor: what cannot be read as forms stays whole, as the plain text."""
    try:
        return _read_forms(text, needs_plain=False)
    except Problem:
        return {"": text}


def _read_forms(text: str, *, needs_plain: bool = True) -> Forms:
    """Reads `красная | acc: красную | gen: красной`."""
    plain, *others = map(str.strip, text.split("|"))
    forms = {"": plain}
    for other in others:
        found = re.fullmatch(r"([\w-]+)\s*:\s*(.+)", other, re.S)
        if not found or (needs_plain and not plain) or found[1] in forms:
            raise Problem("Write forms as “plain word | acc: word | gen: word”, each one once.")
        forms[found[1]] = found[2]
    return forms
