import pytest

from tests.helpers import Visitor, visitor_with
from tests.studio.author import Author
from tests.term.conftest import later as later
from tutorial.web.app import services_of
from tutorial.web.common.ownership import Ownership


@pytest.fixture
def app(tmp_path):
    """Publishing writes files, so each test has a data folder of its own."""
    app = visitor_with(tmp_path).client.application
    app.config["OWNERSHIP"] = Ownership("the-owners-key", is_announced=True)
    return app


@pytest.fixture
def database(app):
    return services_of(app).database


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def owner(app):
    return Visitor(app).open("/owner?key=the-owners-key")


@pytest.fixture
def author(app):
    return Author(app)
