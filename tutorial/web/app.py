"""Builds the app."""

import mimetypes
from collections.abc import Sequence
from typing import Any
from wsgiref.types import WSGIApplication

from flask import Flask, request
from werkzeug.exceptions import HTTPException
from werkzeug.middleware.proxy_fix import ProxyFix

from tutorial.core.game import AnyGame
from tutorial.i18n.translator import describe
from tutorial.settings import Settings
from tutorial.store.database import Database, DatabaseDown
from tutorial.web import export, learn, play, pupil, site, studio, teach
from tutorial.web.common import caching, errors, security, templating
from tutorial.web.common.content import ContentWatcher
from tutorial.web.common.quiet_polls import QuietPolls
from tutorial.web.common.static_files import StaticFiles
from tutorial.web.context import Services
from tutorial.web.page_cache import PageCache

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
    services: Services = app.extensions["firstturn"]
    content = services.watcher.content()
    for fault in (*content.lesson_index.faults, *content.locales.faults):
        app.logger.warning("%s", describe(fault))
    try:
        services.database.migrate()
    except DatabaseDown as error:
        app.logger.warning("Lessons work, but classes and ratings do not for now: %s", error)
    return app


def build_app(games: Sequence[AnyGame], settings: Settings) -> Flask:
    app = _App(__name__, static_folder=None)
    app.config.update(
        MAX_CONTENT_LENGTH=security.BODY_LIMIT, FRAMES="'none'", LISTENS_EVERYWHERE=False
    )
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    watcher, database = (
        ContentWatcher(games, settings),
        Database(settings.data_folder, settings.database),
    )
    # A request meets these before Flask, the last one first.
    front: WSGIApplication = app.wsgi_app if app.debug else PageCache(app.wsgi_app, watcher)
    front = QuietPolls(front, database)
    if count := settings.proxies:
        # Each proxy adds an address, while the nearest one sets the rest.
        front = ProxyFix(front, x_for=count, x_proto=1, x_host=1, x_prefix=1)
    app.wsgi_app = front  # type: ignore[method-assign]
    app.extensions["firstturn"] = Services(settings, watcher, database, StaticFiles(games))
    app.before_request(security.refuse_bad_addresses)
    app.before_request(security.refuse_cross_site_writes)
    app.after_request(security.add_headers)
    app.register_error_handler(HTTPException, errors.error_page)
    app.register_error_handler(DatabaseDown, errors.database_down)
    app.register_blueprint(caching.blueprint)
    for job in (site, learn, play, teach, pupil, studio, export):
        for blueprint in job.BLUEPRINTS:
            app.register_blueprint(blueprint)
    templating.equip(app, games)
    return app
