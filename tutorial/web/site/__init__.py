"""The way in: the home page, each game's path and the choice of language."""

from tutorial.web.site import routes

BLUEPRINTS = (routes.blueprint,)
