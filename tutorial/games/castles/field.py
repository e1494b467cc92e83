"""The map. A cell is `c3`; a tower, with its starting place, is `south.c` or `west.3`."""

from string import ascii_lowercase
from typing import TypeAlias

from tutorial.games.castles.house import LANES

Place: TypeAlias = str
Compass: TypeAlias = str  # A heading, or an edge of the field.

STEPS = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
OPPOSITE = {"north": "south", "east": "west", "south": "north", "west": "east"}
# Clockwise, by the number of players.
SEATING = {
    2: ("south", "north"),
    3: ("south", "west", "north"),
    4: ("south", "west", "north", "east"),
}

_FILES = dict(enumerate(ascii_lowercase[:LANES], 1))
CELLS = {f"{file}{y}": (x, y) for y in range(1, LANES + 1) for x, file in _FILES.items()}
TOWERS = {
    "south": {f"south.{file}": (x, 0) for x, file in _FILES.items()},
    "north": {f"north.{file}": (x, LANES + 1) for x, file in _FILES.items()},
    "west": {f"west.{y}": (0, y) for y in _FILES},
    "east": {f"east.{y}": (LANES + 1, y) for y in _FILES},
}
SQUARES = CELLS | {tower: at for towers in TOWERS.values() for tower, at in towers.items()}
_AT = {at: place for place, at in SQUARES.items()}


def ahead(place: Place, heading: Compass) -> Place:
    (x, y), (across, up) = SQUARES[place], STEPS[heading]
    return _AT[x + across, y + up]


def are_neighbours(one: Place, other: Place) -> bool:
    """By a side or by a corner."""
    return max(abs(a - b) for a, b in zip(SQUARES[one], SQUARES[other], strict=True)) == 1


def castle(edge: Compass) -> Place:
    return f"{edge}.castle"


def garrison(edge: Compass) -> Place:
    return f"{edge}.garrison"


def barracks(edge: Compass) -> Place:
    return f"{edge}.barracks"


def fortresses(edge: Compass) -> tuple[Place, ...]:
    return *TOWERS[edge], castle(edge)


def label(place: Place) -> str:
    """What is written on the map: a cell's name, or a tower's lane."""
    return place.rpartition(".")[2]
