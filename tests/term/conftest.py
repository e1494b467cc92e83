import sys
from datetime import timedelta

import pytest

from tests.term.club import Club
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.store import database
from tutorial.web.app import create_app


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """Their clock runs ahead, so these tests keep out of the shared database."""
    return create_app(GAMES, Settings(data=tmp_path_factory.mktemp("data")))


@pytest.fixture
def club(app):
    return Club(app)


@pytest.fixture
def later(monkeypatch):
    """Moves on the clock of every module that reads it."""
    real, ahead = database.now, [timedelta()]
    for name, module in list(sys.modules.items()):
        if name.startswith("tutorial.") and getattr(module, "now", None) is real:
            monkeypatch.setattr(module, "now", lambda: real() + sum(ahead, timedelta()))
    return lambda **time: ahead.append(timedelta(**time))
