"""A browser's games, as they now stand: those that it remembers, and those where it has a seat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from tutorial.core.game import AnyGame
from tutorial.core.message import Message
from tutorial.play.history import History, UnknownRules
from tutorial.play.remote import rematches, status
from tutorial.play.replay_cache import replayed
from tutorial.play.scores import Total, outcome, scores
from tutorial.store import games
from tutorial.store.database import DatabaseDown
from tutorial.store.games import Found
from tutorial.web.common.errors import Refused
from tutorial.web.common.player_key import player_key
from tutorial.web.context import context

LIMIT = 12  # As in `app.js`. Each has to be replayed.
REMOTE_LIMIT = 30


@dataclass(frozen=True)
class SavedGame:
    id: str
    url: str
    touched: datetime
    is_remote: bool
    news: Message | None = None  # In a game between devices.
    needs_you: bool = False
    is_watching: bool = False
    outcome: Message | None = None  # None while it is unfinished.
    totals: Sequence[Total] = ()
    review_url: str | None = None


def saved_games(game: AnyGame, ids: Sequence[str]) -> list[SavedGame] | None:
    """Those that wait for the reader, the other unfinished ones, and the rest: the latest first.

    None while the database is down. Raises `Refused` at too many ids.
    """
    if len(ids) > LIMIT:
        raise Refused(Message("A path lists at most {limit} games.", limit=LIMIT))
    database, key = context().database, player_key()
    try:
        seated = games.games_of(database, key, game.id, REMOTE_LIMIT) if key else []
        possible = {id for id in ids if id.isascii() and id.isprintable()}
        others = possible - {found.stored.id for found in seated}
        asked = [games.find_game_for(database, id, key) for id in others]
    except DatabaseDown:
        if ids:  # Or the script would forget them.
            raise
        return None
    saved = [_saved(game, found) for found in (*seated, *asked) if found and _is_own(game, found)]
    return sorted(saved, key=lambda it: (it.needs_you, not it.outcome, it.touched), reverse=True)


def _is_own(game: AnyGame, found: Found) -> bool:
    return found.stored.game == game.id and (found.stored.remote is None or found.seat is not None)


def _saved(game: AnyGame, found: Found) -> SavedGame:
    stored = found.stored
    url = context().links.page("play.table", game=game.id, id=stored.id)
    saved = SavedGame(stored.id, url, stored.touched, is_remote=stored.remote is not None)
    try:
        history = replayed(game, stored, found.seat)
    except UnknownRules:  # Its own page says so.
        return saved
    if history.is_over:
        result, totals = outcome(history, history.viewer), scores(history).totals
        shown = () if history.is_cut_short else totals
        saved = replace(saved, outcome=result, totals=shown, review_url=_review_url(history))
    return _with_news(saved, history) if stored.remote else saved


def _with_news(saved: SavedGame, history: History) -> SavedGame:
    if not history.is_over:
        needs_you, is_watching = status.needs_you(history), status.is_watching(history)
        news = status.headline(history)
        return replace(saved, news=news, needs_you=needs_you, is_watching=is_watching)
    rematch = rematches.find(context().database, history, player_key())
    if rematch and not rematch.is_joined:
        return replace(saved, news=Message("Your friend would like a rematch."), needs_you=True)
    return replace(saved, news=next(iter(status.notes(history)), None))


def _review_url(history: History) -> str | None:
    if history.game.sparring.reviewer is None or not history.review_ends:
        return None
    stored, round = history.stored, len(history.review_ends)
    return context().links.page("review.summary", game=stored.game, id=stored.id, round=round)
