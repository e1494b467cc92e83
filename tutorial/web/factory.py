"""Builds the app."""

import mimetypes
from collections.abc import Sequence

from flask import Flask
from jinja2 import StrictUndefined
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from tutorial import paths
from tutorial.core.game import AnyGame
from tutorial.core.message import Message, Plural, Value
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import describe
from tutorial.lessons.shelf import Shelf
from tutorial.settings import Settings
from tutorial.store.database import Database, DatabaseDown
from tutorial.web import errors, learn, links, security, site
from tutorial.web.context import Services, services, translator

# Windows takes media types from its registry, which often has these wrong.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(games: Sequence[AnyGame], settings: Settings) -> Flask:
    app = Flask(__name__, template_folder=paths.TEMPLATES, static_folder=paths.STATIC)
    app.config["MAX_CONTENT_LENGTH"] = security.BODY_LIMIT
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    shelf, locales = Shelf(games, settings.lessons), Locales(settings.locale_folders)
    for fault in (*shelf.faults, *locales.faults):
        app.logger.warning("%s", describe(fault))
    database = Database(settings.data_folder, settings.database)
    try:
        database.migrate()
    except DatabaseDown as error:
        app.logger.warning("Lessons work, but ratings cannot be saved for now: %s", error)
    app.extensions["firstturn"] = Services(shelf, locales, database)

    app.before_request(security.refuse_cross_site_writes)
    app.after_request(security.add_headers)
    app.register_error_handler(HTTPException, errors.error_page)
    app.register_blueprint(site.blueprint)
    app.register_blueprint(learn.blueprint)
    _equip_templates(app)
    return app


def _equip_templates(app: Flask) -> None:
    """Not Jinja's i18n extension, which would trust a translation as HTML."""

    def say(value: Value, blocks: bool = False) -> Markup:
        return translator().html(value, blocks=blocks)

    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.undefined = StrictUndefined
    jinja.filters["say"] = say
    jinja.globals.update(
        _=lambda text, /, **values: say(Message(text, **values)),
        ngettext=lambda one, many, /, **values: say(Plural(one, many, **values)),
        language=lambda: translator().language,
        languages=lambda: services().locales.languages.values(),
        home_url=links.home_url,
        language_url=links.language_url,
        lesson_url=links.lesson_url,
        static_url=links.static_url,
    )
