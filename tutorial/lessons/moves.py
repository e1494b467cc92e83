"""Makes a script's moves, and finds what they added to the log."""

import re
from typing import Any

from tutorial.core.game import AnyGame, Event, Refusal, View
from tutorial.core.message import Problem
from tutorial.lessons.lesson import LEARNER


def after_move(game: AnyGame, state: Any, move: str) -> Any:
    """Raises `Problem` if the text is no move, or an illegal one."""
    outcome = game.apply(state, game.read_move(move))
    if not isinstance(outcome, Refusal):
        return outcome
    if game.standing(state).to_move not in (LEARNER, None):
        raise Problem(
            "It is the opponent’s turn, and “{move}” is illegal for them. The rules tell the"
            " opponent: “{cause}”",
            move=move,
            cause=outcome.reason,
        )
    raise Problem("The move “{move}” is illegal. {cause}", move=move, cause=outcome.reason)


def moves_in(line: str) -> list[str]:
    """All those of a decision's line, in brackets or not."""
    return [move for part in re.split(r"[,()]", line) if (move := part.strip())]


def pressed_in(line: str) -> list[str]:
    """Those that the learner makes."""
    return moves_in(re.sub(r"\([^()]*\)", "", line))


def news(view: View, earlier: View, is_new_setup: bool = False) -> tuple[Event, ...]:
    """What the log has gained; or all of it, if a new round or setup has begun another.

    Events are made as they are read, so within one game only the last that was seen is compared.
    """
    if view is earlier:
        return ()
    seen = len(earlier.log)
    compared = slice(0 if is_new_setup else max(seen - 1, 0), seen)
    return tuple(view.log[seen:] if view.log[compared] == earlier.log[compared] else view.log)
