import pytest

from tests.classroom.room import Room
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import create_app


@pytest.fixture
def app(tmp_path):
    return create_app(GAMES, Settings(data=tmp_path / "data"))


@pytest.fixture
def room(app):
    return Room(app)
