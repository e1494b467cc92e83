"""The page model of a game in progress."""

from dataclasses import dataclass, field, replace
from typing import Any

from tutorial.core.game import Advice, Event, HalfMove, Refusal, Spot, View
from tutorial.core.message import Message
from tutorial.lessons.board import Board
from tutorial.lessons.judge import Verdict
from tutorial.play.history import History

EVENTS = 8  # The most that a page tells.


@dataclass(frozen=True, kw_only=True)
class GamePage(Board):
    view: View
    lights: dict[Spot, str] = field(default_factory=dict)
    presses: tuple[Spot, ...] = ()  # What the form around the board carries.
    advice: Advice | None = None
    doubted: Any | None = None  # A move that waits for "are you sure?".

    @property
    def events(self) -> tuple[Event, ...]:
        """From the viewer's own last move on, so that the reply to it can be followed."""
        log = self.view.log
        return log[max((i for i, event in enumerate(log) if event.mine), default=0) :][-EVENTS:]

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


def game_page(history: History, presses: tuple[Spot, ...], hint: bool) -> GamePage:
    game, state, view = history.game, history.states[-1], history.view()
    if history.is_paused:
        openings = game.press(state, ())
        return GamePage(
            view=view, presses=openings.onward[:1] if isinstance(openings, HalfMove) else ()
        )
    outcome = game.press(state, presses)
    if not isinstance(outcome, HalfMove | Refusal) and (advice := warning(history, outcome)):
        lights = dict.fromkeys(presses, "show")
        return GamePage(view=view, lights=lights, presses=presses, advice=advice, doubted=outcome)
    # A refused press leaves the piece in hand as it was.
    halves = (game.press(state, presses[:count]) for count in range(len(presses), -1, -1))
    half = next(half for half in halves if isinstance(half, HalfMove))
    page = GamePage(
        view=view, held=half.held, presses=half.held, legal=half.onward, buttons=view.controls
    )
    if isinstance(outcome, Refusal):
        page = replace(
            page, verdict=Verdict("illegal", Message("Against the rules."), (outcome.reason,))
        )
    if hint:
        advice = game.sparring.advise(view)
        page = replace(
            page, advice=advice, lights=dict.fromkeys(game.presses(advice.move), "press")
        )
    return page
