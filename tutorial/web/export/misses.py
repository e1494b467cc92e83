"""The pages that a decision's wrong presses share.

Each position has some fifty different replies, too many for a file each. So one file holds all of
a kind, and a link's fragment picks which is seen: the style sheet's `:target`, with no script.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutorial.core.game import AnyGame, HalfMove, Spot
from tutorial.core.message import Message
from tutorial.lessons.address import Address
from tutorial.lessons.decision import Position
from tutorial.lessons.judge import Verdict, judge_decision
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Page
from tutorial.lessons.page_builder import build_page

Presses = tuple[Spot, ...]


@dataclass(frozen=True)
class SharedVerdict(Verdict):
    by_fragment: dict[str, tuple[Message, ...]]  # The reasons.


class Share(NamedTuple):
    page: Page
    fragment: str


def shares(lesson: Lesson, step_id: str, position: Position) -> dict[Presses, Share]:
    """By the presses of each miss in that position.

    A piece that was in hand is put down, so that the table is the same for all.
    """
    step, table = lesson.by_id[step_id], build_page(lesson, Address(step_id, position.presses))
    pages: dict[tuple[str, Address], tuple[Page, SharedVerdict]] = {}
    fragments: dict[str, str] = {}
    found = {}
    for presses in _misses(lesson.game, position, table.view.controls):
        verdict = judge_decision(lesson, table.step, position, presses)
        assert verdict
        address = Address(step_id, (*position.presses, *presses))
        kind = verdict.kind, Page(lesson, step, address).here  # Which is what it does to the score.
        if kind not in pages:
            shared = SharedVerdict(verdict.kind, verdict.label, (), {})
            pages[kind] = replace(table, address=address, verdict=shared), shared
        page, shared = pages[kind]
        fragment = fragments.setdefault(repr(verdict.reasons), f"why-{len(fragments) + 1}")
        shared.by_fragment[fragment] = verdict.reasons
        found[presses] = Share(page, fragment)
    return found


def _misses(game: AnyGame, position: Position, controls: Presses) -> Iterator[Presses]:
    """Each press, with each piece in hand, that makes neither a right move nor half of any."""
    in_hand: list[Presses] = [()]
    for held in in_hand:
        for spot in controls:
            outcome = game.press(position.state, (*held, spot))
            if not isinstance(outcome, HalfMove):
                if not any(outcome == move for move in position.onward):
                    yield *held, spot
            elif outcome.held not in in_hand:
                in_hand.append(outcome.held)
