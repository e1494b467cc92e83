"""Reads a PO file entry by entry, so that a slip costs one string and is never silent."""

import re
from collections.abc import Iterator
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

_STRING = r'"(?:[^"\\]|\\.)*"'
_LINE = re.compile(rf"(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])?\s*({_STRING})")
_ENTRY = re.compile(r"(msgctxt )?msgid (msgstr |msgid_plural (msgstr\[\d\] )+)")

_Lines = list[tuple[int, str]]


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt, entry.msgid


def read_po(path: Path) -> tuple[polib.POFile, list[tuple[Key | None, Fault]]]:
    """What can be read of the file; and a fault, with its string if known, for what cannot."""
    po = polib.POFile()
    faults: list[tuple[Key | None, Fault]] = []
    try:
        with path.open("rb") as file:
            entries = list(islice(_entries(read_text(file, limit=SIZE_LIMIT_MB)), ENTRY_LIMIT + 1))
        if len(entries) > ENTRY_LIMIT:
            raise Problem("The file has more entries than the limit of {limit}.", limit=ENTRY_LIMIT)
    except OSError as error:
        return po, [(None, Fault(str(path), Problem.unreadable(error).message))]
    except Problem as problem:
        return po, [(None, Fault(str(path), problem.message))]
    seen: dict[Key, int] = {}
    has_header = False
    for lines in entries:
        line = next((n for n, content in lines if content.startswith("msgid")), lines[0][0])
        try:
            part = _parse(lines)
        except _BadLine as bad:
            faults.append((_source_of(lines), Fault(str(path), bad.problem.message, bad.line)))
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
            header["Plural-Forms"] = PluralRule(rule).text
    except Problem as problem:
        return problem.message
    return None


def _source_of(lines: _Lines) -> Key | None:
    source = list(takewhile(lambda line: not line[1].startswith(("msgstr", "msgid_plural")), lines))
    with suppress(_BadLine, IndexError):
        return key_of(_parse([*source, (0, 'msgstr ""')])[0])
    return None


def _parse(lines: _Lines) -> polib.POFile:
    if len(lines) > ENTRY_LINE_LIMIT:
        long = Problem(
            "This entry has more lines than the limit of {limit}.", limit=ENTRY_LINE_LIMIT
        )
        raise _BadLine(lines[0][0], long)
    tidy, keywords = [], ""
    for number, line in lines:
        if line.startswith("#"):
            tidy.append(re.sub(r"^#[.:,|~]?+(?=\S)", r"\g<0> ", line))
        elif found := _LINE.fullmatch(line):
            tidy.append(f"{found[1] or ''} {found[2]}")
            keywords += f"{found[1]} " if found[1] else ""
        else:
            raise _BadLine(
                number,
                Problem(
                    "A quotation mark is missing or stray, or the line is not part of a PO file."
                ),
            )
    start = next((number for number, line in lines if not line.startswith("#")), lines[0][0])
    incomplete = _BadLine(start, Problem("An entry needs one msgid, and then its msgstr."))
    if keywords and not _ENTRY.fullmatch(keywords):
        raise incomplete
    # polib ends a line at any of Unicode's separators, and takes a first comment for the file's.
    text = "\n".join(" ".join(line.splitlines()) for line in tidy)
    try:
        part = polib.pofile(f"{text}\n", encoding="utf-8")
    except (OSError, ValueError):
        raise incomplete from None
    for entry in part:
        entry.tcomment = "\n".join(filter(None, (part.header, entry.tcomment)))
    return part
