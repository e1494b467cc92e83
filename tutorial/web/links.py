"""Addresses, from the page model to URLs and back. The export turns each of these into a file."""

from typing import Any
from urllib.parse import quote, urlencode

from flask import current_app, g, request, url_for

from tutorial.lessons.attempt import MISSES_BEFORE_HELP
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import Address, Page
from tutorial.web.context import address_locale, exporting, shelf, translator
from tutorial.web.delivery import fingerprint

_NOT_PASSED_ON = ("since", "key")  # A poll's version, and the teacher's secret.


def lesson_url(lesson: Lesson, address: Address | str | None = None) -> str:
    """Every link into a lesson is built here. `address` may be a step's id."""
    if not isinstance(address, Address):
        address = Address(address or lesson.steps[0].id)
    if "lesson_url" in g:  # A pupil's links stay inside the class.
        return str(g.lesson_url(lesson, address))
    if exporting():
        address = g.site.one_address(lesson, address)
    return _in_this_language(address.path(lesson))


def requested_address(step: str) -> Address:
    query = request.args
    misses = min(max(query.get("misses", 0, int), 0), MISSES_BEFORE_HELP)
    presses, missed, known = (tuple(query.getlist(name)) for name in ("press", "missed", "known"))
    return Address(step, presses, query.get("answer"), "show" in query, misses, missed, known)


def taught_at(lesson: Lesson, task: Step) -> tuple[Lesson, Step]:
    """The step that teaches a task's rule; or the task itself, if it names none that we have."""
    name, _, step = (task.taught or "").partition("/")
    teacher = shelf().lessons.get((lesson.game.id, name))
    return (teacher, teacher.by_id[step]) if teacher and step in teacher.by_id else (lesson, task)


def taught_url(result: Page, task: Step) -> str:
    """Where a test's result page sends the learner to go over a task's rule."""
    test = result.lesson
    if "lesson_url" in g:
        return f"{lesson_url(test, result.step.id)}?{urlencode({'over': task.id})}"
    teacher, step = taught_at(test, task)
    results = [] if exporting() else result.here.fields(test)
    path = quote(f"{teacher.game.id}/{teacher.id}/{step.id}")
    return _in_this_language(f"{path}?{urlencode([('from', test.id), *results])}")


def next_url(lesson: Lesson) -> str | None:
    """Where the lesson's last step leads, if that is there to be had."""
    to = lesson.script.next and lesson.script.next.to
    if to == "play":
        return None if exporting() else page_url("play.choose", game=lesson.game.id)
    following = shelf().lessons.get((lesson.game.id, to or ""))
    return lesson_url(following) if following else None


def page_url(endpoint: str, **values: Any) -> str:
    """A page in the reader's language, unless another is named."""
    return _link(url_for(endpoint, **{"locale": translator().language.code, **values}))


def static_url(name: str) -> str:
    folder = "" if exporting() or current_app.debug else f"v-{fingerprint()}/"
    return _link(f"{request.script_root}/static/{folder}{name}")


def language_url(code: str) -> str:
    """This page in another language, by way of the redirect that saves the choice."""
    rest = request.path.split("/", 2)[2:] if address_locale() else []
    return _link(same_page_under(code if exporting() else f"language/{code}", "".join(rest)))


def same_page_under(prefix: str, rest: str) -> str:
    """It always begins with our own prefix, so it cannot lead to another site."""
    query = urlencode(
        [(k, v) for k, v in request.args.items(multi=True) if k not in _NOT_PASSED_ON]
    )
    return f"{request.script_root}/{prefix}/{quote(rest)}{'?' if query else ''}{query}"


def _in_this_language(rest: str) -> str:
    return _link(f"{request.script_root}/{translator().language.code}/{rest}")


def _link(url: str) -> str:
    return str(g.site.link(url)) if exporting() else url
