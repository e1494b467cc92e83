"""Who sits in each seat of a game."""

from dataclasses import dataclass
from enum import Enum, auto

from tutorial.core.game import Seat, Standing
from tutorial.core.message import Message


class Kind(Enum):
    PERSON_HERE = auto()
    COMPUTER = auto()


@dataclass(frozen=True)
class Player:
    kind: Kind
    name: Message
    side: Message | None = None  # The game's own name for the seat, such as a faction.


def seat_players(standing: Standing, level: str | None) -> tuple[Player, ...]:
    """Friends on one device; or, with a level, one person and the computer in every other seat."""
    sides = standing.names or [None] * len(standing.totals)
    return tuple(Player(*_sitter(seat, level), side) for seat, side in enumerate(sides))


def _sitter(seat: Seat, level: str | None) -> tuple[Kind, Message]:
    if level is None:
        return Kind.PERSON_HERE, Message("Player {number}", number=seat + 1)
    return (Kind.COMPUTER, Message("Computer")) if seat else (Kind.PERSON_HERE, Message("You"))
