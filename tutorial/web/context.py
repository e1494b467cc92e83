"""What a view can reach: the database, the lessons and languages as they are now, its language."""

from dataclasses import dataclass

from flask import current_app, g, request

from tutorial.i18n.language import tidy_code
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import Translator
from tutorial.lessons.shelf import Shelf
from tutorial.settings import Settings
from tutorial.store.database import Database
from tutorial.web.edition import Edition, Library
from tutorial.web.polls import QuietClasses

LANGUAGE_COOKIE = "language"


@dataclass(frozen=True)
class Services:
    library: Library
    quiet_classes: QuietClasses
    settings: Settings
    database: Database


def services() -> Services:
    found: Services = current_app.extensions["firstturn"]
    return found


def edition() -> Edition:
    """The same one throughout a request."""
    if "edition" not in g:
        g.edition = services().library.edition()
    found: Edition = g.edition
    return found


def shelf() -> Shelf:
    return edition().shelf


def locales() -> Locales:
    if "locales" not in g:
        g.locales = edition().locales.for_drafting()
    found: Locales = g.locales
    return found


def translator() -> Translator:
    if "translator" not in g:
        g.translator = Translator(locales(), address_locale() or preferred_locale())
    found: Translator = g.translator
    return found


def preferred_locale() -> str:
    """By the saved choice, then `Accept-Language`."""
    accepted = (code for code, quality in request.accept_languages if quality)
    return locales().best([request.cookies.get(LANGUAGE_COOKIE, ""), *accepted])


def address_locale() -> str | None:
    """The language that the address begins with, if we have it."""
    code = tidy_code(request.path.split("/")[1])
    return code if code in locales().languages else None
