"""The answers to a decision that are worth naming: to a teacher, and for a show of hands.

Each is written as a vote is: the spots that are pressed for it.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import chain, zip_longest
from typing import Any

from tutorial.classroom import lines
from tutorial.lessons.attempt import OTHER
from tutorial.lessons.decision import Decision, Position

_MOVES_IN_A_CHOICE = 2  # More would not fit on the projector, nor in a pupil's head.
_ROOM_FOR_MOVES, _ROOM_FOR_LINES = 7, 5  # What the projector has room for.
_WRONG_CHOICES, _NEAR_MISSES = 4, 3
_MOVES_FOR_A_REASON = 3

Line = tuple[Any, ...]


def right(decision: Decision) -> list[str]:
    return [" ".join(end.presses) for end in decision.solutions]


def tempting(decision: Decision) -> list[str]:
    """A few for each reason that the script gives. In a puzzle, the nearest misses at its start."""
    found = _by_reason(decision)
    if decision.replies:
        return [_vote(decision, line) for alike in found for line in alike[:_MOVES_FOR_A_REASON]]
    return [_vote(decision, alike[0]) for alike in found[:_NEAR_MISSES]]


@lru_cache(maxsize=64)
def choices(decision: Decision) -> list[str]:
    """The right answers among some wrong ones, all as long, in an order that says nothing.

    "Other" is a wrong answer, so it is left out unless every right one has room.
    """
    good = list(dict.fromkeys(_choice(decision, end.line) for end in decision.solutions))
    each_reason_first = list(filter(None, chain(*zip_longest(*_by_reason(decision)))))
    # Or the many wrong first moves would crowd out the mistake that follows a right one.
    one_at_each_move = {len(line): line for line in reversed(each_reason_first)}.values()
    candidates = chain(one_at_each_move, each_reason_first, _near_misses(decision))
    bad = dict.fromkeys(
        _choice(decision, line) for line in candidates if len(line) <= _MOVES_IN_A_CHOICE
    )
    room = _ROOM_FOR_MOVES if lines.length(decision) == 1 else _ROOM_FOR_LINES
    if len(good) > room - 2:
        return sorted([*good[: room - 3], *bad][:room])
    return [*sorted([*good, *list(bad)[:_WRONG_CHOICES]][:room]), OTHER]


def are_whole_lines(decision: Decision) -> bool:
    """Whether the choices are, and not only the ways to begin."""
    return lines.length(decision) <= _MOVES_IN_A_CHOICE


@lru_cache(maxsize=64)  # The coach may be asked for the cost of each move.
def _by_reason(decision: Decision) -> list[list[Line]]:
    """The wrong lines that have a reason: in the script's order, and then the cheapest first."""
    found: list[tuple[int, str, Line]] = []
    for position in decision.start.tree() if decision.replies else _beginning(decision):
        for move in decision.wrong_moves(position) if position.onward else ():
            if mistake := decision.mistake(position, move):
                found.append((mistake.cost or 0, repr(mistake.reason), (*position.line, move)))
    alike: dict[str, list[Line]] = defaultdict(list, {repr(r): [] for r in decision.replies})
    for _, reason, line in sorted(found, key=lambda entry: entry[0]):
        alike[reason].append(line)
    return [each for each in alike.values() if each]


def _near_misses(decision: Decision) -> list[Line]:
    """Any wrong beginnings: first those that share a press with the right move."""
    presses = decision.game.presses
    found = [
        ((*position.line, move), set(presses(move)) & set(presses(next(iter(position.onward)))))
        for position in _beginning(decision)
        for move in decision.wrong_moves(position)
    ]
    return [line for line, shared in sorted(found, key=lambda entry: not entry[1])]


def _beginning(decision: Decision) -> Iterator[Position]:
    """The positions in which a choice's moves are made, along the first right line."""
    position = decision.start
    while position.onward and len(position.line) < _MOVES_IN_A_CHOICE:
        yield position
        position = next(iter(position.onward.values()))


def _choice(decision: Decision, line: Line) -> str:
    position = _end_of(decision, line[:_MOVES_IN_A_CHOICE])
    while len(position.line) < _MOVES_IN_A_CHOICE and not lines.is_complete(decision, position):
        position = lines.continued(decision, position)
    return " ".join(position.presses)


def _vote(decision: Decision, line: Line) -> str:
    return " ".join(spot for move in line for spot in decision.game.presses(move))


def _end_of(decision: Decision, line: Line) -> Position:
    return reduce(lambda at, move: lines.after(decision, at, move), line, decision.start)
