"""The lessons as files that need no server."""

from tutorial.web.export import routes

BLUEPRINTS = (routes.blueprint,)
