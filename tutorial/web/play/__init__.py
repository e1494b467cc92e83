"""A real game, its review, and a game's rules and calculator."""

from tutorial.web.play import review, routes

BLUEPRINTS = (
    routes.blueprint,
    review.blueprint,
)
