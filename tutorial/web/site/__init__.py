"""The way in: the home page and the choice of language."""

from tutorial.web.site import routes

BLUEPRINTS = (routes.blueprint,)
