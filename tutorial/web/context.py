"""What a view can reach: the database, the lessons and languages as they are now, its language."""

import sys
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TypeVar

from flask import current_app, g, has_request_context, request

from tutorial.i18n.language import tidy_code
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import Translator
from tutorial.lessons.shelf import Shelf
from tutorial.settings import Settings
from tutorial.store.database import Database
from tutorial.web.edition import EDITION, Edition, Library
from tutorial.web.polls import Polls

LANGUAGE_COOKIE = "language"

_Made = TypeVar("_Made")


@dataclass(frozen=True)
class Services:
    settings: Settings
    library: Library
    database: Database
    polls: Polls


def services() -> Services:
    found: Services = current_app.extensions["firstturn"]
    return found


def edition() -> Edition:
    """The same one throughout a request."""
    if "edition" not in g:
        given = request.environ.get(EDITION) if has_request_context() else None
        g.edition = given or services().library.edition()
    found: Edition = g.edition
    return found


def shelf() -> Shelf:
    return edition().shelf


def locales() -> Locales:
    if "locales" not in g:
        g.locales = edition().locales.for_drafting()
    found: Locales = g.locales
    return found


def exporting() -> bool:
    return "site" in g


def once(key: Hashable, make: Callable[[], _Made]) -> _Made:
    """Keeps what depends only on the key, the language, and the lessons and catalogues."""
    if locales().drafts or exporting():  # An exported page's links depend on where its file is.
        return make()
    key = key, translator().language.code, translator().game, request.script_root
    made: _Made | None = edition().recall(key)
    if made is None:
        made = make()
        edition().keep(key, made, sys.getsizeof(made))
    return made


def translator() -> Translator:
    if "translator" not in g:
        game = (request.view_args or {}).get("game")
        game = game if game in shelf().games else None
        g.translator = Translator(locales(), address_locale() or preferred_locale(), game)
    found: Translator = g.translator
    return found


def speak_of(game: str) -> None:
    """Puts that game's catalogues first, on a page whose address names no game."""
    translator().game = game


def preferred_locale() -> str:
    """By the saved choice, then `Accept-Language`."""
    accepted = (code for code, quality in request.accept_languages if quality)
    return locales().best([request.cookies.get(LANGUAGE_COOKIE, ""), *accepted])


def address_locale() -> str | None:
    """The language that the address begins with, if we have it."""
    code = tidy_code(request.path.split("/")[1])
    return code if code in locales().languages else None
