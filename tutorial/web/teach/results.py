"""A class's results, as a page and as a spreadsheet, and its list of pupils."""

from babel.numbers import get_decimal_symbol
from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutorial.classroom import results
from tutorial.classroom.list_numbers import NOT_A_NUMBER, NUMBERS
from tutorial.core.message import Message
from tutorial.i18n.language import cldr, tidy_code
from tutorial.lessons.answers import read_number
from tutorial.spreadsheet import to_csv
from tutorial.store import classes, pupils
from tutorial.store.classes import Class
from tutorial.store.database import now
from tutorial.store.register import read_register
from tutorial.web.common.caching import keep_private
from tutorial.web.common.lessons import lesson_of
from tutorial.web.context import context
from tutorial.web.teach.teacher_key import taught_class

blueprint = Blueprint("results", __name__, url_prefix="/<locale>/teach/<code>")
blueprint.after_request(keep_private)


@blueprint.get("/results")
def summary(locale: str, code: str) -> str:
    return _render(taught_class(code))


@blueprint.get("/results.csv")
def spreadsheet(locale: str, code: str) -> Response:
    klass = taught_class(code)
    table = results.table(lesson_of(klass), read_register(context().database, code))
    rows = (
        [context().translator.plain(c) if isinstance(c, Message) else c for c in row]
        for row in table
    )
    response = Response(to_csv(rows, _delimiter(locale)).encode("utf-8-sig"), mimetype="text/csv")
    response.headers["Content-Disposition"] = f"attachment; filename=class-{klass.code}.csv"
    return response


@blueprint.post("/results")
def delete(locale: str, code: str) -> ResponseReturnValue:
    klass = taught_class(code)
    classes.delete_class(context().database, klass.code)
    return redirect(url_for("teach.home", locale=locale), 303)


@blueprint.post("/seats/<int:seat>")
def change_seat(locale: str, code: str, seat: int) -> ResponseReturnValue:
    klass, database = taught_class(code), context().database
    if all(pupil.id != seat for pupil in read_register(database, code).pupils):
        pass  # It has been removed already.
    elif "remove" in request.form:
        pupils.remove_pupil(database, code, seat)
    elif not klass.asks_number:
        abort(400)
    elif (number := read_number(request.form.get("number", ""))) and number in NUMBERS:
        pupils.renumber_pupil(database, code, seat, number)
    else:
        return _render(klass, NOT_A_NUMBER), 422
    return redirect(url_for(".summary", locale=locale, code=code, pupils=1, _anchor="pupils"), 303)


def _render(klass: Class, problem: Message | None = None) -> str:
    lesson, register = lesson_of(klass), read_register(context().database, klass.code)
    return render_template(
        "teach/results.html",
        klass=klass,
        lesson=lesson,
        register=register,
        summary=results.summary(lesson, register),
        pass_mark=results.PASS_MARK,
        days=(klass.expires - now()).days,
        problem=problem,
    )


def _delimiter(locale: str) -> str:
    """Where the comma is the decimal mark, Excel expects semicolons between the columns.

    Excel goes by the computer's language, which the browser's tells better than the page's.
    """
    codes = filter(None, map(tidy_code, (*request.accept_languages.values(), locale)))
    known = next(filter(None, map(cldr, codes)), None)
    return ";" if known and get_decimal_symbol(known) == "," else ","
