"""A real game, its review, and a game's rules and calculator."""

from tutorial.web.play import review, routes
from tutorial.web.play.remote import routes as remote

BLUEPRINTS = (
    routes.blueprint,
    remote.blueprint,
    review.blueprint,
)
