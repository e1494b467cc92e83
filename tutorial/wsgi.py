"""The app for any WSGI server, set up by the `FIRSTTURN_*` variables."""

from tutorial.discovery import installed_games
from tutorial.settings import Settings
from tutorial.store.database import Database
from tutorial.store.expiry import sweep_in_background
from tutorial.web.app import create_app

__all__ = ["app"]

_settings = Settings.from_environment()
app = create_app(installed_games(), _settings)
sweep_in_background(Database(_settings.data_folder, _settings.database))
