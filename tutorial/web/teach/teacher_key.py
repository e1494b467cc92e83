"""The teacher's secret. Their link puts it in a cookie, so that no projected page holds it."""

from contextlib import suppress
from datetime import timedelta

from flask import request
from werkzeug import Response

from tutorial.core.message import Message
from tutorial.store.classes import LIFETIME, Class, class_with_key
from tutorial.store.database import DatabaseDown
from tutorial.web.common.errors import Refused
from tutorial.web.common.security import set_cookie
from tutorial.web.context import context

_PREFIX = "teacher-"
_REMEMBERED = 20  # A browser sends every cookie each time, so the oldest classes make room.


def give_key(response: Response, klass: Class, key: str) -> Response:
    own = _PREFIX + klass.code
    held = [name for name in request.cookies if name.startswith(_PREFIX) and name != own]
    for name in held[: 1 - _REMEMBERED]:
        set_cookie(response, name, "", timedelta())
    set_cookie(response, own, key, LIFETIME)
    return response


def key_for(code: str) -> str:
    return request.cookies.get(_PREFIX + code, "")


def taught_class(code: str) -> Class:
    """The refusal is the same whether or not the class exists, so it is no way to guess codes."""
    klass = class_with_key(context().database, key_for(code))
    if klass is None or klass.code != code:
        raise Refused(
            Message(
                "Only its teacher can open this class. If that is you, open your teacher’s link in"
                " this browser. The class may also have ended."
            ),
            status=403,
        )
    return klass


def classes_taught() -> list[Class]:
    keys = [key for name, key in request.cookies.items() if name.startswith(_PREFIX)]
    with suppress(DatabaseDown):
        found = (class_with_key(context().database, key) for key in keys[-_REMEMBERED:])
        return sorted(filter(None, found), key=lambda klass: klass.created, reverse=True)
    return []
