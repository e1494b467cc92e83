"""Starts and refreshes PO files. A refresh never throws a translation away."""

import copy
import difflib
import os
from collections.abc import Mapping
from pathlib import Path
from tempfile import NamedTemporaryFile

import polib

from tutorial.authoring.strings import Source
from tutorial.i18n.catalogue import texts_of
from tutorial.i18n.language import PluralRule
from tutorial.i18n.po import Key, key_of

_SIMILAR = 0.6  # How alike an old source must be to a new one for its translation to be offered.


def merge(
    old: polib.POFile, sources: Mapping[Key, Source], code: str, rule: PluralRule
) -> polib.POFile:
    """Today's strings with the old file's work: marked fuzzy where its source has changed."""
    po = polib.POFile(wrapwidth=0)
    po.header = old.header
    po.metadata = {
        "Project-Id-Version": "First Turn",
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        **old.metadata,
        "Language": code.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": rule.text,
    }
    # An entry in use wins over an obsolete one with the same source.
    known = {key_of(entry): entry for entry in sorted(old, key=lambda e: not e.obsolete)}
    orphans = {k: e for k, e in known.items() if k not in sources and any(texts_of(e))}
    for key, source in sources.items():
        po.append(_entry(source, known.get(key) or _adopt(key, orphans), rule))
    for orphan in orphans.values():
        po.append(obsolete := copy.copy(orphan))
        obsolete.obsolete = True
    return po


def _adopt(key: Key, orphans: dict[Key, polib.POEntry]) -> polib.POEntry | None:
    context, text = key
    texts = [old for old_context, old in orphans if old_context == context]
    close = difflib.get_close_matches(text, texts, 1, _SIMILAR)
    return orphans.pop((context, close[0])) if close else None


def _entry(source: Source, old: polib.POEntry | None, rule: PluralRule) -> polib.POEntry:
    context, text = source.key
    entry = polib.POEntry(
        msgctxt=context, msgid=text, msgid_plural=source.plural, comment="\n".join(source.notes)
    )
    texts = texts_of(old) if old is not None else [""]
    if source.plural:
        entry.msgstr_plural = dict(enumerate(texts + [""] * (rule.count - len(texts))))
    else:
        entry.msgstr = texts[0]
    if old is not None:
        entry.tcomment = old.tcomment
        changed = (old.msgid, old.msgid_plural) != (text, source.plural)
        if any(texts) and (changed or "fuzzy" in old.flags):
            entry.flags.append("fuzzy")
            entry.previous_msgid = old.previous_msgid or (old.msgid if changed else None)
    return entry


def save(po: polib.POFile, path: Path) -> None:
    """A reader sees the old file or the new one, never half of either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, prefix=".", suffix=".tmp", delete=False) as draft:
        draft.write(str(po).encode())
        draft.flush()
        os.fsync(draft.fileno())
    os.chmod(draft.name, path.stat().st_mode if path.exists() else 0o644)
    os.replace(draft.name, path)
