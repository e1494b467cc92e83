"""Text from bytes, as editors really save it."""

import re
from typing import BinaryIO

from charset_normalizer import from_bytes

from tutorial.core.message import Problem


def read_text(file: BinaryIO, *, limit: int) -> str:
    """Reads no more of a huge file than it takes to refuse it."""
    return decode(file.read(limit * 2**20 + 1), limit=limit)


def decode(data: bytes, *, limit: int) -> str:
    """The text, with Unix line ends and no byte order mark. `limit` is in megabytes."""
    if len(data) > limit * 2**20:
        raise Problem("The file is larger than the limit of {limit} MB.", limit=limit)
    text = from_bytes(data).best()
    if text is None:
        raise Problem("This file cannot be read as text. Save the file as UTF-8.")
    return re.sub(r"\r\r?\n|\r", "\n", str(text)).replace("\ufeff", "")
