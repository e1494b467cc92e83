"""All that a view can reach, in one typed object for each request."""

import sys
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from flask import current_app, request

from tutorial.i18n.language import tidy_code
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import Translator
from tutorial.settings import Settings
from tutorial.store.database import Database
from tutorial.web.common.content import CONTENT, ContentWatcher
from tutorial.web.common.static_files import StaticFiles
from tutorial.web.links import Links

LANGUAGE_COOKIE = "language"
_CONTEXT = "firstturn.context"

_Made = TypeVar("_Made")


@dataclass(frozen=True)
class Services:
    """What lasts as long as the app."""

    settings: Settings
    watcher: ContentWatcher
    database: Database
    static_files: StaticFiles


class Context:
    """A request sees one state of the lessons and catalogues, and speaks one language."""

    def __init__(self, services: Services) -> None:
        self.settings = services.settings
        self.database = services.database
        self.static_files = services.static_files
        self.watcher = services.watcher
        self.content = request.environ.get(CONTENT) or self.watcher.content(request.path)
        self.locales = self.site_locales = self.content.locales  # The first may be a draft's.
        self.lesson_index = self.content.lesson_index
        self.games = self.lesson_index.games
        self.shows_draft = False  # Whoever finds a visitor's draft for the page says so here.
        self._is_debug = current_app.debug

    @cached_property
    def address_locale(self) -> str | None:
        """The language that the address begins with, if we have it."""
        code = tidy_code(request.path.split("/")[1])
        return code if code in self.locales.languages else None

    @cached_property
    def preferred_locale(self) -> str:
        """By the saved choice, then `Accept-Language`."""
        accepted = (code for code, quality in request.accept_languages if quality)
        return self.locales.best([request.cookies.get(LANGUAGE_COOKIE, ""), *accepted])

    @cached_property
    def translator(self) -> Translator:
        game = (request.view_args or {}).get("game")
        code = self.address_locale or self.preferred_locale
        return Translator(self.locales, code, game if game in self.games else None)

    @cached_property
    def links(self) -> Links:
        """The live form, unless a class or the export has put its own here."""
        folder = "static" if current_app.debug else f"static/v-{self.static_files.fingerprint}"
        return Links(request.script_root, self.translator.language.code, folder)

    def speak_from(self, locales: Locales) -> None:
        """In place of the site's own languages: a draft's, or with a text that is being typed."""
        self.locales = locales
        for made in ("address_locale", "translator", "links"):
            vars(self).pop(made, None)

    def speak_of(self, game: str) -> None:
        """Puts that game's catalogues first, on a page whose address names no game."""
        self.translator.game = game

    def cached(self, key: Hashable, make: Callable[[], _Made], *, any_class: bool = False) -> _Made:
        """Keeps what depends only on the key, the links, and the lessons and catalogues.

        With `any_class`, it has no link into a class but those in the key, so all classes share it.
        """
        if self.locales.unsaved or self._is_debug:
            return make()
        translator = self.translator
        key = key, self.links.outside_a_class() if any_class else self.links, translator.game
        kept: tuple[_Made, bool] | None = self.content.recall(key)
        if kept is None:
            kept = self._make(make)
            self.content.keep(key, kept, sys.getsizeof(kept[0]))
        made, fell_back = kept
        translator.fell_back |= fell_back  # The page must say so, whoever drew the part.
        return made

    def snippet(self, key: Hashable, make: Callable[[], _Made]) -> _Made:
        """A quicker `cached`, for short texts of which a page has dozens."""
        if self.locales.unsaved or self._is_debug:
            return make()
        translator = self.translator
        key = key, self.links, translator.language.code, translator.game
        kept: tuple[_Made, bool] | None = self.content.snippets.get(key)
        if kept is None:
            kept = self._make(make)
            self.content.keep_snippet(key, kept)
        made, fell_back = kept
        translator.fell_back |= fell_back
        return made

    def _make(self, make: Callable[[], _Made]) -> tuple[_Made, bool]:
        """Also whether any of it fell back to another language."""
        translator = self.translator
        fell_back_before, translator.fell_back = translator.fell_back, False
        kept = make(), translator.fell_back
        translator.fell_back = fell_back_before
        return kept


def context_so_far() -> Context | None:
    """None if nothing has needed the current request's yet."""
    return request.environ.get(_CONTEXT)


def context() -> Context:
    """The current request's."""
    found = context_so_far()
    if found is None:
        found = request.environ[_CONTEXT] = Context(current_app.extensions["firstturn"])
    return found
