"""What a teacher needs before a class, or without one: the way in, slides and paper."""

from flask import Blueprint, abort, make_response, redirect, request
from werkzeug import Response

from tutorial.classroom import hands
from tutorial.classroom.presenting import Presentation
from tutorial.web.common.caching import keep_private, public
from tutorial.web.common.lessons import find_lesson
from tutorial.web.common.screen import draw
from tutorial.web.common.seeds import dealt, fresh_seed
from tutorial.web.teach import fields
from tutorial.web.teach.home_screen import teachers_home
from tutorial.web.teach.lesson_links import LessonLinks
from tutorial.web.teach.navigation import NOTES, PRESENTER, WithoutClass
from tutorial.web.teach.notes_screen import notes
from tutorial.web.teach.paper_screens import printout
from tutorial.web.teach.presenter_screen import presenter

blueprint = Blueprint("teach", __name__, url_prefix="/<locale>/teach")


@blueprint.get("")
def home(locale: str) -> Response:
    return keep_private(make_response(draw(teachers_home())))


@blueprint.get("/<game>/<lesson>/<any(plan, worksheet, setup):sheet>")
@public
def on_paper(locale: str, game: str, lesson: str, sheet: str) -> str:
    return draw(printout(dealt(find_lesson(game, lesson), request.args), sheet) or abort(404))


@blueprint.get("/<game>/<lesson>/<any(plan, worksheet, slides):sheet>/new")
def deal_afresh(locale: str, game: str, lesson: str, sheet: str) -> Response:
    """Anyone may keep a copy of those pages, so a fresh seed cannot be written into them."""
    found = dealt(find_lesson(game, lesson), request.args)
    if not found.seed:
        abort(404)
    links = LessonLinks(found, fresh_seed(), found.level)
    return keep_private(redirect(links.slide() if sheet == "slides" else links.sheet(sheet)))


@blueprint.get("/<game>/<lesson>/<any(slides, notes):window>/<int:number>/<phase>")
@public
def without_a_class(
    locale: str, game: str, lesson: str, window: str, number: int, phase: str
) -> str:
    """Like a lesson's page, a function of its address: it needs no database."""
    found = dealt(find_lesson(game, lesson), request.args)
    slide = fields.slide_by_number(found, number, phase)
    tally = hands.read_tally(request.args.get("tally", ""))
    if typed := request.args.getlist("hands"):
        tally = {**tally, number: fields.hand_counts(typed)}
    shown = Presentation(found, slide, hands.as_votes(slide.step, tally.get(number, ())))
    if window == NOTES:
        return draw(notes(WithoutClass(shown, NOTES, hands.write_tally(tally))))
    navigation = WithoutClass(shown, PRESENTER, hands.write_tally(tally))
    return draw(presenter(navigation, fields.asked_to_show()))
