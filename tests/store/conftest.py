import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.helpers import skip
from tests.store.postgres import Postgres
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.store.database import Database
from tutorial.web.app import create_app


@pytest.fixture(scope="session")
def postgres():
    # Not in pytest's own folder, which no other user can enter.
    with tempfile.TemporaryDirectory() as folder:
        try:
            server = Postgres(Path(folder))
        except FileNotFoundError as missing:
            skip(str(missing))
        server.start()
        yield server
        server.stop()


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    """Of an empty database."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/test.sqlite3"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(url, tmp_path):
    with closing(Database(tmp_path, url)) as opened:
        yield opened


@pytest.fixture
def app_on(tmp_path):
    """Builds an app on the database at a URL, as one more process would."""
    apps = []

    def build(url):
        apps.append(create_app(GAMES, Settings(data=tmp_path, database=url)))
        return apps[-1]

    yield build
    for app in apps:
        app.extensions["firstturn"].database.close()
