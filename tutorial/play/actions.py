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
from tutorial.store.games import MOVE_LIMIT


def pressable(history: History, spots: Sequence[str]) -> tuple[Spot, ...]:
    """Those of the spots that the viewer has in front of them."""
    controls = history.view(history.here).controls if spots else ()
    return tuple(spot for spot in spots[:PRESS_LIMIT] if spot in controls)


def may_move(history: History) -> bool:
    """Whether the move is for a person at this device to make."""
    if history.stored.remote is None:
        return True
    is_under_way = history.has_begun and not history.is_paused
    return is_under_way and history.standing.to_move == history.here


def with_presses(history: History, presses: Sequence[Spot], *, sure: bool) -> History | None:
    """None at half a move, a refused one, or a blunder of which the mover is not yet sure.

    Raises `Problem` once the game has reached `MOVE_LIMIT`.
    """
    if not may_move(history):
        return None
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


def with_next_round(history: History) -> History:
    return history.after(history.game.press(history.states[-1], next_round(history)))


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
    seats = range(len(history.players))
    hurried = [seat for seat in seats if history.shortcut_from(seat, history.now) is not None]
    while not history.is_paused and (seat := history.standing.to_move) is not None:
        player = history.players[seat]
        if player.level is not None:
            move = sparring.choose(history.view(seat), player.level)
            history = history if player.is_computer else _standing_in(history)
        elif seat in hurried:
            move = sparring.advise(history.view(seat)).move
        else:
            break
        history = history.after(move)
        hurried = [seat for seat in hurried if sparring.shortcut(history.view(seat))]
    return history


def _standing_in(history: History) -> History:
    """Notes that the next move is the computer's, though the seat is a person's."""
    stood_in = (*history.remote.stood_in, history.now)
    return history.with_remote(replace(history.remote, stood_in=stood_in))


def shortcut(history: History) -> Message | None:
    """The label of the shortcut, if the mover is offered one. It follows the computer's advice."""
    is_offered = history.has_hints and may_move(history) and not history.is_paused
    return history.game.sparring.shortcut(history.view()) if is_offered else None


def with_shortcut(history: History) -> History | None:
    """The mover, and nobody else, follows the advice for as long as the shortcut is offered."""
    if not shortcut(history):
        return None
    stored = replace(history.stored, shortcuts=(*history.stored.shortcuts, history.now))
    return with_reply(replace(history, stored=stored))


def taken_back(history: History, seat: Seat | None) -> History | None:
    """Only against the computer: between devices it needs consent (`remote/consent.py`)."""
    if seat is None or history.stored.level is None:
        return None
    point = take_back_point(history, seat)
    return None if point is None else history.until(point)


def take_back_point(history: History, seat: Seat) -> int | None:
    """The state before the seat's latest turn, if that was made in this round."""
    index = None if history.is_paused else history.last_look(seat)
    if index is None or index < history.stored.given:
        return None
    if history.game.sparring.takes_back_one_move:
        return index
    return max(history.stored.given, history.turn_start(index))
