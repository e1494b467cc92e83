"""A running class, as its teacher sees and steers it."""

import secrets
import time
from functools import lru_cache

import segno
from babel.numbers import get_decimal_symbol
from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from tutorial.classroom import pace, results, slides, votes
from tutorial.classroom.slides import OPEN, Cue
from tutorial.core.message import Message
from tutorial.i18n.language import cldr
from tutorial.spreadsheet import to_csv
from tutorial.store import classes
from tutorial.store.classes import Class
from tutorial.store.database import now
from tutorial.web import limits, reach
from tutorial.web.context import services, translator
from tutorial.web.delivery import keep_private
from tutorial.web.errors import Missing
from tutorial.web.learn import find_lesson
from tutorial.web.teach import cue_at, raised_hands
from tutorial.web.teacher_key import give_key, key_for, taught_class

blueprint = Blueprint("present", __name__, url_prefix="/<locale>/teach")
blueprint.after_request(keep_private)

_STUCK_CHECK_SECONDS = 10


@blueprint.post("")
def start(locale: str) -> ResponseReturnValue:
    game, _, name = request.form.get("lesson", "").partition("/")
    lesson, key = find_lesson(game, name), secrets.token_urlsafe(24)
    limits.count_a_new("class")
    klass = classes.start_class(
        services().database,
        key,
        game=game,
        lesson=name,
        locale=locale,
        asks_number="numbers" in request.form,
        step=lesson.steps[0].id,
        phase=OPEN,
    )
    return give_key(_to("presenter", locale, klass), klass, key)


@blueprint.get("/key")
def secret_link(locale: str) -> ResponseReturnValue:
    """The key is in the query, which no log of ours holds, and the redirect leaves no referrer."""
    key = request.args.get("key", "")
    if klass := classes.class_with_key(services().database, key):
        return give_key(_to("presenter", locale, klass), klass, key)
    raise Missing(Message("This class has ended, or the link is not complete."))


@blueprint.get("/<code>/<any(presenter, notes):window>")
def window(locale: str, code: str, window: str) -> ResponseReturnValue:
    klass = taught_class(code)
    # Time alone makes a pupil stuck.
    tick = int(time.time() // _STUCK_CHECK_SECONDS) if klass.own_pace else 0
    version = f"{klass.version}.{klass.activity}.{tick}"
    if request.args.get("since") == version:
        return "", 204
    lesson = find_lesson(klass.game, klass.lesson)
    register, cue = (
        classes.read_register(services().database, code),
        Cue.of(lesson, klass.step, klass.phase),
    )
    origins = reach.origins()
    origin = origins[0] if origins else request.host_url.rstrip("/")
    shown = {
        "page": slides.slide(lesson, cue, register.count(cue.step.id)),
        "klass": klass,
        "register": register,
        "version": version,
        "grid": [pace.whereabouts(lesson, seat) for seat in register.seats],
        "origins": origins,
        "origin": origin,
        "on_network": reach.listens_to_network(),
    }
    if window == "presenter":
        qr = _qr(origin + url_for("join.arrive", code=code)) if origins else None
        return render_template("teach/presenter.html", qr=qr, **shown)
    notes = render_template(
        "teach/notes.html",
        secret_link=origin + url_for(".secret_link", locale=locale, key=key_for(code)),
        so_far=votes.grouped(lesson.game, cue.step, register.count(cue.step.id))
        if cue.step.is_task
        else [],
        elapsed=int((now() - klass.created).total_seconds()),
        **shown,
    )
    # Compressed, its length could betray the key to whoever can put text in its address.
    return notes, {"Cache-Control": "no-transform"}


@blueprint.post("/<code>/<any(presenter, notes):window>")
def steer(locale: str, code: str, window: str) -> ResponseReturnValue:
    """A button names where it leads, so pressing it twice moves the class once."""
    klass, database, form = taught_class(code), services().database, request.form
    lesson = find_lesson(klass.game, klass.lesson)
    if "hands" in form:
        counted = cue_at(lesson, form.get("hands-at", 0, int))
        hands = raised_hands(lesson, counted, form.getlist("hands"))
        classes.count_hands(database, code, counted.step.id, hands)
    match form.get("to", "").split("/"):
        case ["stay"]:  # Hands are saved as they are counted.
            return "", 204
        case ["own-pace"]:
            if not klass.own_pace:
                classes.steer(database, code, own_pace=True)
        case [number, phase] if number.isdecimal() and len(number) < 9:
            cue = cue_at(lesson, int(number), phase)
            classes.steer(database, code, step=cue.step.id, phase=cue.phase, own_pace=False)
        case _:
            abort(400)
    services().polls.forget(klass)
    return _to(window, locale, klass)


@blueprint.get("/<code>/results")
def summary(locale: str, code: str) -> str:
    klass = taught_class(code)
    lesson = find_lesson(klass.game, klass.lesson)
    register = classes.read_register(services().database, code)
    return render_template(
        "teach/results.html",
        klass=klass,
        lesson=lesson,
        register=register,
        summary=results.summary(lesson, register),
        pass_mark=results.PASS_MARK,
        days=(klass.expires - now()).days,
    )


@blueprint.get("/<code>/results.csv")
def spreadsheet(locale: str, code: str) -> Response:
    klass = taught_class(code)
    lesson = find_lesson(klass.game, klass.lesson)
    table = results.table(lesson, classes.read_register(services().database, code))
    rows = ([translator().plain(c) if isinstance(c, Message) else c for c in row] for row in table)
    # Where the comma is the decimal mark, Excel expects semicolons between the columns.
    known = cldr(locale)
    delimiter = ";" if known and get_decimal_symbol(known) == "," else ","
    response = Response(to_csv(rows, delimiter).encode("utf-8-sig"), mimetype="text/csv")
    response.headers["Content-Disposition"] = f"attachment; filename=class-{klass.code}.csv"
    return response


@blueprint.post("/<code>/results")
def delete(locale: str, code: str) -> ResponseReturnValue:
    klass = taught_class(code)
    classes.delete_class(services().database, klass.code)
    services().polls.forget(klass)
    return redirect(url_for("teach.home", locale=locale), 303)


def _to(window: str, locale: str, klass: Class) -> Response:
    url = url_for(".window", locale=locale, code=klass.code, window=window)
    return Response(status=303, headers={"Location": url})


@lru_cache(maxsize=256)
def _qr(url: str) -> Markup:
    return Markup(segno.make(url, micro=False).svg_inline(omitsize=True, light="#fff", border=3))
