"""A pupil in a class: joining, following the teacher, and going at their own pace."""

from tutorial.web.pupil import cards, join, routes

BLUEPRINTS = (
    join.blueprint,
    cards.blueprint,
    routes.blueprint,
)
