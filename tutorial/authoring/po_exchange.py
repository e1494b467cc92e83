"""PO files go into a draft translation, alone or in a ZIP, and come out of it."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import polib

from tutorial.authoring.merge import bare_entry
from tutorial.authoring.source_string import SourceString
from tutorial.authoring.translation_drafts import DraftFiles
from tutorial.authoring.workbench import UNSPEAKABLE
from tutorial.core.message import SOURCE_LANGUAGE, Key, Plural, Problem
from tutorial.core.text import decode
from tutorial.i18n.catalogue import Catalogue, read_translation, texts_of
from tutorial.i18n.codes import tidy_code
from tutorial.i18n.language import DIRECTION_FIELD, NAME_FIELD, PluralRule, cldr
from tutorial.i18n.packages import rewordings
from tutorial.i18n.po import SIZE_LIMIT_MB, key_of

FILES_LIMIT = 50  # In one upload, and together no larger than one PO file may be.
_NAME_LIMIT = 40

# An entry fills a gap, replaces a text, or changes nothing. A fuzzy or broken one is kept for a
# look, unless the string has a good text. An unknown one translates no string of ours.
Outcome = Literal["new", "replaced", "same", "kept", "worse", "unknown"]


@dataclass(frozen=True)
class Intake:
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    replaced: list[tuple[SourceString, list[str]]] = field(default_factory=list)  # As they were.


def read_uploads(uploads: Iterable[tuple[str, bytes]]) -> list[Catalogue]:
    """From their names and contents. Raises `Problem` if one is no PO file."""
    files, room = list[Catalogue](), SIZE_LIMIT_MB * 2**20
    for name, data in (file for upload in uploads for file in _unpacked(*upload)):
        room -= len(data)
        if room < 0 or len(files) == FILES_LIMIT:
            raise Problem(
                "Send fewer at once: the limit is {count} files, and {limit} MB unpacked.",
                count=FILES_LIMIT,
                limit=SIZE_LIMIT_MB,
            )
        path = Path(PurePosixPath(name.translate(UNSPEAKABLE)).name)
        file = Catalogue(path, SOURCE_LANGUAGE, text=decode(data, limit=SIZE_LIMIT_MB))
        if not len(file.po):
            raise Problem("No string can be read in “{file}”. Choose a PO file.", file=path.name)
        files.append(file)
    if not files:
        raise Problem("Choose a PO file, or a ZIP of them.")
    return files


def languages_of(files: Sequence[Catalogue]) -> list[str]:
    """As their headers say. English comes last, since a template says that."""
    codes = (tidy_code(file.po.metadata.get("Language", "")) for file in files)
    return sorted(dict.fromkeys(filter(None, codes)), key=lambda code: code == SOURCE_LANGUAGE)


def take_in(draft: DraftFiles, files: Sequence[Catalogue]) -> Intake:
    """Merges them, and writes the draft. Nothing that it has is emptied."""
    if not cldr(draft.code) and not draft.locales.catalogues(draft.code):
        _adopt_header(draft, files[0])
    homes: dict[Key, list[SourceString]] = defaultdict(list)
    for string in (string for strings in draft.catalogues.values() for string in strings):
        for wording in (string.message.key, *rewordings().get(string.message.key, ())):
            homes[wording].append(string)
    intake, touched = Intake(), set[str]()
    for file in files:
        # By its contents, since a file comes back as “interface (1).po” or as “es.po”.
        shares = Counter(string.catalogue for key in file.keys for string in homes.get(key, ()))
        for entry in file.po:
            if entry.obsolete or not any(texts_of(entry)):
                continue
            places = homes.get(key_of(entry), ())
            home = max(
                places, key=lambda s: (shares[s.catalogue], s.catalogue == file.name), default=None
            )
            outcome = _take(draft, home, entry, file, intake) if home else "unknown"
            intake.outcomes[outcome] += 1
            if home and outcome in ("new", "replaced", "kept"):
                touched.add(home.catalogue)
    for name in touched:
        draft.write(name)
    return intake


def zipped(draft: DraftFiles) -> bytes:
    """A folder for the language, with every file whole."""
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name in draft.catalogues:
            archive.writestr(f"{draft.code}/{name}.po", draft.content(name))
    return content.getvalue()


def _unpacked(name: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    if not data.startswith(b"PK"):
        yield name, data
        return
    try:
        with ZipFile(BytesIO(data)) as archive:
            # With any other method, `zipfile` would unpack more than it is asked for.
            if {it.compress_type for it in archive.infolist()} - {ZIP_STORED, ZIP_DEFLATED}:
                raise BadZipFile
            for member in archive.namelist():
                # A Mac adds a hidden twin of each file.
                if member.lower().endswith((".po", ".po.txt")) and "/._" not in f"/{member}":
                    with archive.open(member) as file:
                        yield member, file.read(SIZE_LIMIT_MB * 2**20 + 1)
    except (BadZipFile, RuntimeError, ValueError, OSError, EOFError, zlib.error):
        raise Problem("This ZIP cannot be opened. Send the PO files themselves.") from None


def _adopt_header(draft: DraftFiles, file: Catalogue) -> None:
    """Of a language that CLDR lacks, only its files know the name and the plurals."""
    header = file.po.metadata
    for name in header.keys() & {NAME_FIELD, DIRECTION_FIELD}:
        draft.header[name] = header[name].translate(UNSPEAKABLE)[:_NAME_LIMIT]
    draft.header["Plural-Forms"] = file.rule.text


def _take(
    draft: DraftFiles, string: SourceString, given: polib.POEntry, file: Catalogue, intake: Intake
) -> Outcome:
    message, rule = string.message, draft.rule(string.catalogue)
    texts = [text.translate(UNSPEAKABLE) for text in texts_of(given)]
    if isinstance(message, Plural):
        texts = rule.refit(texts, file.rule if "Plural-Forms" in file.po.metadata else rule)
    entry = bare_entry(message, texts)
    entry.flags, entry.tcomment = ["fuzzy"] * given.fuzzy, given.tcomment.translate(UNSPEAKABLE)
    known = draft.locales.find(draft.code, message, string.game)
    own = draft.own(string.catalogue).get(message.key)
    # A file that went out before a rewording still has the site's text, and must not undo it.
    if draft.is_on_site(string, texts) or (own is not None and _is_same(own, entry)):
        return "same"
    is_good = not given.fuzzy and _is_sound(entry, rule)
    if known and not is_good:
        return "worse"
    earlier = texts_of(own) if own is not None else known.as_written() if known else []
    if any(earlier):
        intake.replaced.append((string, earlier))
    draft.put(string, entry)
    return "kept" if not is_good else "replaced" if known else "new"


def _is_same(one: polib.POEntry, other: polib.POEntry) -> bool:
    return (texts_of(one), one.fuzzy) == (texts_of(other), other.fuzzy)


def _is_sound(entry: polib.POEntry, rule: PluralRule) -> bool:
    try:
        read_translation(entry, rule)
    except Problem:
        return False
    return True
