"""A lesson, for someone who learns alone."""

from tutorial.web.learn import rating, routes

BLUEPRINTS = (
    routes.blueprint,
    rating.blueprint,
)
