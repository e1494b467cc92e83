"""Who sits in each seat of a game."""

from dataclasses import dataclass

from tutorial.core.game import Seat, Standing
from tutorial.core.message import Message
from tutorial.store.games import StoredGame


@dataclass(frozen=True)
class Player:
    name: Message
    is_here: bool  # A person at the device that is asking. Any other person is elsewhere.
    level: str | None  # The computer's, if it makes this seat's moves.
    side: Message | None  # The game's own name for the seat, such as a faction.
    is_computer: bool = False  # No person has ever had the seat.


def seat_players(standing: Standing, stored: StoredGame, here: Seat | None) -> tuple[Player, ...]:
    """`here` is the seat of the device that is asking, in a game between devices.

    Any other game is between friends on one device; or, with a level, it has one person, and the
    computer in every other seat.
    """
    sides = standing.names or [None] * len(standing.totals)
    return tuple(_player(stored, seat, side, here) for seat, side in enumerate(sides))


def _player(stored: StoredGame, seat: Seat, side: Message | None, here: Seat | None) -> Player:
    numbered = Message("Player {number}", number=seat + 1)
    if stored.remote is None:
        if stored.level is None:
            return Player(numbered, True, None, side)
        return _computer(stored.level, side) if seat else Player(Message("You"), True, None, side)
    sitter = stored.remote.sitters[seat]
    if seat == here:
        return Player(Message("You"), True, sitter.level, side)
    if sitter.level is not None and sitter.key is None:
        return _computer(sitter.level, side)
    if sitter.pupil is not None:
        return Player(Message("Your opponent"), False, sitter.level, side)
    name = Message("Your friend") if side or len(stored.remote.sitters) == 2 else numbered
    return Player(name, False, sitter.level, side)


def _computer(level: str, side: Message | None) -> Player:
    return Player(Message("Computer"), False, level, side, is_computer=True)
