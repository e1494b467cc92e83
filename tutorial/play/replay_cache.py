"""The games that this process has replayed lately, so that a request replays only the new moves.

The database stays the truth. What is kept is used only as far as its moves are the stored ones, so
a take-back, or a move that another process saved, needs no notice.
"""

import threading
from dataclasses import replace

from cachetools import LRUCache

from tutorial.core.game import AnyGame, Seat
from tutorial.play.history import History
from tutorial.store.games import StoredGame

KEPT_STATES = 40_000  # In all games together, at 1 to 1.5 kB each.
_OVERHEAD = 10  # What a game's setup takes, in states.

_histories: LRUCache[str, History] = LRUCache(KEPT_STATES, lambda kept: kept.now + _OVERHEAD)
_lock = threading.Lock()


def replayed(game: AnyGame, stored: StoredGame, here: Seat | None = None) -> History:
    """The same as `History.of`, for the device that has that seat. Raises `UnknownRules`."""
    with _lock:
        known = _histories.get(stored.id)
    history = History.of(game, stored, known)
    keep(history)
    return replace(history, here=here)


def keep(history: History) -> None:
    """Only its states are kept, with nothing that was worked out for one seat."""
    bare = History(history.game, history.stored, history.states, history.standings)
    with _lock:
        _histories[history.stored.id] = bare
