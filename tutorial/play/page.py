"""The page model of a game in progress."""

from dataclasses import dataclass, field, replace
from typing import Any

from tutorial.core.game import Advice, Event, HalfMove, Refusal, Seat, Spot, View
from tutorial.core.message import Message
from tutorial.lessons.board import Board
from tutorial.lessons.judge import Verdict
from tutorial.play.history import History
from tutorial.play.news import Report, news


@dataclass(frozen=True, kw_only=True)
class GamePage(Board):
    view: View
    names: tuple[Message, ...] = ()  # By seat, when nobody is viewing. The view is then seat 0's.
    news: tuple[Report, ...] = ()
    lights: dict[Spot, str] = field(default_factory=dict)
    presses: tuple[Spot, ...] = ()  # What the form around the board carries.
    advice: Advice | None = None
    doubted: Any | None = None  # A move that waits for "are you sure?".

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for report in self.news for event in report.events)

    @property
    def headlines(self) -> list[Event]:
        important = (event for event in self.events if event.importance)
        return sorted(important, key=lambda event: -event.importance)

    def lit(self) -> dict[Spot, str]:
        return self.lights


def warning(history: History, move: Any) -> Advice | None:
    """At the easiest level, a blunder is queried before it is made."""
    sparring = history.game.sparring
    reviewer, is_easiest = sparring.reviewer, history.stored.level == next(iter(sparring.levels))
    if history.is_paused or not (reviewer and is_easiest):
        return None
    found = reviewer.assess(history.view(), move)
    return found if found.loss >= reviewer.blunder else None


def game_page(
    history: History, presses: tuple[Spot, ...], hint: bool, *, viewer: Seat | None
) -> GamePage:
    """The table as it is now. Unless the game is paused, the viewer is the one to move."""
    game, state = history.game, history.states[-1]
    page = _table(history, viewer, history.now, news(history, viewer))
    if history.is_paused:
        openings = game.press(state, ())
        return replace(page, presses=openings.onward[:1] if isinstance(openings, HalfMove) else ())
    outcome = game.press(state, presses)
    if not isinstance(outcome, HalfMove | Refusal) and (advice := warning(history, outcome)):
        lights = dict.fromkeys(presses, "show")
        return replace(page, lights=lights, presses=presses, advice=advice, doubted=outcome)
    # A refused press leaves the piece in hand as it was.
    halves = (game.press(state, presses[:count]) for count in range(len(presses), -1, -1))
    half = next(half for half in halves if isinstance(half, HalfMove))
    page = replace(
        page, held=half.held, presses=half.held, legal=half.onward, buttons=page.view.controls
    )
    if isinstance(outcome, Refusal):
        page = replace(
            page, verdict=Verdict("illegal", Message("Against the rules."), (outcome.reason,))
        )
    if hint:
        advice = game.sparring.advise(page.view)
        page = replace(
            page, advice=advice, lights=dict.fromkeys(game.presses(advice.move), "press")
        )
    return page


def replay_page(history: History, report: Report, *, viewer: Seat | None) -> GamePage:
    """The table just after one move of the news."""
    return _table(history, viewer, report.state, (report,))


def _table(
    history: History, viewer: Seat | None, state: int, reports: tuple[Report, ...]
) -> GamePage:
    names = tuple(player.name for player in history.players) if viewer is None else ()
    return GamePage(view=history.view(viewer, state), names=names, news=reports)
