"""CSV that opens in Excel as it was written."""

import csv
import io
import re
from collections.abc import Iterable


def to_csv(rows: Iterable[Iterable[object]], delimiter: str = ",") -> str:
    table = io.StringIO()
    csv.writer(table, delimiter=delimiter).writerows(map(_cell, row) for row in rows)
    return table.getvalue()


def _cell(value: object) -> object:
    """Text stays text: it runs no formula in a spreadsheet and no escape in a terminal."""
    if not isinstance(value, str):
        return value
    text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
