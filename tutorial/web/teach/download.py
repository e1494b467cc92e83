"""A table as a file that opens in the teacher's spreadsheet."""

from collections.abc import Iterable

from babel.numbers import get_decimal_symbol
from flask import Response, request

from tutorial.i18n.language import cldr, tidy_code
from tutorial.spreadsheet import to_csv
from tutorial.web.context import context


def csv_download(rows: Iterable[Iterable[object]], name: str) -> Response:
    response = Response(to_csv(rows, _delimiter()).encode("utf-8-sig"), mimetype="text/csv")
    response.headers["Content-Disposition"] = f"attachment; filename={name}.csv"
    return response


def _delimiter() -> str:
    """Where the comma is the decimal mark, Excel expects semicolons between the columns.

    Excel goes by the computer's language, which the browser's tells better than the page's.
    """
    asked = *request.accept_languages.values(), context().links.locale
    known = next(filter(None, map(cldr, filter(None, map(tidy_code, asked)))), None)
    return ";" if known and get_decimal_symbol(known) == "," else ","
