"""Whoever runs the server: letting phones in, drafts, the ratings, the backup, the data folder."""

from tutorial.web.owner import link, routes

BLUEPRINTS = (link.blueprint, routes.blueprint)
