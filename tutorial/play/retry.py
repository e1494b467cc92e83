"""A turn of a finished round, made again. It is worked out from presses, and never stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tutorial.core.game import HalfMove, Refusal, Spot
from tutorial.core.message import Message, Plural
from tutorial.lessons.judge import Verdict
from tutorial.play import actions
from tutorial.play.costs import TurnCost, turn_cost
from tutorial.play.history import History
from tutorial.play.review import ReviewedTurn, RoundReview
from tutorial.store.games import StoredGame

MOST_PRESSES = 100  # In a whole turn.


@dataclass(frozen=True)
class Retry:
    review: RoundReview
    original: ReviewedTurn
    history: History  # The game up to that turn, and then the new moves.
    settled: tuple[Spot, ...] = ()  # The presses that made those moves.
    pending: tuple[Spot, ...] = ()  # Those since: half a move, or a refused one.

    @staticmethod
    def of(review: RoundReview, original: ReviewedTurn, spots: Sequence[str]) -> "Retry":
        """Presses that come after the turn's end are ignored."""
        alone = review.history.with_remote(None)  # Nobody's resignation or rule on hints holds.
        retry = Retry(review, original, alone.until(original.cost.span.start))
        for spot in spots[:MOST_PRESSES]:
            if not retry.is_over and actions.pressable(retry.history, [spot]):
                retry = retry._after(spot)
        return retry

    def _after(self, spot: Spot) -> "Retry":
        game, state = self.history.game, self.history.states[-1]
        was_refused = isinstance(game.press(state, self.pending), Refusal)
        presses = (*self.pending[: -1 if was_refused else None], spot)
        match game.press(state, presses):
            case HalfMove(held):
                return replace(self, pending=held)
            case Refusal():
                return replace(self, pending=presses)
            case move:
                after = self.history.after(move)
                return replace(self, history=after, settled=self.settled + presses, pending=())

    @property
    def span(self) -> range:
        """The states in which the new moves were made."""
        return range(self.original.cost.span.start, self.history.now)

    @property
    def is_over(self) -> bool:
        return self.history.is_paused or self.history.standing.to_move != self.review.seat

    @cached_property
    def cost(self) -> TurnCost:
        return turn_cost(self.history, self.review.reviewer, self.span)

    def verdict(self) -> Verdict:
        """How the finished turn compares with the coach's, and with the one in the game."""
        loss, before = self.cost.loss, self.original.cost
        then = (lost_in_the_game(before),) if before.loss else ()
        if not loss:
            return Verdict(
                "right",
                Message("The best turn!"),
                (Message("The coach finds nothing better."), *then),
            )
        now = _behind_the_coach(self.cost)
        if loss < before.loss:
            return Verdict("wrong", Message("Better, but not yet the best."), (now, *then))
        if loss > before.loss:
            return Verdict("wrong", Message("Worse than in the game."), (now, *then))
        played = self.review.history.stored.moves[: before.span.stop]
        if self.history.stored.moves == played:
            return Verdict("wrong", Message("That is what you did in the game."), (now,))
        return Verdict("wrong", Message("No better than in the game."), (now,))

    def reason(self) -> Message | None:
        """What is wrong with the finished turn; or else why it mends the mistake in the game."""
        if self.cost.worst:
            return self.cost.worst.better.reason
        history, mistake = self.history, self.original.cost.worst
        index = mistake.state if mistake and mistake.state in self.span else self.span.start
        move = history.game.read_move(history.stored.moves[index])
        advice = self.review.reviewer.assess(history.view(self.review.seat, index), move)
        return advice.reason if advice.move == move else None

    def played_on(self) -> StoredGame | None:
        """A new game of this round alone, against the computer, from where the retry stands.

        None if the round has ended, or if the game has no computer or cannot part its rounds.
        """
        history, first = self.history, self.review.span.start
        sparring = history.game.sparring
        setup = sparring.round_alone(history.states[first], self.review.seat)
        if setup is None or not sparring.levels or history.is_paused:
            return None
        return StoredGame(
            game=history.stored.game,
            rules_version=history.stored.rules_version,
            setup=setup,
            level=history.stored.level or next(iter(sparring.levels)),
            moves=history.stored.moves[first:],
            given=self.span.start - first,
        )


def lost_in_the_game(cost: TurnCost) -> Message:
    if cost.is_exact:
        return Plural(
            "In the game, this turn lost {n} point.",
            "In the game, this turn lost {n} points.",
            n=cost.loss,
        )
    return Plural(
        "In the game, this turn lost about {n} point.",
        "In the game, this turn lost about {n} points.",
        n=cost.loss,
    )


def _behind_the_coach(cost: TurnCost) -> Message:
    if cost.is_exact:
        return Plural(
            "The coach’s turn is {n} point better.",
            "The coach’s turn is {n} points better.",
            n=cost.loss,
        )
    return Plural(
        "The coach’s turn is about {n} point better.",
        "The coach’s turn is about {n} points better.",
        n=cost.loss,
    )
