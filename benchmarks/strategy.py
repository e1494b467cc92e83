"""Whether the strategy course tells the truth: `python -m benchmarks.strategy`.

At each point of each decision, every legal move is played out on the same deals of the cards that
the learner cannot see. It exits with 1 if an answer or a stated cost does not hold.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.rollouts import after, rollout
from tutorial import game_files
from tutorial.core.game import Mistake
from tutorial.games.lost_cities.coach.ending import SEARCHED_DECK
from tutorial.games.lost_cities.coach.lookahead import HalfTurn
from tutorial.games.lost_cities.game import LostCities
from tutorial.games.lost_cities.moves import Draw
from tutorial.games.lost_cities.rules import Match
from tutorial.lessons.decision import Decision, Position, legal_moves
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.loader import load_lesson

COURSE = (
    *("when-to-open", "when-to-wager", "when-to-skip"),
    *("safe-discards", "turns-left", "buying-time"),
)
MARGIN = 5  # By which each right move must beat each wrong one, after two standard errors.
NEAR = 3  # Points that count as no real difference.
COST_SHARE = 0.2  # Of a large loss, by which its stated cost may be off.
BATCH = 50  # Deals between two looks at the noise.
LATE_DECK = 8  # From here on the draw decides much, so a lay is tried with each one.
GAME = LostCities()


class Gap(NamedTuple):
    """How far one move ends behind another."""

    points: float
    error: float  # The standard error.

    @property
    def at_least(self) -> float:
        return self.points - 2 * self.error

    def __str__(self) -> str:
        return f"{self.points:.1f} ± {self.error:.1f}"


@dataclass
class Rollouts:
    """One position's moves, each played out on as many of the same deals as a comparison needs."""

    match: Match
    most_deals: int
    leads: dict[HalfTurn, list[int]] = field(default_factory=lambda: defaultdict(list))
    draws: dict[HalfTurn, Draw | None] = field(default_factory=dict)

    def gap(self, move: HalfTurn, behind: HalfTurn) -> Gap:
        """Deals are added until the error is half a point, or a fifteenth of a wide gap."""
        for deals in (*range(2 * BATCH, self.most_deals, BATCH), self.most_deals):
            pairs = zip(self._leads(behind, deals), self._leads(move, deals), strict=True)
            gaps = [ahead - lead for ahead, lead in pairs]
            gap = Gap(fmean(gaps), stdev(gaps) / deals**0.5)
            if gap.error <= max(0.5, abs(gap.points) / 15):
                break
        return gap

    def _leads(self, move: HalfTurn, deals: int) -> list[int]:
        leads = self.leads[move]
        if move not in self.draws:
            self.draws[move] = self._best_draw(move)
        for deal in range(len(leads), deals):
            leads.append(rollout(self.match, move, Random(deal), self.draws[move]))
        return leads[:deals]

    def _best_draw(self, move: HalfTurn) -> Draw | None:
        """Picked on other deals than it is measured on. None leaves it to the hard level."""
        if isinstance(move, Draw) or not SEARCHED_DECK < len(self.match.deck) <= LATE_DECK:
            return None

        def lead(draw: Draw) -> int:
            deals = (Random(f"draw {deal}") for deal in range(BATCH))
            return sum(rollout(self.match, move, deal, draw) for deal in deals)

        draws: list[Draw] = list(legal_moves(GAME, after(self.match, move)))
        return max(draws, key=lead)


class Finding(NamedTuple):
    """What the rollouts say of a move that is not accepted."""

    move: HalfTurn
    is_refused: bool  # Or else the task does not ask about it.
    margin: Gap  # Behind the right move that beats it by the least.
    loss: Gap  # Behind the one that beats it by the most.
    stated: Mistake | None

    @property
    def margin_holds(self) -> bool:
        return self.margin.at_least >= MARGIN if self.is_refused else self.margin.points > -NEAR

    @property
    def cost_holds(self) -> bool:
        if self.stated is None or self.stated.cost is None:
            return True
        if self.stated.exact:
            return self.loss == Gap(self.stated.cost, error=0)
        return abs(self.stated.cost - self.loss.points) <= max(NEAR, COST_SHARE * self.loss.points)

    def __str__(self) -> str:
        cost = self.stated.cost if self.stated else None
        return f"{self.move}: margin {self.margin}, loss {self.loss}, stated {cost}"


def course_lesson(name: str) -> Lesson:
    return load_lesson(game_files.lessons(GAME) / f"{name}.toml", {GAME.id: GAME})


def choices(lesson: Lesson) -> Iterator[tuple[str, Decision, Position]]:
    """Each point at which the learner chooses a move, with a name for it."""
    for step in lesson.steps:
        if decision := step.decision:
            for position in decision.start.tree():
                if not position.is_solved:
                    name = ", ".join(map(str, (f"{lesson.id}/{step.id}", *position.line)))
                    yield name, decision, position


def findings(decision: Decision, position: Position, deals: int) -> list[Finding]:
    rollouts, found = Rollouts(position.state, deals), []
    for move in legal_moves(decision.game, position.state):
        if move not in position.onward:
            gaps = [rollouts.gap(move, behind=right) for right in position.onward]
            is_refused = decision.asks_about(position, move)
            stated = decision.mistake(position, move) if is_refused else None
            margin = min(gaps, key=lambda gap: gap.at_least)
            found.append(Finding(move, is_refused, margin, max(gaps), stated))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", default=COURSE, help=f"any of {', '.join(COURSE)}")
    parser.add_argument("--deals", type=int, default=1000, help="at most, for one move")
    parser.add_argument("--verbose", action="store_true", help="print every move")
    args = parser.parse_args()
    if unknown := sorted(set(args.lessons) - set(COURSE)):
        parser.error(f"not in the course: {', '.join(unknown)}")
    if args.deals < 2:
        parser.error("--deals must be 2 or more")
    failures = 0
    for lesson in map(course_lesson, args.lessons):
        for name, decision, position in choices(lesson):
            found = findings(decision, position, args.deals)
            refused = [finding for finding in found if finding.is_refused]
            closest = min(refused, key=lambda finding: finding.margin.at_least)
            print(f"{name}: {len(refused)} refused; {closest.move} by {closest.margin}", flush=True)
            for finding in found:
                holds = finding.margin_holds and finding.cost_holds
                failures += not holds
                if args.verbose or not holds:
                    print("   " if holds else "    FAILS", finding)
    sys.exit(f"Moves that fail: {failures}" if failures else 0)


if __name__ == "__main__":
    main()
