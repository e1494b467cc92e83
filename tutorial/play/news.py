"""What has happened since a viewer last looked at the table."""

from typing import NamedTuple

from tutorial.core.game import Event, Seat
from tutorial.play.history import History


class Report(NamedTuple):
    """One move, and all that came of it."""

    state: int  # The index of the state that it led to.
    mover: Seat | None
    events: tuple[Event, ...]


def news(history: History, viewer: Seat | None) -> tuple[Report, ...]:
    """From the viewer's own last move on. With no viewer, all that any person has yet to see."""
    looks = map(history.last_look, history.people if viewer is None else [viewer])
    start = min(history.round_start if look is None else look for look in looks)
    logs = {i: history.view(viewer, i).log for i in range(start, history.now + 1)}
    reports = (
        Report(i + 1, history.movers[i], _added(logs[i], logs[i + 1]))
        for i in range(start, history.now)
    )
    return tuple(report for report in reports if report.events)


def _added(before: tuple[Event, ...], after: tuple[Event, ...]) -> tuple[Event, ...]:
    """A game may drop its oldest events as it adds new ones."""
    kept = next(
        before[i:] for i in range(len(before) + 1) if before[i:] == after[: len(before) - i]
    )
    return after[len(kept) :]
