"""The games that a browser remembers, as they now stand."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from tutorial.core.game import AnyGame
from tutorial.core.message import Message
from tutorial.play.history import History, UnknownRules
from tutorial.play.replay_cache import replayed
from tutorial.play.scores import Total, outcome, scores
from tutorial.store import games
from tutorial.web.common.errors import Refused
from tutorial.web.context import context

LIMIT = 12  # As in `app.js`. Each has to be replayed.


@dataclass(frozen=True)
class SavedGame:
    id: str
    url: str
    touched: datetime
    outcome: Message | None = None  # None while it is unfinished.
    totals: Sequence[Total] = ()
    review_url: str | None = None


def saved_games(game: AnyGame, ids: Sequence[str]) -> list[SavedGame]:
    """Those that are still stored: the unfinished ones first, and the latest first among each.

    Raises `Refused` at too many ids.
    """
    if len(ids) > LIMIT:
        raise Refused(Message("A path lists at most {limit} games.", limit=LIMIT))
    possible = {id for id in ids if id.isascii() and id.isprintable()}
    found = (games.find_game(context().database, id) for id in possible)
    saved = [_saved(game, stored) for stored in found if stored and stored.game == game.id]
    return sorted(saved, key=lambda it: (it.outcome is None, it.touched), reverse=True)


def _saved(game: AnyGame, stored: games.StoredGame) -> SavedGame:
    url = context().links.page("play.table", game=game.id, id=stored.id)
    try:
        history = replayed(game, stored)
    except UnknownRules:  # Its own page says so.
        return SavedGame(stored.id, url, stored.touched)
    if not history.is_over:
        return SavedGame(stored.id, url, stored.touched)
    result = outcome(history, history.viewer), scores(history).totals
    return SavedGame(stored.id, url, stored.touched, *result, _review_url(history))


def _review_url(history: History) -> str | None:
    if history.game.sparring.reviewer is None:
        return None
    stored, round = history.stored, len(history.round_ends)
    return context().links.page("review.summary", game=stored.game, id=stored.id, round=round)
