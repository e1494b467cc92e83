"""A running class, as its teacher sees and steers it."""

import secrets
from functools import lru_cache

import segno
from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from tutorial.classroom import pace, results, slides, votes
from tutorial.classroom.slides import LOBBY, OPEN, REVEALED, Cue
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.store import answers, classes
from tutorial.store.classes import LIFETIME, Class
from tutorial.store.database import now
from tutorial.store.register import read_register
from tutorial.web.common import limits, polls
from tutorial.web.common.caching import keep_private
from tutorial.web.common.errors import Missing
from tutorial.web.common.lessons import find_lesson, keep_lesson, lesson_of
from tutorial.web.common.security import set_cookie
from tutorial.web.context import context
from tutorial.web.teach import reach
from tutorial.web.teach.routes import cue_at, hand_counts, raised_hands
from tutorial.web.teach.teacher_key import give_key, key_for, taught_class

blueprint = Blueprint("present", __name__, url_prefix="/<locale>/teach")
blueprint.after_request(keep_private)


@blueprint.post("")
def start(locale: str) -> ResponseReturnValue:
    game, _, name = request.form.get("lesson", "").partition("/")
    lesson, key = find_lesson(game, name), secrets.token_urlsafe(24)
    limits.count_a_new("class")
    klass = classes.start_class(
        context().database,
        key,
        game=game,
        lesson=name,
        locale=locale,
        asks_number="numbers" in request.form,
        step=lesson.steps[0].id,
        phase=LOBBY if slides.needs_lobby(lesson) else OPEN,
    )
    keep_lesson(klass, lesson)
    return give_key(_to("presenter", locale, klass), klass, key)


@blueprint.get("/key")
def secret_link(locale: str) -> ResponseReturnValue:
    """The key is in the query, which no log of ours holds, and the redirect leaves no referrer."""
    key = request.args.get("key", "")
    if klass := classes.class_with_key(context().database, key):
        return give_key(_to("presenter", locale, klass), klass, key)
    raise Missing(Message("This class has ended, or the link is not complete."))


@blueprint.get("/<code>/<any(presenter, notes):window>")
def window(locale: str, code: str, window: str) -> ResponseReturnValue:
    klass = taught_class(code)
    hold = polls.for_teacher(klass)
    if polls.is_current(hold):
        return "", 204
    lesson = lesson_of(klass)
    register, cue = (
        read_register(context().database, code),
        Cue.of(lesson, klass.step, klass.phase),
    )
    origins = reach.origins()
    origin = origins[0] if origins else request.host_url.rstrip("/")
    shown = {
        "page": slides.slide(lesson, cue, register.count(cue.step.id)),
        "klass": klass,
        "register": register,
        "version": hold.since,
        "raised": register.hands[cue.step.id],
        "grid": pace.grid(lesson, register, cue.step.id) if klass.own_pace else [],
        "origins": origins,
        "origin": origin,
        "on_network": reach.listens_to_network(),
    }
    if window == "presenter":
        is_test_over = lesson.is_test and cue.step is lesson.steps[-1]
        qr = _qr(origin + url_for("join.arrive", code=code)) if origins else None
        return render_template(
            "teach/presenter.html",
            qr=qr,
            restart=None if origins else reach.command_for_phones(),
            summary=results.summary(lesson, register)[0] if is_test_over else None,
            shares_lobby=cue.step.index == 0 and not slides.needs_lobby(lesson),
            **shown,
        )
    notes = render_template(
        "teach/notes.html",
        secret_link=origin + url_for(".secret_link", locale=locale, key=key_for(code)),
        so_far=votes.merged(votes.counted(lesson, cue.step, register.count(cue.step.id))),
        elapsed=int((now() - klass.created).total_seconds()),
        **shown,
    )
    # Compressed, its length could betray the key to whoever can put text in its address.
    return notes, {"Cache-Control": "no-transform"}


@blueprint.post("/<code>/<any(presenter, notes):window>")
def steer(locale: str, code: str, window: str) -> ResponseReturnValue:
    """A button names where it leads, so pressing it twice moves the class once."""
    klass, database, form = taught_class(code), context().database, request.form
    lesson, response = lesson_of(klass), _to(window, locale, klass)
    if "hands" in form:
        counted = cue_at(lesson, form.get("hands-at", 0, int))
        hands = raised_hands(lesson, counted, hand_counts(form.getlist("hands")))
        answers.count_hands(database, code, counted.step.id, hands)
    match form.get("to", "").split("/"):
        case ["stay"]:  # Hands are saved as they are counted.
            return "", 204
        case ["address"]:
            if form.get("address") in reach.origins():
                set_cookie(response, reach.ADDRESS_COOKIE, form["address"], LIFETIME)
            response.location += "?show=join"
        case ["own-pace"]:
            if not klass.own_pace:
                step, phase = Cue.of(lesson, klass.step, klass.phase)
                earlier = [before.id for before in lesson.steps[: step.index]]
                classes.let_go(database, code, step.id, phase, earlier)
        case [number, phase] if number.isdecimal() and len(number) < 9:
            # A late press of the clicker, or one in a stale window, calls nobody back.
            if not (klass.own_pace and "leading" in form):
                _lead_to(klass, lesson, cue_at(lesson, int(number), phase))
        case _:
            abort(400)
    return response


def _lead_to(klass: Class, lesson: Lesson, cue: Cue) -> None:
    """Once the class may have seen the answer, each vote stays a pupil's first attempt."""
    is_told = cue.phase == REVEALED or cue.step.index > Cue.of(lesson, klass.step).step.index
    place = {"step": cue.step.id, "phase": cue.phase, "own_pace": False}
    if cue.phase == REVEALED and not klass.has_seen(cue.step.id):
        place["revealed"] = f"{klass.revealed} {cue.step.id}"
    classes.steer(context().database, klass.code, closes_votes=is_told, **place)


def _to(window: str, locale: str, klass: Class) -> Response:
    url = url_for(".window", locale=locale, code=klass.code, window=window)
    return Response(status=303, headers={"Location": url})


@lru_cache(maxsize=256)
def _qr(url: str) -> Markup:
    return Markup(segno.make(url, micro=False).svg_inline(omitsize=True, light="#fff", border=3))
