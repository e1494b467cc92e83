"""The pages of a game in progress: a turn, a hand-over, a move shown again and a round's end."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from tutorial.core.game import Seat, Spot
from tutorial.core.message import Message
from tutorial.lessons.board import Board
from tutorial.lessons.path import path_of
from tutorial.play import actions
from tutorial.play.board import board_at
from tutorial.play.ending import Ending, ending
from tutorial.play.history import History
from tutorial.play.news import News, Report, news
from tutorial.play.players import Player
from tutorial.play.remote.status import is_watching
from tutorial.play.scores import Scores, earlier_totals, outcome, scores
from tutorial.play.turn import Turn
from tutorial.web.common.board import draw_board
from tutorial.web.common.screen import Link
from tutorial.web.common.table import TableScreen
from tutorial.web.context import context
from tutorial.web.play.addresses import Addresses
from tutorial.web.play.hand_over import Ready, ready_for
from tutorial.web.play.remote.live import Live, live

SHORT_NEWS = 3  # In moves. Longer news can be stepped through.


@dataclass(frozen=True, kw_only=True)
class GameScreen(TableScreen):
    """For a template that extends `play/frame.html`."""

    rules_url: str | None
    forget_url: str | None = None  # If it shows a friend's hand, which the browser must not keep.
    live: Live | None = None  # In a game between devices.


@dataclass(frozen=True)
class Saved:
    """What scripts need, to resume the game and to tell a move from a take-back."""

    id: str
    version: int
    turn: int
    moves: int  # Against the computer, only the person's count.
    now: int  # Everybody's.
    is_over: bool


@dataclass(frozen=True)
class Lately:
    news: News
    from_the_top: bool  # Otherwise a long list opens at its end.
    replay_url: str | None


@dataclass(frozen=True, kw_only=True)
class CurrentScreen(GameScreen):
    """The game as it now stands, for a template that extends `play/current.html`."""

    saved: Saved
    move_url: str
    presses: tuple[Spot, ...]  # What a form sends before the spot that is pressed.
    lately: Lately | None


@dataclass(frozen=True, kw_only=True)
class TurnScreen(CurrentScreen):
    template = "play/turn.html"

    turn: Turn
    friend: Player | None  # Whose turn it is, on a shared device.
    earlier_totals: tuple[int, int] | None
    hint_url: str | None
    table_url: str


@dataclass(frozen=True, kw_only=True)
class RoundOverScreen(CurrentScreen):
    template = "play/round_over.html"

    outcome: Message
    ending: Ending | None
    leads_to_review: bool  # After a game that was not won, that is the next thing to do.
    scores: Scores
    panorama: str | None  # That of the real game on the path. A win completes it.
    path_url: str | None  # Friends who share a device have no one path.
    review_url: str | None
    record_url: str | None
    studio_url: str | None  # Where there is a review, that page has this link.
    new_game_url: str | None


@dataclass(frozen=True, kw_only=True)
class ReplayScreen(GameScreen):
    template = "play/replay.html"

    news: News
    number: int
    count: int
    back_url: str | None
    next_url: str | None
    way_back: Link


@dataclass(frozen=True, kw_only=True)
class HandOverScreen(GameScreen):
    template = "play/hand_over.html"

    friend: Player
    turn: int
    show_url: str


def turn_screen(history: History, viewer: Seat, ready: Ready, turn: Turn) -> TurnScreen:
    addresses = Addresses(history)
    return TurnScreen(
        game=history.game,
        page=turn.board,
        board=draw_board(history.game, turn.board),
        rules_url=addresses.rules(),
        forget_url=_forget_url(history, ready),
        live=live(history),
        saved=_saved(history, viewer),
        move_url=addresses.table(ready=ready.get("ready")),
        presses=turn.presses,
        lately=_lately(addresses, ready, turn.news) if turn.news else None,
        turn=turn,
        friend=history.players[viewer] if history.is_shared else None,
        earlier_totals=earlier_totals(history, viewer),
        hint_url=addresses.table_as_seen(hint=1, **ready) if turn.offers_hint else None,
        table_url=addresses.table(),
    )


def round_over_screen(history: History, viewer: Seat | None) -> RoundOverScreen:
    addresses, latest = Addresses(history), news(history, viewer)
    page = board_at(history, history.now, viewer, latest.events)
    has_review = history.game.sparring.reviewer is not None and bool(history.review_ends)
    end = ending(history, viewer)
    return RoundOverScreen(
        game=history.game,
        page=page,
        board=draw_board(history.game, page),
        rules_url=addresses.rules(),
        live=live(history),
        saved=_saved(history, viewer),
        move_url=addresses.table(),
        presses=actions.next_round(history),
        lately=_lately(addresses, {}, latest),
        outcome=outcome(history, viewer),
        ending=end,
        leads_to_review=has_review and end is not None and not (end.is_won or history.is_in_class),
        scores=scores(history),
        panorama=path_of(context().lesson_index, history.game)[-1].panorama,
        path_url=None if viewer is None else addresses.path(),
        review_url=addresses.review(len(history.review_ends)) if has_review else None,
        record_url=addresses.record(),
        studio_url=None if has_review else addresses.studio(),
        new_game_url=addresses.new_game(),
    )


def replay_screen(
    history: History, viewer: Seat | None, ready: Ready, reports: Sequence[Report], number: int
) -> ReplayScreen:
    """The table just after one move of the news, counted from 1."""
    addresses, report = Addresses(history), reports[number - 1]
    page = board_at(history, report.state, viewer, report.events)

    def url_of(other: int) -> str | None:
        return addresses.table_as_seen(replay=other, **ready) if 0 < other <= len(reports) else None

    return ReplayScreen(
        game=history.game,
        page=page,
        board=draw_board(history.game, page),
        rules_url=addresses.rules(),
        forget_url=_forget_url(history, ready),
        live=live(history, replay=number),
        news=News((report,)),
        number=number,
        count=len(reports),
        back_url=url_of(number - 1),
        next_url=url_of(number + 1),
        way_back=addresses.way_back(**ready),
    )


def hand_over_screen(history: History, viewer: Seat) -> HandOverScreen:
    addresses = Addresses(history)
    return HandOverScreen(
        game=history.game,
        page=Board(),  # It has no view, so no hand can be in the page.
        board=Markup(),
        rules_url=addresses.rules(),
        friend=history.players[viewer],
        turn=history.turn,
        show_url=addresses.table(**ready_for(history.turn)),
    )


def _forget_url(history: History, ready: Ready) -> str | None:
    return context().links.page("play.forget", game=history.game.id) if ready else None


def _saved(history: History, viewer: Seat | None) -> Saved:
    moves = history.now if history.is_shared else history.movers[:-1].count(viewer)
    stored = history.stored
    is_over = history.is_over or (stored.remote is not None and is_watching(history))
    return Saved(stored.id, stored.version, history.turn, moves, history.now, is_over)


def _lately(addresses: Addresses, ready: Ready, news: News) -> Lately | None:
    if not news.reports:
        return None
    is_short = len(news.reports) <= SHORT_NEWS
    # A friend's short news begins with their own last move, whose outcome the hand-over has hidden.
    from_the_top = bool(news.headlines or (ready and is_short))
    replay_url = None if is_short else addresses.table_as_seen(replay=1, **ready)
    return Lately(news, from_the_top, replay_url)
