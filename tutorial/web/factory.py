"""Builds the app."""

import mimetypes
from collections.abc import Sequence

from flask import Flask
from werkzeug.exceptions import HTTPException

from tutorial import paths
from tutorial.core.game import AnyGame
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import describe
from tutorial.lessons.shelf import Shelf
from tutorial.settings import Settings
from tutorial.store.database import Database, DatabaseDown
from tutorial.web import errors, learn, rate, security, site, templating, translate
from tutorial.web.context import Services

# Windows takes media types from its registry, which often has these wrong.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(games: Sequence[AnyGame], settings: Settings) -> Flask:
    app = Flask(__name__, template_folder=paths.TEMPLATES, static_folder=paths.STATIC)
    app.config.update(MAX_CONTENT_LENGTH=security.BODY_LIMIT, FRAMES="'none'")
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    for fault in Shelf(games, settings.lessons).faults + Locales(settings.locale_folders).faults:
        app.logger.warning("%s", describe(fault))
    database = Database(settings.data_folder, settings.database)
    try:
        database.migrate()
    except DatabaseDown as error:
        app.logger.warning("Lessons work, but ratings cannot be saved for now: %s", error)
    app.extensions["firstturn"] = Services(tuple(games), settings, database)

    app.before_request(security.refuse_cross_site_writes)
    app.after_request(security.add_headers)
    app.register_error_handler(HTTPException, errors.error_page)
    for job in (site, learn, rate, translate):
        app.register_blueprint(job.blueprint)
    templating.equip(app.jinja_env)
    return app
