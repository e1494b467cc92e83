"""Whoever runs the server: letting phones in, the ratings, the backup and the data folder."""

from tutorial.web.owner import link, routes

BLUEPRINTS = (link.blueprint, routes.blueprint)
