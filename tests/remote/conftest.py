import pytest

from tests.remote.table import Table


@pytest.fixture
def invite(app):
    return lambda game="lost-cities", **options: Table(app, game, **options)


@pytest.fixture
def table(invite):
    """Lost Cities, with the host to move."""
    table = invite()
    table.join()
    table.host.look()
    return table


@pytest.fixture
def host(table):
    return table.friends[0]


@pytest.fixture
def friend(table):
    return table.friends[1]


@pytest.fixture
def three(invite):
    """Castles between three people, with the host to move."""
    table = invite("castles", players="3")
    table.set(setup={"factions": "vikings knights samurai", "first": "south"})
    table.join()
    table.join()
    assert table.mover is table.host
    return table
