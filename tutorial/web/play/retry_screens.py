"""The pages of a turn that is tried again: while it is being made, and once it is judged."""

from dataclasses import dataclass, replace
from typing import Any

from tutorial.core.game import Event, Spot
from tutorial.core.message import Message
from tutorial.play.board import GameBoard, board_at
from tutorial.play.news import news
from tutorial.play.players import Player
from tutorial.play.retry import Retry, lost_in_the_game
from tutorial.play.turn import Turn, turn_of
from tutorial.web.common.board import draw_board
from tutorial.web.common.screen import Link
from tutorial.web.play.addresses import Addresses
from tutorial.web.play.review_screens import lesson_link, retry_url
from tutorial.web.play.table_screens import GameScreen


@dataclass(frozen=True, kw_only=True)
class RetryScreen(GameScreen):
    """For a template that extends `play/retry_frame.html`."""

    number: int  # Of the turn.
    moves: int  # Made so far.
    friend: Player | None  # Whose turn it was, on a shared device.
    presses: tuple[Spot, ...]  # What a form sends before the spot that is pressed.
    seat: int
    form_url: str
    show_url: str | None
    review_url: str


@dataclass(frozen=True, kw_only=True)
class TryingScreen(RetryScreen):
    template = "play/retry.html"

    turn: Turn
    mistakes: list[Event]  # The costly moves that were made in the game.
    lost: Message | None


@dataclass(frozen=True, kw_only=True)
class TriedScreen(RetryScreen):
    template = "play/retried.html"

    loss: int
    reason: Message | None
    lesson: Link | None
    again_url: str
    next_url: str | None  # The next costly turn.
    can_play_on: bool


def retry_screen(retry: Retry, *, hint: bool) -> RetryScreen:
    return _tried(retry) if retry.is_over else _trying(retry, hint)


def _trying(retry: Retry, hint: bool) -> TryingScreen:
    turn = turn_of(retry.history, retry.review.seat, retry.pending, hint=hint)
    before = retry.original.cost
    page = turn.board if retry.span else replace(turn.board, events=())
    return TryingScreen(
        **_common(retry, page, turn.presses, offers_answer=turn.offers_hint),
        turn=turn,
        mistakes=[move.made for move in before.costly if move.made],
        lost=lost_in_the_game(before) if before.loss else None,
    )


def _tried(retry: Retry) -> TriedScreen:
    review, history, cost = retry.review, retry.history, retry.cost
    page = board_at(history, history.now, review.seat, news(history, review.seat).events)
    following = review.costly_after(retry.original)
    offers_answer = bool(cost.loss and history.game.sparring.levels)
    return TriedScreen(
        **_common(retry, replace(page, verdict=retry.verdict()), (), offers_answer=offers_answer),
        loss=cost.loss,
        reason=retry.reason(),
        lesson=lesson_link(history.game, cost.worst),
        again_url=retry_url(review, retry.original),
        next_url=retry_url(review, following) if following else None,
        can_play_on=retry.played_on() is not None,
    )


def _common(
    retry: Retry, page: GameBoard, held: tuple[Spot, ...], *, offers_answer: bool
) -> dict[str, Any]:
    review, original = retry.review, retry.original
    history, addresses = review.history, Addresses(review.history)
    return {
        "game": history.game,
        "page": page,
        "board": draw_board(history.game, page),
        "rules_url": None,  # Its way back leads to the game, and would lose the retry.
        "number": original.number,
        "moves": len(retry.span),
        "friend": history.players[review.seat] if history.is_shared else None,
        "presses": retry.settled + held,
        "seat": review.seat,
        "form_url": retry_url(review, original).partition("?")[0],
        "show_url": retry_url(review, original, hint=1) if offers_answer else None,
        "review_url": addresses.review(review.round, review.seat),
    }
