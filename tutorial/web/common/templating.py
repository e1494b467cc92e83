"""What every template can call. Not Jinja's i18n extension, which trusts translations as HTML."""

import threading
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from babel.dates import format_date, format_skeleton
from flask import Flask
from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    Template,
)
from markupsafe import Markup

from tutorial import game_files, paths
from tutorial.core.game import AnyGame
from tutorial.core.message import Message, Plural, Value, signed
from tutorial.i18n import markup
from tutorial.i18n.language import cldr
from tutorial.web.context import context


class _Templates(ChoiceLoader):
    """Without the lock, each of a crowd at a fresh server would compile the same template."""

    def __init__(self, loaders: Sequence[BaseLoader]) -> None:
        super().__init__(loaders)
        self._compiled: dict[str, Template] = {}
        self._lock = threading.Lock()

    def load(self, environment: Environment, name: str, globals: Any = None) -> Template:
        with self._lock:
            if name not in self._compiled or not self._compiled[name].is_up_to_date:
                # Jinja gives a ChainMap, which it would slowly flatten at each import and include.
                self._compiled[name] = super().load(environment, name, dict(globals or {}))
            return self._compiled[name]


def equip(app: Flask, games: Sequence[AnyGame]) -> None:
    jinja = app.jinja_env
    of_games = {game.id: FileSystemLoader(game_files.templates(game)) for game in games}
    jinja.loader = _Templates([PrefixLoader(of_games), FileSystemLoader(paths.TEMPLATES)])
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.undefined = StrictUndefined
    jinja.filters.update(
        say=_say, plain=_plain, signed=signed, day=_day, short_day=partial(_day, skeleton="MMMd")
    )
    jinja.globals.update(
        _=_translate,
        ngettext=lambda one, many, /, **values: _say(Plural(one, many, **values)),
        static_url=lambda name: context().links.static(name),
        game_styles=_game_styles,
        # `{% call once(...) %}`: the arguments stand for all that its content depends on.
        once=lambda *key, caller: context().snippet(key, caller),
        fell_back=lambda: context().translator.fell_back,
        # For a game's own pages, which have no page model of ours.
        page_url=lambda endpoint, **values: context().links.page(endpoint, **values),
    )


def _game_styles(game: AnyGame, *names: str) -> list[str]:
    """The addresses of those of these style sheets that the game has."""
    here, sheets = context(), (f"{game.id}/{name}" for name in names)
    return [here.links.static(sheet) for sheet in sheets if sheet in here.static_files.files]


def _translate(text: str, /, **values: Value) -> Markup:
    if values:
        return _say(Message(text, **values))
    return context().snippet(text, lambda: _say(Message(text)))


def _say(value: Value, blocks: bool = False) -> Markup:
    return context().translator.html(value, blocks=blocks)


def _plain(html: Markup) -> str:
    return markup.plain(html, context().translator.language.direction)


def _day(moment: date, skeleton: str | None = None) -> str:
    locale = cldr(context().translator.language.code) or "en"
    if skeleton:
        return format_skeleton(skeleton, moment, locale=locale)
    return format_date(moment, "long", locale=locale)
