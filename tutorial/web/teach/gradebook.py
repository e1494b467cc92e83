"""A class's gradebook, each pupil's page in it, and the pupils' cards."""

from flask import Blueprint, redirect, request
from werkzeug import Response

from tutorial.classroom import gradebook_table, tournament
from tutorial.classroom.gradebook import Gradebook
from tutorial.classroom.tournament import Tally
from tutorial.core.message import Message
from tutorial.store import pupils
from tutorial.store.classes import Class
from tutorial.store.pupils import Pupil
from tutorial.web.common.caching import keep_private
from tutorial.web.common.class_lesson import lesson_to_mark
from tutorial.web.common.errors import Missing
from tutorial.web.common.screen import Link, draw
from tutorial.web.context import context
from tutorial.web.teach import gradebook_screens
from tutorial.web.teach.class_page_screen import pupil_url
from tutorial.web.teach.download import csv_download
from tutorial.web.teach.results_screen import mark_of
from tutorial.web.teach.teacher_key import taught_class

blueprint = Blueprint("gradebook", __name__, url_prefix="/<locale>/teach/<code>")
blueprint.after_request(keep_private)


@blueprint.get("/gradebook")
def page(locale: str, code: str) -> str:
    klass = taught_class(code)
    return draw(gradebook_screens.gradebook_screen(klass, _book(klass), _tallies(klass)))


@blueprint.get("/gradebook.csv")
def spreadsheet(locale: str, code: str) -> Response:
    klass = taught_class(code)
    rows = gradebook_table.rows(_book(klass), _tallies(klass), context().translator.plain)
    return csv_download(rows, f"gradebook-{code}")


@blueprint.get("/pupils/<int:pupil_id>")
def pupil(locale: str, code: str, pupil_id: int) -> str:
    klass = taught_class(code)
    found = _pupil(klass, pupil_id)
    tally = _tallies(klass).get(found.id, Tally())
    return draw(gradebook_screens.pupil_screen(klass, found, _book(klass, found), tally))


@blueprint.post("/pupils/<int:pupil_id>")
def new_card(locale: str, code: str, pupil_id: int) -> Response:
    found = _pupil(taught_class(code), pupil_id)
    if request.form.get("replaces") == found.card:  # So that a double click makes one.
        pupils.replace_card(context().database, code, found.id)
    return redirect(f"{pupil_url(found)}#card", 303)


@blueprint.get("/cards")
def cards(locale: str, code: str) -> str:
    klass = taught_class(code)
    return draw(gradebook_screens.cards_screen(klass, pupils.pupils_of(context().database, code)))


def _book(klass: Class, only: Pupil | None = None) -> Gradebook:
    context().speak_of(klass.game)
    return Gradebook.read(context().database, klass, lesson_to_mark, only)


def _tallies(klass: Class) -> dict[int, Tally]:
    return tournament.tallies(tournament.settled(context().database, context().games, klass.code))


def _pupil(klass: Class, id: int) -> Pupil:
    for each in pupils.pupils_of(context().database, klass.code):
        if each.id == id and request.args.get("mark") in (None, mark_of(each)):
            return each
    way_back = Link(Message("The class"), context().links.page("class.page", code=klass.code))
    raise Missing(Message("This pupil is no longer in the class."), way_back)
