"""The games that ship with First Turn. Each is one folder, and imports only `core`.

`tutorial.discovery` adds those of other packages.
"""

from tutorial.core.game import AnyGame
from tutorial.games.castles.game import Castles
from tutorial.games.lost_cities.game import LostCities

GAMES: tuple[AnyGame, ...] = (LostCities(), Castles())
