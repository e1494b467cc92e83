"""The editor's table: the game's own board, the modes above it, and what a press will do."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from markupsafe import Markup
from werkzeug.datastructures import MultiDict

from tutorial.core.game import HalfMove, Refusal, Spot, View
from tutorial.core.message import Message, Value
from tutorial.core.table import PRESS_LIMIT
from tutorial.lessons.board import Board
from tutorial.lessons.lesson import LEARNER, Step
from tutorial.web.common.board import draw_board
from tutorial.web.context import context
from tutorial.web.studio.lesson_editor.place import MOVING, Place, modes_at

_MODES = {
    "move": Message("Make moves"),
    "show": Message("Highlight"),
    "quote": Message("Quote a number"),
    "ask": Message("Ask a number"),
}
_ADVICE = {
    "move": Message("**Make the learner’s next move.** It becomes a new step."),
    "show": Message("This is the table as the learner meets it. **Select what to highlight.**"),
    "quote": Message("**Select a number** to put it in your text. It will always match the table."),
    "ask": Message("**Select a number.** It will be hidden, and the learner will work it out."),
    "right": Message("**Make another move that is right too.**"),
    "wrong": Message("**Make a tempting wrong move.** Then write your reply to it."),
    "again": Message("**Make this step’s move again.** Your texts stay as they are."),
}
_OTHERS_TURN = Message("**It is the opponent’s turn.** You now sit in their place: move for them.")
_OVER = Message("The game is over here. You can still add words or a question.")
_MADE_UP = Message("The game makes up these tasks anew each time. This is one of them.")


@dataclass(frozen=True, kw_only=True)
class EditedBoard(Board):
    view: View
    lights: Mapping[Spot, str]
    hidden: frozenset[Spot] = frozenset()
    events: tuple[()] = ()

    def lit(self) -> dict[Spot, str]:
        return dict(self.lights)

    def dims(self, spot: Spot) -> bool:
        return False  # The author may want any of them next.

    def hides(self, spot: Spot) -> bool:
        return spot in self.hidden


@dataclass(frozen=True, kw_only=True)
class IllustratedBoard(EditedBoard):
    step: Step  # A game's template looks here for the figure.


@dataclass(frozen=True)
class Mode:
    name: str
    label: Message
    url: str | None


@dataclass(frozen=True, kw_only=True)
class Stage:
    mode: str
    modes: list[Mode]
    advice: Message
    refusal: Message | None = None
    board: Markup
    held: tuple[Spot, ...] = ()
    pickable: list[Spot]  # A script makes these pressable, since buttons cannot be nested.
    facts: list[tuple[str, str, Value]]  # Each with its label and its value.
    is_turned: bool = False  # The author sits in another seat than the learner's.
    offers_computer: bool = False
    cancel_url: str | None


def stage_of(place: Place, presses: tuple[Spot, ...]) -> Stage:
    outline, mode, game = place.outline, place.mode, place.outline.game
    allowed, board = modes_at(outline, place.index), _board(place)
    stage = Stage(
        mode=mode,
        modes=[
            Mode(name, label, place.url(mode=name) if name in allowed else None)
            for name, label in _MODES.items()
        ],
        advice=_MADE_UP if outline.is_made_up(place.index) else _ADVICE[mode],
        board=Markup(),
        pickable=_pickable(mode, board.view),
        facts=_facts(place, board.view),
        cancel_url=None
        if mode in _MODES
        else place.url(mode="show" if mode == "again" else "move"),
    )
    if mode not in MOVING:
        return replace(stage, board=draw_board(game, board))
    if (seat := game.standing(place.state).to_move) is None:
        return replace(stage, board=draw_board(game, board), advice=_OVER)
    outcomes = [game.press(place.state, presses[:count]) for count in range(len(presses) + 1)]
    half = [outcome for outcome in outcomes if isinstance(outcome, HalfMove)][-1]
    board = replace(board, held=half.held, buttons=board.view.controls, legal=half.onward)
    advice = stage.advice if seat == LEARNER else _OTHERS_TURN
    return replace(
        stage,
        advice=game.sparring.prompt(board.view, half.held) if half.held else advice,
        refusal=outcomes[-1].reason if isinstance(outcomes[-1], Refusal) else None,
        board=draw_board(game, board),
        held=half.held,
        is_turned=seat != LEARNER,
        offers_computer=seat != LEARNER and bool(game.sparring.levels),
    )


def presses_in(fields: MultiDict[str, str], place: Place) -> tuple[Spot, ...]:
    if place.mode not in MOVING or "press" not in fields:
        return ()
    spots = _view(place).spots
    return tuple(spot for spot in fields.getlist("press")[:PRESS_LIMIT] if spot in spots)


def can_hide(place: Place, fact: str) -> bool:
    """A game's board need not be able to hide each of the numbers that it shows."""
    board = EditedBoard(view=_view(place), lights={})
    shown, hidden = (
        re.sub(r' data-value="[^"]*"', "", draw_board(place.outline.game, each))
        for each in (board, replace(board, hidden=frozenset([fact])))
    )
    return fact not in board.view.spots or shown != hidden


def _view(place: Place) -> View:
    game = place.outline.game
    seat = game.standing(place.state).to_move if place.mode in MOVING else None
    return game.view(place.state, seat or LEARNER)


def _board(place: Place) -> EditedBoard:
    step, view = place.played.outcome, _view(place)
    if place.mode not in ("show", "quote") or not isinstance(step, Step):
        return EditedBoard(view=view, lights={})
    lights = dict(step.lights)
    if step.move is not None and not place.outline.script.test:
        lights[place.outline.game.presses(step.move)[0]] = "press"
    hidden = step.question.hidden if step.question and place.mode == "show" else frozenset()
    return IllustratedBoard(view=view, lights=lights, hidden=hidden, step=step)


def _pickable(mode: str, view: View) -> list[Spot]:
    if mode in MOVING:
        return []
    return [spot for spot in view.spots if mode == "show" or spot in view.facts]


def _facts(place: Place, view: View) -> list[tuple[str, str, Value]]:
    """Those that no spot shows. A game explains them only in English, so others get none."""
    if place.mode not in ("quote", "ask") or context().links.locale.split("-")[0] != "en":
        return []
    meanings = place.outline.game.handbook.facts
    return [
        (name, meanings.get(name, name), value)
        for name, value in view.facts.items()
        if name not in view.spots and (place.mode == "quote" or isinstance(value, int))
    ]
