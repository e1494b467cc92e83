"""Reads a PO file entry by entry, so that a slip costs one string and is never silent."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, takewhile
from pathlib import Path

import polib

from tutorial.core.message import Fault, Key, Message, Problem
from tutorial.core.text import read_text
from tutorial.i18n.language import PluralRule

SIZE_LIMIT_MB = 2
ENTRY_LIMIT = 10_000
ENTRY_LINE_LIMIT = 1000
_HEAD_BYTES = 2**15  # Ten times our longest header with its comment.

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_LINE = re.compile(rf"(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])?\s*({_STRING})")
_ENTRY = re.compile(r"(msgctxt )?msgid (msgstr |msgid_plural (msgstr\[\d\] )+)")
_TIGHT_COMMENT = re.compile(r"#[.:,|~]?+(?=\S)")  # polib wants a space after the marker.

_Lines = list[tuple[int, str]]


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt, entry.msgid


def read_po(
    path: Path, text: str | None = None
) -> tuple[polib.POFile, list[tuple[Key | None, Fault]]]:
    """What can be read of the file; and a fault, with its string if known, for what cannot.

    Given its `text`, the path only names it.
    """
    po = polib.POFile()
    faults: list[tuple[Key | None, Fault]] = []
    try:
        entries = list(islice(_entries(_text(path) if text is None else text), ENTRY_LIMIT + 1))
        if len(entries) > ENTRY_LIMIT:
            raise Problem("The file has more entries than the limit of {limit}.", limit=ENTRY_LIMIT)
    except Problem as problem:
        return po, [(None, Fault(str(path), problem.message))]
    seen: dict[Key, int] = {}
    has_header = False
    for lines, part in zip(entries, _parse_each(entries), strict=True):
        line = next((n for n, content in lines if content.startswith("msgid")), lines[0][0])
        if isinstance(part, _BadLine):
            faults.append((_source_of(lines), Fault(str(path), part.problem.message, part.line)))
            continue
        if part.metadata and not has_header:
            has_header, po.metadata, po.header = True, part.metadata, part.header
            if cause := _drop_bad_rule(po.metadata):
                at = next((number for number, text in lines if "Plural-Forms" in text), line)
                faults.append((None, Fault(str(path), cause, at)))
        for entry in part:
            entry.linenum = line
            if not entry.obsolete and (first := seen.setdefault(key_of(entry), line)) != line:
                again = Problem("This string is already there, on line {line}.", line=first)
                faults.append((key_of(entry), Fault(str(path), again.message, line)))
            else:
                po.append(entry)
    return po, faults


def header_fields(path: Path, names: Sequence[str]) -> dict[str, str]:
    """Those of the fields that the file's header has, if it can be read. No string is parsed."""
    with suppress(OSError, Problem, _BadLine):
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES).replace(b"\0", b"")  # UTF-16 pads ASCII with zeros.
        if any(name.encode() in head for name in names):  # Far quicker than decoding the file.
            header = _parse([*islice(_entries(_text(path)), 1)]).metadata
            return {name: header[name] for name in names if name in header}
    return {}


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return read_text(file, limit=SIZE_LIMIT_MB)
    except OSError as error:
        raise Problem.unreadable(error) from None


class _BadLine(Exception):
    def __init__(self, line: int, problem: Problem) -> None:
        self.line, self.problem = line, problem


def _entries(text: str) -> Iterator[_Lines]:
    """An entry ends where a comment or a new msgid follows its msgstr: blank lines are optional."""
    lines: _Lines = []
    translated = False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith("#~|") or line in ("", "#~"):
            continue
        bare = line.removeprefix("#~").lstrip()
        if translated and bare.startswith(("#", "msgctxt", "msgid")):
            yield lines
            lines, translated = [], False
        lines.append((number, line))
        translated = translated or bare.startswith("msgstr")
    if lines:
        yield lines


def _drop_bad_rule(header: dict[str, str]) -> Message | None:
    rule = header.pop("Plural-Forms", "")
    try:
        if rule and "INTEGER" not in rule:  # That word marks a template's unfilled header.
            header["Plural-Forms"] = PluralRule.of(rule).text
    except Problem as problem:
        return problem.message
    return None


def _source_of(lines: _Lines) -> Key | None:
    source = list(takewhile(lambda line: not line[1].startswith(("msgstr", "msgid_plural")), lines))
    with suppress(_BadLine, IndexError):
        return key_of(_parse([[*source, (0, 'msgstr ""')]])[0])
    return None


def _parse_each(entries: Sequence[_Lines]) -> Iterator[polib.POFile | _BadLine]:
    """What each entry holds. polib is slow to start, so it gets a sound file's strings at once."""
    alone, together = entries, list[polib.POEntry]()
    with suppress(_BadLine):
        if len(strings := _parse(entries[1:])) == len(entries) - 1:
            alone, together = entries[:1], strings
    for lines in alone:
        try:
            yield _parse([lines])
        except _BadLine as bad:
            yield bad
    for entry in together:
        (part := polib.POFile()).append(entry)
        yield part


def _parse(entries: Sequence[_Lines]) -> polib.POFile:
    """Raises `_BadLine`."""
    # An empty comment before each entry keeps its lines from continuing the one before.
    text = "\n".join(line for lines in entries for line in ("#", *_tidy(lines)))
    try:
        part = polib.pofile(f"{text}\n", encoding="utf-8")
    except (OSError, ValueError):
        raise _incomplete(entries[0]) from None
    for first in part[:1]:  # polib takes its comment for the file's.
        first.tcomment = "\n".join(filter(None, (part.header, first.tcomment)))
    return part


def _tidy(lines: _Lines) -> Iterator[str]:
    """An entry's lines as polib wants them. Raises `_BadLine` at what polib would misread."""
    if len(lines) > ENTRY_LINE_LIMIT:
        long = Problem(
            "This entry has more lines than the limit of {limit}.", limit=ENTRY_LINE_LIMIT
        )
        raise _BadLine(lines[0][0], long)
    keywords = ""
    for number, line in lines:
        if found := _LINE.fullmatch(line):
            line = f"{found[1] or ''} {found[2]}"
            keywords += f"{found[1]} " if found[1] else ""
        elif marker := _TIGHT_COMMENT.match(line):
            line = f"{marker[0]} {line[marker.end() :]}"
        elif not line.startswith("#"):
            raise _BadLine(
                number,
                Problem(
                    "A quotation mark is missing or stray, or the line is not part of a PO file."
                ),
            )
        yield " ".join(line.splitlines())  # polib ends a line at any of Unicode's separators.
    if keywords and not _ENTRY.fullmatch(keywords):
        raise _incomplete(lines)


def _incomplete(lines: _Lines) -> _BadLine:
    start = next((number for number, line in lines if not line.startswith("#")), lines[0][0])
    return _BadLine(start, Problem("An entry needs one msgid, and then its msgstr."))
