"""The scores of a game's finished rounds, and who has won."""

from dataclasses import dataclass
from typing import NamedTuple

from tutorial.core.game import Seat
from tutorial.core.message import Message
from tutorial.play.history import History
from tutorial.play.players import Player


class Total(NamedTuple):
    player: Player
    points: int
    is_winner: bool
    is_out: bool
    has_resigned: bool


@dataclass(frozen=True)
class Scores:
    name: Message  # What they count.
    rounds: tuple[tuple[int, ...], ...]  # Each by seat.
    totals: tuple[Total, ...]
    are_final: bool
    is_cut_short: bool  # By a resignation or a teacher.


def scores(history: History) -> Scores:
    """Of a game that was cut short in its first round, they are those on the table."""
    standing = history.standing
    rounds = tuple(history.standings[end].scores for end in history.round_ends)
    points = standing.totals if rounds else standing.scores
    out, left = standing.out, history.contenders
    totals = tuple(
        Total(player, points[seat], seat == history.winner, seat in out, seat not in (*out, *left))
        for seat, player in enumerate(history.players)
    )
    is_cut_short = history.is_cut_short and standing.to_move is not None
    name = history.game.sparring.score_name
    return Scores(name, rounds, totals, history.is_over, is_cut_short)


def earlier_totals(history: History, viewer: Seat) -> tuple[int, int] | None:
    """The viewer's and the other's, in a game of two that is past its first round."""
    totals = history.standing.totals
    return (totals[viewer], totals[1 - viewer]) if history.round_ends and len(totals) == 2 else None


def outcome(history: History, viewer: Seat | None) -> Message:
    """The heading of a round's end."""
    winner = history.winner
    if not history.is_over:
        return Message("The round is over")
    if history.is_unplayed:
        return Message("This game does not count")
    if winner is None:
        is_undecided = history.is_cut_short and not history.is_stopped
        return Message("The game is over") if is_undecided else Message("It is a tie")
    if viewer is None:
        return Message("Player {number} wins", number=winner + 1)
    if winner == viewer:
        return Message("You win!")
    player = history.players[winner]
    if history.is_in_class and not player.is_computer:
        return Message("Your opponent wins")
    if len(history.players) == 2:
        return Message("The computer wins") if player.is_computer else Message("Your friend wins")
    return Message("The winner: {name}", name=player.side or player.name)
