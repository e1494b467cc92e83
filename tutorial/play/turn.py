"""A turn as its player meets it: what their presses have come to, and what they are offered."""

from dataclasses import dataclass, replace

from tutorial.core.game import HalfMove, Refusal, Seat, Spot
from tutorial.core.message import Message
from tutorial.lessons.judge import Verdict
from tutorial.play import actions
from tutorial.play.board import GameBoard, Suggestion, board_at
from tutorial.play.history import History
from tutorial.play.news import News, news


@dataclass(frozen=True, kw_only=True)
class Turn:
    board: GameBoard
    presses: tuple[Spot, ...]  # Those that the next one is added to.
    news: News | None = None  # It gives way to a hint, a warning or a verdict.
    prompt: Message | None = None
    hint: Suggestion | None = None
    warning: Suggestion | None = None  # The presses make a blunder, which waits to be confirmed.
    shortcut: Message | None = None
    offers_hint: bool = False
    offers_take_back: bool = False


def turn_of(history: History, viewer: Seat, presses: tuple[Spot, ...], *, hint: bool) -> Turn:
    """The viewer has pressed these spots, and may have asked for a hint."""
    game, state, latest = history.game, history.states[-1], news(history, viewer)
    board = board_at(history, history.now, viewer, latest.events)
    if not actions.may_move(history):
        return _out_of_turn(board, latest, has_pressed=bool(presses))
    outcome = game.press(state, presses)
    if not isinstance(outcome, HalfMove | Refusal) and (found := actions.warning(history, outcome)):
        board = replace(board, lights=dict.fromkeys(presses, "show"))
        return Turn(board=board, presses=presses, warning=Suggestion.of(game, found))

    # A refused press leaves the piece in hand as it was.
    halves = (game.press(state, presses[:count]) for count in range(len(presses), -1, -1))
    half = next(half for half in halves if isinstance(half, HalfMove))
    has_hints = history.has_hints
    advice = Suggestion.of(game, game.sparring.advise(board.view)) if hint and has_hints else None
    board = replace(
        board,
        held=half.held,
        legal=half.onward,
        buttons=board.view.controls,
        verdict=_verdict(outcome.reason) if isinstance(outcome, Refusal) else None,
        lights=advice.lights if advice else {},
    )
    return Turn(
        board=board,
        presses=half.held,
        news=None if advice or board.verdict else latest,
        prompt=None if advice else game.sparring.prompt(board.view, half.held),
        hint=advice,
        shortcut=actions.shortcut(history),
        offers_hint=has_hints and not advice,
        offers_take_back=actions.taken_back(history, viewer) is not None,
    )


def _out_of_turn(board: GameBoard, latest: News, *, has_pressed: bool) -> Turn:
    """Nothing here may ask the game about presses, since it would answer for the mover."""
    verdict = _verdict(Message("You can move only on your own turn.")) if has_pressed else None
    board = replace(board, buttons=board.view.controls, verdict=verdict)
    return Turn(board=board, presses=(), news=None if verdict else latest)


def _verdict(reason: Message) -> Verdict:
    return Verdict("illegal", Message("Against the rules."), (reason,))
