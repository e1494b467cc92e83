"""Builds the app."""

from collections.abc import Sequence
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication

from flask import Flask, request
from werkzeug.exceptions import HTTPException
from werkzeug.middleware.proxy_fix import ProxyFix

from tutorial.core.game import AnyGame
from tutorial.settings import Settings
from tutorial.store.database import Database, DatabaseDown
from tutorial.web import export, learn, owner, play, pupil, site, studio, teach
from tutorial.web.common import compression, errors, security, static_route, templating
from tutorial.web.common.content import ContentWatcher
from tutorial.web.common.draft_prefix import DraftPrefix
from tutorial.web.common.drafts import keep_drafts_unlisted
from tutorial.web.common.ownership import Ownership
from tutorial.web.common.quiet_polls import QuietPolls
from tutorial.web.common.static_files import StaticFiles
from tutorial.web.context import Services
from tutorial.web.studio.translated_site import show_draft_translations


class _App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        """By its route, because a game's path is its key."""
        self.logger.error(
            "Exception on %s [%s]", request.url_rule, request.method, exc_info=exc_info
        )


def create_app(games: Sequence[AnyGame], settings: Settings) -> Flask:
    """An app that is ready to serve: its database is migrated and its lessons' faults logged."""
    app = build_app(games, settings)
    services = services_of(app)
    services.watcher.log_lessons_faults()
    try:
        services.database.migrate()
    except DatabaseDown as error:
        app.logger.warning("Lessons work, but classes and ratings do not for now: %s", error)
    return app


def services_of(app: Flask) -> Services:
    services: Services = app.extensions["firstturn"]
    return services


def build_app(games: Sequence[AnyGame], settings: Settings) -> Flask:
    app = _App(__name__, static_folder=None)
    app.config.update(LISTENS_EVERYWHERE=False, OWNERSHIP=Ownership())
    watcher = ContentWatcher(games, settings)
    database = Database(settings.data_folder, settings.database)
    front: WSGIApplication = QuietPolls(DraftPrefix(app.wsgi_app), database)
    if count := settings.proxies:
        # Each proxy adds an address, while the nearest one sets the rest.
        front = ProxyFix(front, x_for=count, x_proto=1, x_host=1, x_prefix=1)
    app.wsgi_app = front  # type: ignore[assignment]  # Flask's own way to add middleware.
    static_files = StaticFiles(games, follow_edits=app.debug)
    app.extensions["firstturn"] = Services(settings, watcher, database, static_files)
    # For the process that makes a ZIP.
    app.extensions["firstturn.factory"] = partial(build_app, games, settings)
    security.guard(app)
    show_draft_translations(app, outside=(*studio.BLUEPRINTS, *owner.BLUEPRINTS))
    app.register_error_handler(HTTPException, errors.error_page)
    app.register_error_handler(DatabaseDown, errors.database_down)
    compression.compress_replies(app)
    app.after_request(keep_drafts_unlisted)
    app.register_blueprint(static_route.blueprint)
    for job in (site, learn, play, teach, pupil, studio, owner, export):
        for blueprint in job.BLUEPRINTS:
            app.register_blueprint(blueprint)
    templating.equip(app, games)
    return app
