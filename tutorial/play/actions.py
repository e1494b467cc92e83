"""What a person can do to a game, and what the computer does in reply.

Each action gives the game as it then is, to be saved; or None if there is nothing to save.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tutorial.core.game import Advice, AnyGame, HalfMove, Refusal, Seat, Spot
from tutorial.core.message import Message, Problem
from tutorial.core.table import PRESS_LIMIT
from tutorial.play.history import History
from tutorial.play.players import Kind
from tutorial.store.games import MOVE_LIMIT


def pressable(history: History, spots: Sequence[str]) -> tuple[Spot, ...]:
    """Those of the spots that the mover has in front of them."""
    controls = history.view().controls if spots else ()
    return tuple(spot for spot in spots[:PRESS_LIMIT] if spot in controls)


def with_presses(history: History, presses: Sequence[Spot], *, sure: bool) -> History | None:
    """None at half a move, a refused one, or a blunder of which the mover is not yet sure.

    Raises `Problem` once the game has reached `MOVE_LIMIT`.
    """
    move = history.game.press(history.states[-1], presses)
    if isinstance(move, HalfMove | Refusal) or (not sure and warning(history, move)):
        return None
    if history.now >= MOVE_LIMIT:
        raise Problem("This game has reached the limit of {limit} moves.", limit=MOVE_LIMIT)
    return with_reply(history.after(move))


def next_round(history: History) -> tuple[Spot, ...]:
    """The press that takes a paused game on."""
    openings = history.game.press(history.states[-1], ())
    return openings.onward[:1] if isinstance(openings, HalfMove) else ()


def warning_level(game: AnyGame) -> str | None:
    """Blunders are queried at the easiest level, in a game that can price a move."""
    return next(iter(game.sparring.levels), None) if game.sparring.reviewer else None


def warning(history: History, move: Any) -> Advice | None:
    """What to say before the move is made, if it is a blunder and this game queries those."""
    reviewer, level = history.game.sparring.reviewer, history.stored.level
    if history.is_paused or not reviewer or level is None or level != warning_level(history.game):
        return None
    found = reviewer.assess(history.view(), move)
    return found if found.loss >= reviewer.blunder else None


def with_reply(history: History) -> History:
    """Makes the computer's moves and those of a shortcut, until a person has to decide.

    It never starts a round unasked.
    """
    sparring = history.game.sparring
    hurried = [s for s in history.people if history.shortcut_from(s, history.now) is not None]
    while not history.is_paused and (seat := history.standing.to_move) is not None:
        if history.players[seat].kind is Kind.COMPUTER:
            move = sparring.choose(history.view(seat), history.stored.level or "")
        elif seat in hurried:
            move = sparring.advise(history.view(seat)).move
        else:
            break
        history = history.after(move)
        hurried = [seat for seat in hurried if sparring.shortcut(history.view(seat))]
    return history


def shortcut(history: History) -> Message | None:
    """The label of the shortcut, if the mover is offered one. It follows the computer's advice."""
    sparring = history.game.sparring
    return sparring.shortcut(history.view()) if sparring.levels and not history.is_paused else None


def with_shortcut(history: History) -> History | None:
    """The mover, and nobody else, follows the advice for as long as the shortcut is offered."""
    if not shortcut(history):
        return None
    stored = replace(history.stored, shortcuts=(*history.stored.shortcuts, history.now))
    return with_reply(replace(history, stored=stored))


def taken_back(history: History, seat: Seat | None) -> History | None:
    """Before the seat's latest turn, if it was made in this round, against the computer."""
    if seat is None or history.is_shared or history.is_paused:
        return None
    index = history.last_look(seat)
    if index is None or index < history.stored.given:
        return None
    if not history.game.sparring.takes_back_one_move:
        index = max(history.stored.given, history.turn_start(index))
    return history.until(index)
