"""The games that First Turn teaches. Each is one folder, and imports only `core`."""

from tutorial.core.game import AnyGame
from tutorial.games.castles.game import Castles
from tutorial.games.lost_cities.game import LostCities

GAMES: tuple[AnyGame, ...] = (LostCities(), Castles())
