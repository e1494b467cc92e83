"""A scored lesson's results travel in its addresses. The browser's Back button leads to an older
address, so a cookie repeats them until the browser is closed or the lesson is begun again."""

from datetime import timedelta

from flask import request
from werkzeug import Response

from tutorial.lessons.address import Address
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Page
from tutorial.web.common.security import set_cookie

_COOKIE = "test"
_MARKS = {True: "k", False: "m", None: "-"}


def recalled(lesson: Lesson, address: Address) -> Address:
    """The address, with the results that it has forgotten. A bare one starts afresh."""
    version, _, marks = request.cookies.get(_COOKIE, "").partition(".")
    if version != lesson.version or _is_bare(address):
        return address
    pairs = zip(lesson.scored_tasks, marks, strict=False)
    kept = {task.id: mark == _MARKS[True] for task, mark in pairs if mark != _MARKS[None]}
    return address.with_results(lesson, address.results | kept)


def remember(response: Response, page: Page) -> Response:
    lesson, results = page.lesson, page.here.results
    if _is_bare(page.address) and _COOKIE in request.cookies:
        set_cookie(response, _COOKIE, "", timedelta())
    elif results != page.address.results:
        marks = "".join(_MARKS[results.get(task.id)] for task in lesson.scored_tasks)
        set_cookie(response, _COOKIE, f"{lesson.version}.{marks}", None)
    response.headers["Cache-Control"] = "private, no-cache"
    return response


def _is_bare(address: Address) -> bool:
    return address == Address(address.step, is_alone=address.is_alone)
