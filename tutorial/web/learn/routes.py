"""A lesson's pages."""

from dataclasses import replace

from flask import Blueprint, make_response, redirect, request
from flask.typing import ResponseReturnValue

from tutorial.lessons.page import Page
from tutorial.web.common.caching import public
from tutorial.web.common.lessons import lesson_today
from tutorial.web.common.screen import draw
from tutorial.web.common.seeds import dealt, fresh_seed
from tutorial.web.context import context
from tutorial.web.learn import first_attempts
from tutorial.web.learn.address import requested_address, requested_page
from tutorial.web.learn.screens import RatingForm, lesson_screen, lookup_screen

blueprint = Blueprint("learn", __name__, url_prefix="/<locale>/<game>/<lesson>")


@blueprint.get("/")
@blueprint.get("/<step>")
def step(locale: str, game: str, lesson: str, step: str | None = None) -> ResponseReturnValue:
    links = context().links
    page = links.page_for(requested_page(game, lesson, step))
    if page.lesson.seed and not step and "seed" not in request.args:
        fresh = {"seed": fresh_seed(), "level": page.lesson.level}
        return redirect(links.page(".step", game=game, lesson=lesson, **fresh))
    if test := lesson_today(game, request.args.get("from", "")):
        result = replace(requested_address(test.steps[-1].id), presses=(), answer=None)
        return public(draw)(
            lookup_screen(page, way_back=links.lesson(dealt(test, request.args), result))
        )
    if request.args.get("back") == "path":
        path = links.page("site.path", game=game)
        return public(draw)(lookup_screen(page, way_back=path, is_from_path=True))
    if step and page.step.id != step:
        return redirect(links.lesson(page.lesson, page.address))
    form = RatingForm.on(page)
    form = form and replace(form, is_sent="thanks" in request.args)
    if page.lesson.is_scored:
        return _scored(page, form)
    return public(draw)(lesson_screen(page, form))


def _scored(page: Page, form: RatingForm | None) -> ResponseReturnValue:
    address = first_attempts.recalled(page.lesson, page.address)
    if address.results != page.address.results:
        return redirect(context().links.lesson(page.lesson, address))
    return first_attempts.remember(make_response(draw(lesson_screen(page, form))), page)
