"""What a view can reach: the database, the lessons and languages as they are now, its language."""

from dataclasses import dataclass

from flask import current_app, g, request

from tutorial.changes import digest, stamp
from tutorial.core.game import AnyGame
from tutorial.i18n.language import tidy_code
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import Translator
from tutorial.lessons.shelf import Shelf
from tutorial.settings import Settings
from tutorial.store.database import Database

LANGUAGE_COOKIE = "language"


@dataclass(frozen=True)
class Services:
    games: tuple[AnyGame, ...]
    settings: Settings
    database: Database


def services() -> Services:
    found: Services = current_app.extensions["firstturn"]
    return found


def shelf() -> Shelf:
    if "shelf" not in g:
        g.shelf = Shelf(services().games, services().settings.lessons)
    found: Shelf = g.shelf
    return found


def locales() -> Locales:
    if "locales" not in g:
        g.locales = Locales(services().settings.locale_folders)
    found: Locales = g.locales
    return found


def content_version() -> str:
    """Differs whenever a lesson or a catalogue does."""
    catalogues = [c.path for found in locales().catalogues.values() for c in found]
    return digest([stamp(path) for path in (*shelf().files, *catalogues)])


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
