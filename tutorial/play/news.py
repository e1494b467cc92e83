"""What has happened since a viewer last looked at the table."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from cachetools import LRUCache

from tutorial.core.game import Event, Seat
from tutorial.core.log import Log
from tutorial.core.message import Message
from tutorial.play.history import History

FOLLOWABLE = 8  # The most pieces that an eye can follow across the table at once.

# Each page of a turn tells of the same moves, and a log costs a whole view. An entry holds its game
# and its state, so that nothing else can come to have their ids.
_logs: LRUCache[tuple[int, int, Seat], tuple[Sequence[Event], Any, Any]] = LRUCache(4000)
_lock = threading.Lock()


class Report(NamedTuple):
    """One move, and all that came of it."""

    state: int  # The index of the state that it led to.
    events: tuple[Event, ...]
    mover: Message | None = None  # Their name, if the stories leave it out.


@dataclass(frozen=True)
class News:
    reports: tuple[Report, ...]  # The oldest first.

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for report in self.reports for event in report.events)

    @property
    def headlines(self) -> list[Event]:
        important = (event for event in self.events if event.importance)
        return sorted(important, key=lambda event: -event.importance)

    @property
    def can_be_followed(self) -> bool:
        return len(self.events) <= FOLLOWABLE


def news(history: History, viewer: Seat | None) -> News:
    """From the viewer's own last move on. With no viewer, all that any person has yet to see."""
    looks = map(history.last_look, history.people if viewer is None else [viewer])
    start = min(history.round_start if look is None else look for look in looks)
    logs = {i: _log(history, viewer, i) for i in range(start, history.now + 1)}
    moves = (Report(i + 1, _added(logs[i], logs[i + 1])) for i in range(start, history.now))
    told = (report for report in moves if report.events)
    return News(tuple(_as_told_to(history, viewer, report) for report in told))


def _log(history: History, viewer: Seat | None, index: int) -> Sequence[Event]:
    if viewer is None:
        return history.view(None, index).log
    game, state = history.game, history.states[index]
    key = id(game), id(state), viewer
    with _lock:
        kept = _logs.get(key)
    if kept is None:
        kept = history.view(viewer, index).log, game, state
        with _lock:
            _logs[key] = kept
    return kept[0]


def _added(before: Sequence[Event], after: Sequence[Event]) -> tuple[Event, ...]:
    if isinstance(after, Log):
        return after[len(before) :]
    # With plain tuples, a game may drop its oldest events as it adds new ones.
    kept = next(
        before[i:] for i in range(len(before) + 1) if before[i:] == after[: len(before) - i]
    )
    return tuple(after[len(kept) :])


def _as_told_to(history: History, viewer: Seat | None, report: Report) -> Report:
    """Nobody is "you" to a bystander; nor is the computer, when it moves for the viewer."""
    seat = history.movers[report.state - 1] or 0
    if viewer is None:
        return _neutral(report, history.players[seat].name)
    if seat == viewer and history.stored.remote and report.state - 1 in history.remote.stood_in:
        return _neutral(report, Message("Computer"))
    return report


def _neutral(report: Report, mover: Message) -> Report:
    events = tuple(replace(event, story=event.neutral or event.story) for event in report.events)
    return Report(report.state, events, mover if events[0].neutral else None)
