"""The app for any WSGI server, set up by the `FIRSTTURN_*` variables."""

from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import create_app

__all__ = ["app"]

app = create_app(GAMES, Settings.from_environment())
