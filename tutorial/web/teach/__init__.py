"""The teacher: slides, paper, the presenter and the results."""

from tutorial.web.teach import present, results, routes

BLUEPRINTS = (
    routes.blueprint,
    present.blueprint,
    results.blueprint,
)
