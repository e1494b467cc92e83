"""The teacher: slides, paper, the presenter and the results."""

from tutorial.web.teach import class_page, gradebook, present, results, rounds, routes

BLUEPRINTS = (
    routes.blueprint,
    present.blueprint,
    results.blueprint,
    class_page.blueprint,
    gradebook.blueprint,
    rounds.blueprint,
)
