"""The cookie by which a class knows a pupil's browser."""

import secrets

from flask import request
from werkzeug import Response

from tutorial.core.message import Message
from tutorial.store import pupils
from tutorial.store.classes import LIFETIME
from tutorial.store.pupils import Attendance
from tutorial.web.common.errors import Missing
from tutorial.web.common.screen import Link
from tutorial.web.common.security import set_cookie
from tutorial.web.context import context

KEY_COOKIE = "pupil"


def pupil_key() -> str:
    """Empty in a browser that has none."""
    return request.cookies.get(KEY_COOKIE, "")[:64]


def new_pupil_key() -> str:
    return secrets.token_urlsafe(24)


def give_pupil_key(response: Response, key: str) -> Response:
    set_cookie(response, KEY_COOKIE, key, LIFETIME)
    return response


def is_code(text: str) -> bool:
    return len(text) == 6 and text.isascii() and text.isdigit()


def attendance_in(code: str) -> Attendance | None:
    """Of the pupil whose browser this is, if they have joined that class."""
    key = pupil_key()
    return pupils.find_attendance(context().database, code, key) if key and is_code(code) else None


def own_attendance(code: str) -> Attendance:
    """The same refusal whether or not the class exists, so that it is no way to guess codes."""
    if found := attendance_in(code):
        return found
    raise Missing(
        Message(
            "This class has ended, or you have not joined it in this browser, or the teacher has"
            " removed you."
        ),
        Link(Message("Join a class"), context().links.page("join.door")),
    )
