"""Builds the app."""

import mimetypes
from collections.abc import Sequence
from typing import Any
from wsgiref.types import WSGIApplication

from flask import Flask, request
from werkzeug.exceptions import HTTPException
from werkzeug.middleware.proxy_fix import ProxyFix

from tutorial import paths
from tutorial.core.game import AnyGame
from tutorial.i18n.translator import describe
from tutorial.settings import Settings
from tutorial.store.database import Database, DatabaseDown
from tutorial.web import (
    delivery,
    errors,
    join,
    learn,
    play,
    present,
    pupil,
    rate,
    results,
    review,
    security,
    site,
    teach,
    templating,
    translate,
)
from tutorial.web.context import Services, locales, services, shelf
from tutorial.web.edition import Library
from tutorial.web.page_cache import PageCache
from tutorial.web.polls import Polls

# Windows takes media types from its registry, which often has these wrong.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class _App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        """By its route, because a game's path is its key."""
        self.logger.error(
            "Exception on %s [%s]", request.url_rule, request.method, exc_info=exc_info
        )


def create_app(games: Sequence[AnyGame], settings: Settings) -> Flask:
    """An app that is ready to serve: its database is migrated, and its files' faults are logged."""
    app = build_app(games, settings)
    with app.app_context():
        for fault in (*shelf().faults, *locales().faults):
            app.logger.warning("%s", describe(fault))
        try:
            services().database.migrate()
        except DatabaseDown as error:
            app.logger.warning("Lessons work, but classes and ratings do not for now: %s", error)
    return app


def build_app(games: Sequence[AnyGame], settings: Settings) -> Flask:
    app = _App(__name__, template_folder=paths.TEMPLATES, static_folder=None)
    app.config.update(
        MAX_CONTENT_LENGTH=security.BODY_LIMIT, FRAMES="'none'", LISTENS_EVERYWHERE=False
    )
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    library, database = Library(games, settings), Database(settings.data_folder, settings.database)
    # A request meets these before Flask, the last one first.
    front: WSGIApplication = app.wsgi_app if app.debug else PageCache(app.wsgi_app, library)
    front = polls = Polls(front, database)
    if count := settings.proxies:
        # Each proxy adds an address, while the nearest one sets the rest.
        front = ProxyFix(front, x_for=count, x_proto=1, x_host=1, x_prefix=1)
    app.wsgi_app = front  # type: ignore[method-assign]
    app.extensions["firstturn"] = Services(settings, library, database, polls)
    app.before_request(security.refuse_bad_addresses)
    app.before_request(security.refuse_cross_site_writes)
    app.after_request(security.add_headers)
    app.register_error_handler(HTTPException, errors.error_page)
    app.register_error_handler(DatabaseDown, errors.database_down)
    in_a_class = teach, present, results, join, pupil
    for job in (delivery, site, learn, rate, translate, *in_a_class, play, review):
        app.register_blueprint(job.blueprint)
    templating.equip(app.jinja_env)
    return app
