"""A decision's line, as a pupil makes it for a vote.

A lone learner is stopped at a wrong move, which would tell a voter too much. So every line goes on
for as many moves as the longest right one, and gets that one's replies.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from typing import Any

from tutorial.core.game import HalfMove, Refusal, Spot
from tutorial.core.message import Message
from tutorial.core.table import PRESS_LIMIT
from tutorial.lessons.attempt import RIGHT, Attempt, attempt
from tutorial.lessons.decision import Decision, Position, legal_moves
from tutorial.lessons.lesson import LEARNER, Lesson, Step


def of_several_moves(step: Step) -> Decision | None:
    """The step's decision, unless one move answers it."""
    return step.decision if step.decision and length(step.decision) > 1 else None


def length(decision: Decision) -> int:
    """How many moves a vote has, unless the round ends sooner."""
    return max(len(end.line) for end in decision.solutions)


def is_complete(decision: Decision, position: Position) -> bool:
    is_over = decision.game.standing(position.state).round_over
    return len(position.line) == length(decision) or (is_over and bool(position.line))


def follow(decision: Decision, spots: Iterable[str]) -> tuple[Position, tuple[Spot, ...]]:
    """The position after the legal moves that the spots make, and the presses left.

    The spots may be any text. Those that cannot be pressed are passed over.
    """
    position, presses = decision.start, tuple[Spot, ...]()
    for spot in spots:
        if spot in _controls(decision, position):
            presses = (*presses, spot)[-PRESS_LIMIT:]
            if (move := move_of(decision, position, presses)) is not None:
                position, presses = after(decision, position, move), ()
                if is_complete(decision, position):
                    break
    return position, presses


def move_of(decision: Decision, position: Position, presses: tuple[Spot, ...]) -> Any | None:
    """The legal move that the presses make, if the task asks about it."""
    move = decision.game.press(position.state, presses)
    is_move = not isinstance(move, HalfMove | Refusal)
    return move if is_move and decision.asks_about(position, move) else None


@lru_cache(maxsize=1024)  # A class makes the same few moves many times.
def after(decision: Decision, position: Position, move: Any) -> Position:
    """Where a legal move leads, right or wrong, once it is the pupil's turn again."""
    game, line = decision.game, (*position.line, move)
    state = game.apply(position.state, move)
    if guide := _nearest_right(decision, line):
        for reply in guide.made:
            if not isinstance(outcome := game.apply(state, reply), Refusal):
                state = outcome
        while (now := game.standing(state)).to_move != LEARNER and not now.round_over:
            state = game.apply(state, next(legal_moves(game, state)))
    return Position(line, (*position.presses, *game.presses(move)), state, before=position)


def continued(decision: Decision, position: Position) -> Position:
    """The line with one more move: what a right line would make next, if that is legal."""
    guide = _nearest_right(decision, position.line)
    legal = list(legal_moves(decision.game, position.state))
    likely = (move for move in (guide.onward if guide else ()) if move in legal)
    return after(decision, position, next(likely, legal[0]))


def in_words(decision: Decision, vote: str) -> tuple[Message, ...]:
    """A sentence for each of its moves."""
    position, _ = follow(decision, vote.split())
    return tuple(map(decision.game.sparring.instruct, position.line))


@lru_cache(maxsize=8192)
def judged(lesson: Lesson, index: int, vote: str) -> Attempt | None:
    """What a stored vote at that step comes to. A line counts as far as the move that decides it.

    Hands can be raised for only the beginning of a line, which is right if it begins a right one.
    """
    step = lesson.steps[index]
    if step.decision is None:
        return attempt(lesson, step, vote)
    spots = vote.split()
    for count in range(1, len(spots) + 1):
        if made := attempt(lesson, step, " ".join(spots[:count])):
            return made
    position, presses = step.decision.follow(spots)
    return Attempt(RIGHT, vote, True) if position.line and not presses else None


def _nearest_right(decision: Decision, line: tuple[Any, ...]) -> Position | None:
    """Of the right lines that go on after as many moves, where the most similar one then stands."""

    def moves_shared(other: Position) -> int:
        return len(list(takewhile(bool, (a == b for a, b in zip(line, other.line, strict=True)))))

    as_long = (at for at in decision.start.tree() if len(at.line) == len(line) and at.onward)
    return max(as_long, key=moves_shared, default=None)


@lru_cache(maxsize=1024)
def _controls(decision: Decision, position: Position) -> tuple[Spot, ...]:
    return decision.game.view(position.state, LEARNER).controls
