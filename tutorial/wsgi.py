"""The app for any WSGI server, set up by the `FIRSTTURN_*` variables."""

from tutorial.discovery import installed_games
from tutorial.owner_key import owner_key
from tutorial.settings import Settings
from tutorial.store.database import Database
from tutorial.store.expiry import sweep_in_background
from tutorial.web.app import create_app
from tutorial.web.common.ownership import Ownership

__all__ = ["app"]

_settings = Settings.from_environment()
app = create_app(installed_games(), _settings)
app.config["OWNERSHIP"] = Ownership(owner_key(_settings.data_folder))
sweep_in_background(Database(_settings.data_folder, _settings.database))
