"""Builds a PO file from today's strings and an old file's work, which is never thrown away."""

import copy
import difflib
import re
from collections.abc import Iterable, Mapping

import polib

from tutorial.authoring.notes import Notes
from tutorial.authoring.source_string import SourceString
from tutorial.core.message import Key, Message, Name, Passage, Plural, Unit
from tutorial.i18n.blanks import blank_names
from tutorial.i18n.catalogue import texts_of
from tutorial.i18n.language import DIRECTION_FIELD, NAME_FIELD, PluralRule, cldr
from tutorial.i18n.packages import rewordings
from tutorial.i18n.po import key_of

SIMILAR = 0.6  # How alike an old source must be to a new one for its translation to be offered.
_OUR_PART = "How to translate this file (First Turn rewrites the comment from here on):"
_REWORDED = "Reworded since it was translated. The translation is still in use. The source was:"
_BRACES = "python-brace-format"
_GUIDE = """\
Keep every {placeholder}; move it wherever your grammar wants it. {Card} is {card} with a capital.
**Stars** make bold text. A string that is empty, fuzzy or broken is shown in its source language.
A name may have forms. Write them after the plain one, and call them what you like:
    czerwona | acc: czerwoną | ins: czerwoną
Then ask for one in any sentence, or in another name: {card:ins}, {colour:acc}."""


class MergedFile:
    """A translation whose source has changed turns fuzzy; one whose source has gone, obsolete.

    One of a declared rewording stays in use. `moved_in` holds the entries that other files hand
    over. `moved_out` says, of each that this file hands over, whether it has arrived.
    """

    def __init__(
        self,
        old: polib.POFile,
        strings: Iterable[SourceString],
        notes: Notes,
        code: str,
        rule: PluralRule,
        moved_in: Mapping[Key, polib.POEntry] = {},
        moved_out: Mapping[Key, bool] = {},
    ) -> None:
        self._old, self._notes, self._code, self._rule = old, notes, code, rule
        self._strings = wanted = {string.message.key: string for string in strings}
        # An entry in use wins over an obsolete one with the same source.
        known = {key_of(entry): entry for entry in sorted(old, key=lambda e: not e.obsolete)}
        best = ((key, entry_for(key, known)) for key in wanted if known)
        found = {key: entry for key, entry in best if entry is not None}
        used = {key_of(entry) for entry in found.values()}
        found |= moved_in
        orphans = {
            key: entry
            for key, entry in known.items()
            if key not in wanted and key not in used and moved_out.get(key, True)
            if any(texts_of(entry)) or entry.tcomment
        }
        if orphans:
            new = {key: self._comment(key) for key in wanted if key not in found}
            found |= {heir: orphans.pop(key) for heir, key in _heirs(orphans, new).items()}
        self._entries = {key: _entry(wanted[key].message, was, rule) for key, was in found.items()}
        self._leaving = [known[key] for key, arrived in moved_out.items() if not arrived]
        self._orphans = [entry for key, entry in orphans.items() if key not in moved_out]

    def find(self, string: SourceString) -> polib.POEntry | None:
        """Its entry, or None if that would be new and empty."""
        return self._entries.get(string.message.key)

    def entry(self, string: SourceString) -> polib.POEntry:
        """Without its note. A change to it shows in `po`."""
        if (key := string.message.key) not in self._entries:
            self._entries[key] = _entry(string.message, None, self._rule)
        return self._entries[key]

    def po(self, glossary: Mapping[str, str]) -> polib.POFile:
        """The whole file, with a note above each string."""
        po = polib.POFile(wrapwidth=0)
        po.header = _header_comment(self._old.header, glossary)
        po.metadata = header_for(self._old.metadata, self._code, self._rule)
        for key, string in self._strings.items():
            entry = self.entry(string)
            entry.comment = self._comment(key)
            if entry.previous_msgid and not entry.fuzzy:
                entry.comment += f"\n{_REWORDED} {' '.join(entry.previous_msgid.split())}"
            po.append(entry)
        po.extend(self._leaving)
        for orphan in self._orphans:
            po.append(obsolete := copy.copy(orphan))
            obsolete.obsolete = True
        return po

    def _comment(self, key: Key) -> str:
        return self._notes.on(self._strings[key]).comment(self._code)


def entry_for(key: Key, entries: Mapping[Key, polib.POEntry]) -> polib.POEntry | None:
    """The best work on that string, under today's wording or an earlier one."""
    found = (entries[k] for k in (key, *rewordings().get(key, ())) if k in entries)
    return min(found, key=lambda e: (not any(texts_of(e)), e.obsolete, e.fuzzy), default=None)


def set_texts(entry: polib.POEntry, texts: list[str]) -> None:
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate(texts))
    else:
        entry.msgstr = texts[0]


def bare_entry(message: Message, texts: list[str]) -> polib.POEntry:
    """With no note."""
    plural = message.plural if isinstance(message, Plural) else ""
    entry = polib.POEntry(msgctxt=message.context, msgid=message.text, msgid_plural=plural)
    set_texts(entry, texts)
    return entry


def mark_as_checked(entry: polib.POEntry) -> None:
    entry.flags = [flag for flag in entry.flags if flag != "fuzzy"]
    entry.previous_msgid = None


def _header_comment(old: str, glossary: Mapping[str, str]) -> str:
    terms = "".join(f"\n    {term}: {meaning}" for term, meaning in glossary.items())
    ours = f"{_OUR_PART}\n{_GUIDE}" + (f"\n\nGlossary:{terms}" if terms else "")
    return f"{old.partition(_OUR_PART)[0].strip()}\n\n{ours}".strip()


def header_for(old: Mapping[str, str], code: str, rule: PluralRule) -> dict[str, str]:
    unknown = {} if cldr(code) else {NAME_FIELD: code, DIRECTION_FIELD: "ltr"}
    return {
        "Project-Id-Version": "First Turn",
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        **unknown,
        **old,
        "Language": code.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": rule.text,
    }


def _heirs(orphans: Mapping[Key, polib.POEntry], new: Mapping[Key, str]) -> dict[Key, Key]:
    """Which old source each new one is a rewording of. The closest pairs are matched first."""
    pairs = []
    places = {_place(comment): key for key, comment in new.items()}
    for old, entry in orphans.items():
        if (place := _place(entry.comment)) and place in places:
            pairs.append((SIMILAR, places[place], old))
        texts = [text for context, text in new if context == old[0]]
        for text in difflib.get_close_matches(old[1], texts, 3, SIMILAR):
            pairs.append((difflib.SequenceMatcher(None, text, old[1]).ratio(), (old[0], text), old))
    heirs: dict[Key, Key] = {}
    for _, heir, old in sorted(pairs, key=lambda pair: -pair[0]):
        if heir not in heirs and old not in heirs.values():
            heirs[heir] = old
    return heirs


def _place(comment: str) -> str | None:
    """Which text of which step a comment is about, whatever that step's number is by now."""
    found = re.match(r"Step \d+ (\(\S+\), .+?: /\S+)", " ".join(comment.split()))
    return found and found[1]


def _entry(message: Message, old: polib.POEntry | None, rule: PluralRule) -> polib.POEntry:
    plural = message.plural if isinstance(message, Plural) else ""
    entry = polib.POEntry(msgctxt=message.context, msgid=message.text, msgid_plural=plural)
    texts = texts_of(old) if old is not None else [""]
    if old is not None and bool(old.msgid_plural) != bool(plural):
        texts = texts[-1:] * rule.count
    texts = rule.spread(texts) if plural else texts
    set_texts(entry, texts + [""] * (rule.count - len(texts)))
    if old is not None:
        entry.tcomment = old.tcomment
        entry.flags = [flag for flag in old.flags if flag not in ("fuzzy", _BRACES)]
        changed = (old.msgid, old.msgid_plural) != (message.text, plural)
        was = old.previous_msgid or (old.msgid if changed else None)
        earlier = rewordings().get(message.key, ())
        if any(texts) and (old.fuzzy or (changed and key_of(old) not in earlier)):
            entry.flags.insert(0, "fuzzy")
            entry.previous_msgid = was
        elif any(texts) and was and (message.context, was) in earlier:
            entry.previous_msgid = was
            if set(blank_names(was)) != set(blank_names(message.text)):
                return entry  # `msgfmt -c` would miss the new placeholder.
    if _gettext_can_check(message):
        entry.flags.append(_BRACES)
    return entry


def _gettext_can_check(message: Message) -> bool:
    """`msgfmt -c` rejects `{card:acc}` and `{Card}`, so only plain placeholders get the flag."""
    bends = isinstance(message, Passage | Name | Unit)
    return (
        bool(message.values)
        and not bends
        and not any(isinstance(v, Name) for v in message.values.values())
    )
