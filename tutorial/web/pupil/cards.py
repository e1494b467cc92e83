"""A pupil's card, which gives them their seat on any device."""

from dataclasses import dataclass

from flask import Blueprint, make_response, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutorial.classroom.names import pupil_name
from tutorial.core.message import Message
from tutorial.store import classes, pupils
from tutorial.web.common import limits
from tutorial.web.common.caching import keep_private
from tutorial.web.common.errors import excerpt
from tutorial.web.common.pupil_key import (
    give_pupil_key,
    is_code,
    new_pupil_key,
    own_attendance,
    pupil_key,
)
from tutorial.web.common.screen import Screen, draw
from tutorial.web.context import context

blueprint = Blueprint("cards", __name__)
blueprint.after_request(keep_private)


@dataclass(frozen=True, kw_only=True)
class CardScreen(Screen):
    template = "pupil/card.html"
    action: str
    typed: str
    name: Message | None  # Whose card it is.
    problem: Message | None


@blueprint.get("/join/<code>/<card>")
def scanned(code: str, card: str) -> Response:
    return redirect(context().links.page(".use", code=code, card=card))


@blueprint.route("/<locale>/join/<code>/card", methods=["GET", "POST"])
def use(locale: str, code: str) -> ResponseReturnValue:
    """A GET only says whose card it is. Wrong numbers count as wrong class codes do."""
    database, links, typed = context().database, context().links, request.values.get("card", "")
    klass, pupil, problem = None, None, None
    if typed:
        limits.refuse_a_guesser(pupil_key())
        klass = classes.find_class(database, code) if is_code(code) else None
        digits = "".join(typed.replace("-", " ").split())
        pupil = pupils.pupil_with_card(database, code, digits) if klass else None
        if pupil is None:
            limits.count_a_miss(pupil_key())
            problem = Message(
                "This class has no card with that number. Check it, or ask your teacher."
            )
    if klass and pupil and request.method == "POST":
        key = pupil_key() or new_pupil_key()
        pupils.give_seat(database, klass, key, pupil)
        return give_pupil_key(redirect(links.page("pupil.page", code=code), 303), key)
    screen = CardScreen(
        action=links.page(".use", code=code),
        typed=excerpt(typed),
        name=pupil_name(pupil) if pupil else None,
        problem=problem,
    )
    return make_response(draw(screen), 404 if problem else 200)


@blueprint.post("/<locale>/class/<code>/leave")
def leave(locale: str, code: str) -> Response:
    """For a device that pupils share."""
    pupils.leave_seat(context().database, own_attendance(code).klass, pupil_key())
    return redirect(context().links.page("join.door", code=code), 303)
