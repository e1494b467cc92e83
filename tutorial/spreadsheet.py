"""CSV that opens in Excel as it was written."""

import csv
import io
import re
from collections.abc import Iterable
from functools import cache

_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_SEPARATORS = ",;\t\n"
_FORMULA_AHEAD = r'(?=[\s"]*[-=+@－＝＋＠])'


def to_csv(rows: Iterable[Iterable[object]], delimiter: str = ",") -> str:
    """Numbers stay numbers. Text runs no formula in a spreadsheet and no escape in a terminal.

    A spreadsheet that expects another delimiter finds our quotes in the middle of its cells, where
    they protect nothing. So a cell may begin after any separator in a text, and an apostrophe goes
    wherever that would begin a formula.
    """
    formula = re.compile(f"(?:^|(?<=[{_SEPARATORS.replace(delimiter, '')}])){_FORMULA_AHEAD}")

    @cache  # A table repeats its texts.
    def harmless(text: str) -> str:
        return formula.sub("'", _CONTROL_CODES.sub("", text))

    table = io.StringIO()
    cells = ([harmless(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(table, delimiter=delimiter).writerows(cells)
    return table.getvalue()
