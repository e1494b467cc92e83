"""The pages of a review: the round as a whole, and each of its moves on the table."""

from dataclasses import dataclass
from typing import NamedTuple

from tutorial import game_files
from tutorial.core.game import AnyGame, Event, View
from tutorial.play.board import GameBoard
from tutorial.play.costs import CostlyMove
from tutorial.play.players import Player
from tutorial.play.review import ReviewedTurn, RoundReview
from tutorial.web.common.board import draw_board
from tutorial.web.common.screen import Link, Screen
from tutorial.web.context import context
from tutorial.web.play.addresses import Addresses
from tutorial.web.play.chart import Chart, chart
from tutorial.web.play.table_screens import GameScreen


class Exhibit(NamedTuple):
    """One of the costliest turns."""

    turn: ReviewedTurn
    before: View
    url: str
    retry_url: str
    lesson: Link | None


class TurnLink(NamedTuple):
    turn: ReviewedTurn
    is_blunder: bool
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
    final_scores: tuple[int, int]  # The viewer's and the other's.
    chart: Chart
    costliest: list[Exhibit]
    turns: list[TurnLink]
    flawless: int  # How many of them lost nothing.
    has_estimates: bool
    way_back: Link
    first_move_url: str
    new_game_url: str | None
    record_url: str | None
    studio_url: str | None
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
    retry_url: str | None
    lesson: Link | None
    review_url: str
    back_url: str | None
    next_url: str | None


def review_screen(review: RoundReview) -> ReviewScreen:
    history, round, seat = review.history, review.round, review.seat
    game, addresses, turns = history.game, Addresses(history), review.turns()
    has_paper = game_files.has_template(game, "paper.html")
    rounds = range(1, len(history.review_ends) + 1)
    return ReviewScreen(
        game=game,
        paper_template=f"{game.id}/paper.html" if has_paper else None,
        round=round,
        own=history.players[seat],
        other=history.players[1 - seat],
        final=review.view(review.moves),
        final_scores=review.scores()[-1],
        chart=chart(review.scores()),
        costliest=[_exhibit(review, turn) for turn in review.costliest()],
        turns=[
            TurnLink(turn, turn.cost.loss >= review.reviewer.blunder, _moment_url(review, turn))
            for turn in turns
        ],
        flawless=sum(not turn.cost.loss for turn in turns),
        has_estimates=not all(turn.cost.is_exact for turn in turns),
        way_back=addresses.way_back(),
        first_move_url=addresses.review(round, seat, 0),
        new_game_url=addresses.new_game(),
        record_url=addresses.record(),
        studio_url=addresses.studio(round, seat),
        other_rounds={other: addresses.review(other, seat) for other in rounds if other != round},
        other_side_url=addresses.review(round, 1 - seat) if history.is_shared else None,
    )


def moment_screen(review: RoundReview, move: int) -> MomentScreen:
    """The table before that move; or, one past the last move, at the end."""
    history, round, seat = review.history, review.round, review.seat
    addresses, cost, is_end = Addresses(history), review.cost_of(move), move == review.moves
    turn = review.turn_of(move)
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
        retry_url=retry_url(review, turn) if turn and cost else None,
        lesson=lesson_link(history.game, cost),
        review_url=addresses.review(round, seat),
        back_url=addresses.review(round, seat, move - 1) if move else None,
        next_url=None if is_end else addresses.review(round, seat, move + 1),
    )


def retry_url(review: RoundReview, turn: ReviewedTurn, **query: int) -> str:
    move = turn.cost.span.start - review.span.start
    return Addresses(review.history).retry(review.round, review.seat, move, **query)


def lesson_link(game: AnyGame, move: CostlyMove | None) -> Link | None:
    """To the lesson on the idea that the move missed, if there is such a lesson."""
    here, id = context(), move.better.lesson if move else None
    lesson = here.lesson_index.lessons.get((game.id, id)) if id else None
    return Link(lesson.title, here.links.lesson(lesson)) if lesson else None


def _exhibit(review: RoundReview, turn: ReviewedTurn) -> Exhibit:
    return Exhibit(
        turn,
        review.history.view(review.seat, turn.cost.span.start),
        _moment_url(review, turn),
        retry_url(review, turn),
        lesson_link(review.history.game, turn.cost.worst),
    )


def _moment_url(review: RoundReview, turn: ReviewedTurn) -> str:
    """The table before the turn's first costly move, or else before the turn."""
    index = turn.cost.costly[0].state if turn.cost.costly else turn.cost.span.start
    return Addresses(review.history).review(review.round, review.seat, index - review.span.start)
