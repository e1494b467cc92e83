"""What is said to a player when a game is over."""

from dataclasses import dataclass

from tutorial.core.game import Seat
from tutorial.core.message import Message, Plural
from tutorial.play.history import History


@dataclass(frozen=True)
class Ending:
    is_won: bool  # By the viewer, or by one of the friends who share the screen.
    words: tuple[Message, ...]


def ending(history: History, viewer: Seat | None) -> Ending | None:
    """None until the last round is over."""
    if not history.is_over:
        return None
    winner = history.winner
    if history.is_cut_short:
        return Ending(winner == viewer, ())
    if winner is None:
        return Ending(False, (Message("You were evenly matched."),))
    lead = _lead(history, winner)
    if viewer in (winner, None):
        margin = Plural("A win by {n} point.", "A win by {n} points.", n=lead)
        return Ending(True, (*([margin] if lead else []), Message("Well played!")))
    margin = Plural("You were {n} point behind.", "You were {n} points behind.", n=lead)
    return Ending(False, (*([margin] if lead else []), Message("Every game teaches something.")))


def _lead(history: History, winner: Seat) -> int:
    """In points, or 0 if they did not decide it. Only a reviewed game is known to count them."""
    if history.game.sparring.reviewer is None:
        return 0
    totals = history.standing.totals
    return max(totals[winner] - totals[1 - winner], 0)
