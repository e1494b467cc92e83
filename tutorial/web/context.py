"""What a view can reach: the app's content and database, and the request's language."""

from dataclasses import dataclass

from flask import current_app, g, request

from tutorial.i18n.language import tidy_code
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import Translator
from tutorial.lessons.shelf import Shelf
from tutorial.store.database import Database

LANGUAGE_COOKIE = "language"


@dataclass(frozen=True)
class Services:
    shelf: Shelf
    locales: Locales
    database: Database


def services() -> Services:
    found: Services = current_app.extensions["firstturn"]
    return found


def preferred_locale() -> str:
    """By the saved choice, then `Accept-Language`."""
    accepted = (code for code, quality in request.accept_languages if quality)
    return services().locales.best([request.cookies.get(LANGUAGE_COOKIE, ""), *accepted])


def address_locale() -> str | None:
    """The language that the address begins with, if we have it."""
    code = tidy_code(request.path.split("/")[1])
    return code if code in services().locales.languages else None


def translator() -> Translator:
    if "translator" not in g:
        g.translator = Translator(services().locales, address_locale() or preferred_locale())
    found: Translator = g.translator
    return found
