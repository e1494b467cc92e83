"""From a class's code to a place in it."""

from dataclasses import dataclass, replace

from flask import Blueprint, make_response, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutorial.classroom.list_numbers import NOT_A_NUMBER, read_list_number
from tutorial.core.message import Message
from tutorial.lessons.answers import read_number
from tutorial.store import classes, pupils
from tutorial.store.classes import Class
from tutorial.store.pupils import Pupil
from tutorial.web.common import limits
from tutorial.web.common.caching import keep_private
from tutorial.web.common.errors import Refused, excerpt
from tutorial.web.common.pupil_key import (
    attendance_in,
    give_pupil_key,
    is_code,
    new_pupil_key,
    pupil_key,
)
from tutorial.web.common.screen import Screen, draw
from tutorial.web.context import context

blueprint = Blueprint("join", __name__)
blueprint.after_request(keep_private)


@dataclass(frozen=True, kw_only=True)
class CodeScreen(Screen):
    template = "pupil/code.html"
    action: str
    typed: str = ""
    problem: Message | None = None


@dataclass(frozen=True, kw_only=True)
class WelcomeScreen(Screen):
    template = "pupil/join.html"
    action: str
    title: Message | str
    card_url: str
    has_met_before: bool
    asks_number: bool
    number: int | None  # Of a pupil who has joined, and is asked about it again.
    problem: Message | None


@blueprint.after_request
def give_key(response: Response) -> Response:
    """Before the pupil joins, so that a double tap on Join adds one pupil. A return renews it."""
    if "Set-Cookie" not in response.headers:
        give_pupil_key(response, pupil_key() or new_pupil_key())
    return response


@blueprint.get("/join", strict_slashes=False)
@blueprint.get("/join/<code>")
def arrive(code: str | None = None) -> Response:
    return redirect(context().links.page(".door", code=code))


@blueprint.get("/<locale>/join")
@blueprint.route("/<locale>/join/<code>", methods=["GET", "POST"])
def door(locale: str, code: str | None = None) -> ResponseReturnValue:
    typed = code or request.args.get("code")
    if typed is None:
        return draw(CodeScreen(action=context().links.page(".door")))
    tidy = str(read_number("".join(typed.replace("-", " ").split())))
    if found := attendance_in(tidy):
        return _return(found.klass, found.pupil)
    limits.refuse_a_guesser(pupil_key())
    klass = classes.find_class(context().database, tidy) if is_code(tidy) else None
    if klass is None:
        limits.count_a_miss(pupil_key())
        problem = Message("There is no class with this code. Check the six digits on the screen.")
        action = context().links.page(".door")
        return draw(CodeScreen(action=action, typed=excerpt(typed), problem=problem)), 404
    if request.method != "POST":
        return _welcome(klass, None)
    return _join(klass)


def _join(klass: Class) -> ResponseReturnValue:
    number = read_list_number(request.form.get("number", "")) if klass.asks_number else None
    if klass.asks_number and number is None:
        return _welcome(klass, NOT_A_NUMBER), 422
    key = pupil_key() or new_pupil_key()
    pupil = pupils.add_pupil(context().database, klass, key, number)
    if pupil is None:
        full = Message("This class is full: the limit is {limit}.", limit=pupils.PUPIL_LIMIT)
        raise Refused(full, status=409)
    return give_pupil_key(make_response(_way_in(klass, pupil)), key)


def _return(klass: Class, pupil: Pupil) -> ResponseReturnValue:
    """A pupil who has been told that their number is taken can correct it, or keep it."""
    if "again" in request.form and _shares_number(pupil):
        number = read_list_number(request.form.get("number", ""))
        if number is None:
            return _welcome(klass, NOT_A_NUMBER, pupil), 422
        if number != pupil.number:
            pupils.renumber_pupil(context().database, klass.code, pupil.id, number)
            return _way_in(klass, replace(pupil, number=number))
    return redirect(context().links.page("pupil.page", code=klass.code), 303)


def _way_in(klass: Class, pupil: Pupil) -> ResponseReturnValue:
    if pupil.number and _shares_number(pupil):
        taken = Message(
            "Someone has already joined with the number {number}. If you mistyped it, correct it."
            " If it is yours, press Join again and tell your teacher.",
            number=pupil.number,
        )
        return _welcome(klass, taken, pupil)
    return redirect(context().links.page("pupil.page", code=klass.code), 303)


def _shares_number(pupil: Pupil) -> bool:
    numbers = [each.number for each in pupils.pupils_of(context().database, pupil.code)]
    return bool(pupil.number) and numbers.count(pupil.number) > 1


def _welcome(klass: Class, problem: Message | None, pupil: Pupil | None = None) -> str:
    game = context().games.get(klass.game)
    return draw(
        WelcomeScreen(
            action=context().links.page(".door", code=klass.code),
            title=klass.name or (game.title if game else Message("Join a class")),
            card_url=context().links.page("cards.use", code=klass.code),
            has_met_before=klass.meeting > 0 or not klass.is_meeting,
            asks_number=klass.asks_number,
            number=pupil.number if pupil else None,
            problem=problem,
        )
    )
