"""Who sits in each seat of a game."""

from dataclasses import dataclass
from enum import Enum, auto

from tutorial.core.message import Message


class Kind(Enum):
    PERSON_HERE = auto()
    COMPUTER = auto()


@dataclass(frozen=True)
class Player:
    kind: Kind
    name: Message


def seat_players(count: int, level: str | None) -> tuple[Player, ...]:
    """Friends on one device; or, with a level, one person and the computer in every other seat."""
    if level is None:
        names = (Message("Player {number}", number=seat + 1) for seat in range(count))
        return tuple(Player(Kind.PERSON_HERE, name) for name in names)
    computer = Player(Kind.COMPUTER, Message("Computer"))
    return Player(Kind.PERSON_HERE, Message("You")), *[computer] * (count - 1)
