"""A class's results, as a page and as a spreadsheet, and changes to its list of pupils."""

from babel.numbers import get_decimal_symbol
from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from tutorial.classroom import results_table
from tutorial.classroom.list_numbers import NOT_A_NUMBER, read_list_number
from tutorial.i18n.language import cldr, tidy_code
from tutorial.spreadsheet import to_csv
from tutorial.store import pupils
from tutorial.store.classes import delete_class
from tutorial.store.register import read_current, read_register
from tutorial.web.common.caching import keep_private
from tutorial.web.common.class_lesson import lesson_of
from tutorial.web.common.screen import draw
from tutorial.web.context import context
from tutorial.web.teach.results_screen import mark_of, results_screen
from tutorial.web.teach.teacher_key import taught_class

blueprint = Blueprint("results", __name__, url_prefix="/<locale>/teach/<code>")
blueprint.after_request(keep_private)


@blueprint.get("/results")
def summary(locale: str, code: str) -> str:
    return draw(results_screen(taught_class(code), opens_list="pupils" in request.args))


@blueprint.get("/results.csv")
def spreadsheet(locale: str, code: str) -> Response:
    lesson, register = lesson_of(taught_class(code)), read_register(context().database, code)
    rows = results_table.rows(lesson, register, context().translator.plain)
    response = Response(to_csv(rows, _delimiter(locale)).encode("utf-8-sig"), mimetype="text/csv")
    response.headers["Content-Disposition"] = f"attachment; filename=class-{code}.csv"
    return response


@blueprint.post("/results")
def delete(locale: str, code: str) -> ResponseReturnValue:
    delete_class(context().database, taught_class(code).code)
    return redirect(context().links.page("teach.home"), 303)


@blueprint.post("/seats/<int:pupil_id>")
def change_pupil(locale: str, code: str, pupil_id: int) -> ResponseReturnValue:
    klass, database = taught_class(code), context().database
    joined = {pupil.id: mark_of(pupil) for pupil in read_current(database, code, klass.step).pupils}
    if pupil_id not in joined or request.args.get("mark", joined[pupil_id]) != joined[pupil_id]:
        pass  # That pupil has been removed already.
    elif "remove" in request.form:
        pupils.remove_pupil(database, code, pupil_id)
    elif not klass.asks_number:
        abort(400)
    elif number := read_list_number(request.form.get("number", "")):
        pupils.renumber_pupil(database, code, pupil_id, number)
    else:
        return draw(results_screen(klass, opens_list=True, problem=NOT_A_NUMBER)), 422
    return redirect(context().links.page(".summary", code=code, pupils=1, _anchor="pupils"), 303)


def _delimiter(locale: str) -> str:
    """Where the comma is the decimal mark, Excel expects semicolons between the columns.

    Excel goes by the computer's language, which the browser's tells better than the page's.
    """
    codes = filter(None, map(tidy_code, (*request.accept_languages.values(), locale)))
    known = next(filter(None, map(cldr, codes)), None)
    return ";" if known and get_decimal_symbol(known) == "," else ","
