"""Addresses, from the page model to URLs and back."""

from urllib.parse import quote, urlencode

from flask import request, url_for

from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Address
from tutorial.web.context import address_locale, translator


def lesson_url(lesson: Lesson, address: Address | str | None = None) -> str:
    """Every link into a lesson is built here. `address` may be a step's id."""
    if not isinstance(address, Address):
        address = Address(address or lesson.steps[0].id)
    return home_url() + address.path(lesson)


def requested_address(step: str) -> Address:
    query = request.args
    return Address(step, tuple(query.getlist("press")), query.get("answer"), "show" in query)


def static_url(name: str) -> str:
    return url_for("static", filename=name)


def home_url() -> str:
    return url_for("site.home", locale=translator().language.code)


def language_url(code: str) -> str:
    """This page in another language, by way of the redirect that saves the choice."""
    rest = request.path.split("/", 2)[2:] if address_locale() else []
    return same_page_under(f"language/{code}", "".join(rest))


def same_page_under(prefix: str, rest: str) -> str:
    """It always begins with our own prefix, so it cannot lead to another site."""
    query = urlencode(list(request.args.items(multi=True)))
    return f"{request.script_root}/{prefix}/{quote(rest)}{'?' if query else ''}{query}"
