"""The pages of a review: the round as a whole, and each of its moves on the table."""

from dataclasses import dataclass
from typing import NamedTuple

from tutorial import game_files
from tutorial.core.game import AnyGame, Event, View
from tutorial.play.board import GameBoard
from tutorial.play.players import Player
from tutorial.play.review import CostlyMove, RoundReview
from tutorial.web.common.board import draw_board
from tutorial.web.common.screen import Link, Screen
from tutorial.web.play.addresses import Addresses
from tutorial.web.play.chart import Chart, chart
from tutorial.web.play.table_screens import GameScreen


class Exhibit(NamedTuple):
    move: CostlyMove
    before: View
    url: str


@dataclass(frozen=True, kw_only=True)
class ReviewScreen(Screen):
    template = "play/review.html"

    game: AnyGame
    paper_template: str | None  # The game's macros for a score sheet and a position.
    round: int
    own: Player
    other: Player
    final: View
    chart: Chart
    costliest: list[Exhibit]
    has_estimates: bool
    way_back: Link
    first_move_url: str
    new_game_url: str | None
    record_url: str
    other_rounds: dict[int, str]
    other_side_url: str | None  # Between friends.


@dataclass(frozen=True, kw_only=True)
class MomentScreen(GameScreen):
    template = "play/moment.html"

    move: int  # From 0.
    count: int
    friend: Player | None  # Whose side it shows, on a shared device.
    previous: Event | None
    coming: Event | None
    cost: CostlyMove | None
    review_url: str
    back_url: str | None
    next_url: str | None


def review_screen(review: RoundReview) -> ReviewScreen:
    history, round, seat = review.history, review.round, review.seat
    game, addresses, costliest = history.game, Addresses(history), review.costliest()
    has_paper = game_files.has_template(game, "paper.html")
    rounds = range(1, len(history.round_ends) + 1)
    return ReviewScreen(
        game=game,
        paper_template=f"{game.id}/paper.html" if has_paper else None,
        round=round,
        own=history.players[seat],
        other=history.players[1 - seat],
        final=review.view(review.moves),
        chart=chart(review.scores()),
        costliest=[
            Exhibit(each, review.view(each.number), addresses.review(round, seat, each.number))
            for each in costliest
        ],
        has_estimates=not all(each.better.exact for each in costliest),
        way_back=addresses.way_back(),
        first_move_url=addresses.review(round, seat, 0),
        new_game_url=addresses.new_game(),
        record_url=addresses.record(),
        other_rounds={other: addresses.review(other, seat) for other in rounds if other != round},
        other_side_url=addresses.review(round, 1 - seat) if history.is_shared else None,
    )


def moment_screen(review: RoundReview, move: int) -> MomentScreen:
    """The table before that move; or, one past the last move, at the end."""
    history, round, seat = review.history, review.round, review.seat
    addresses, cost, is_end = Addresses(history), review.cost_of(move), move == review.moves
    page = GameBoard(view=review.view(move), lights=cost.better.lights if cost else {})
    return MomentScreen(
        game=history.game,
        page=page,
        board=draw_board(history.game, page),
        rules_url=addresses.rules(),
        move=move,
        count=review.moves,
        friend=history.players[seat] if history.is_shared else None,
        previous=review.told(move - 1) if move else None,
        coming=None if is_end else review.told(move),
        cost=cost,
        review_url=addresses.review(round, seat),
        back_url=addresses.review(round, seat, move - 1) if move else None,
        next_url=None if is_end else addresses.review(round, seat, move + 1),
    )
