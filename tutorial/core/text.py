"""Text from bytes, as editors really save it."""

import codecs
import re
from contextlib import suppress
from typing import BinaryIO

from tutorial.core.message import Problem

# UTF-32 comes first, because its little-endian mark begins like UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# A PO file's header, or a comment such as `# charset: windows-1251`.
_DECLARED = re.compile(rb'^(?:"Content-Type:|#).*?(?:charset|coding) *[=:] *([\w-]+)', re.M | re.I)
# Python counts these among its charsets, but no editor saves in them.
_NOT_CHARSETS = re.compile(r"punycode|idna|.*escape|utf-7")


def read_text(file: BinaryIO, *, limit: int) -> str:
    """Reads no more of a huge file than it takes to refuse it."""
    return decode(file.read(limit * 2**20 + 1), limit=limit)


def decode(data: bytes, *, limit: int) -> str:
    """The text, with Unix line ends and no byte order mark. `limit` is in megabytes."""
    if len(data) > limit * 2**20:
        raise Problem("The file is larger than the limit of {limit} MB.", limit=limit)
    line = 1
    for charset in _likely_charsets(data):
        with suppress(LookupError, ValueError):
            if _NOT_CHARSETS.fullmatch(codecs.lookup(charset).name):
                continue
            try:
                return re.sub(r"\r\r?\n|\r", "\n", data.decode(charset)).replace("\ufeff", "")
            except UnicodeDecodeError as error:
                line = data[: error.start].count(b"\n") + 1
    raise Problem("Line {line} has letters that cannot be read. Save the file as UTF-8.", line=line)


def _likely_charsets(data: bytes) -> list[str]:
    for mark, charset in _MARKS.items():
        if data.startswith(mark):
            return [charset]
    if b"\0" in data[:2]:
        return ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    # Legacy text is almost never valid UTF-8, while a declaration often outlives a conversion.
    return ["utf-8", *(name.decode() for name in _DECLARED.findall(data)[:1])]
