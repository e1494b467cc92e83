"""A game's rules and calculator. Their templates and variables are the game's own."""

from typing import Any

from flask import abort, render_template, request

from tutorial.core.game import AnyGame
from tutorial.play.history import History
from tutorial.web.common.screen import Frame
from tutorial.web.play.addresses import Addresses


def draw_own_page(game: AnyGame, name: str) -> str:
    return render_template(f"{game.id}/{name}.html", **_variables(game, name))


def draw_rules_of(history: History) -> str:
    """The public rules page cannot know the way back, nor which rules this game began with."""
    variables = _variables(history.game, "rules")
    return render_template("play/rules.html", **variables, table_url=Addresses(history).table())


def _variables(game: AnyGame, name: str) -> dict[str, Any]:
    page = game.pages.get(name) or abort(404)
    return {"frame": Frame.of_this_page(), "game": game, **page(request.args)}
