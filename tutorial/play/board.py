"""What a game's `board.html` is given in a real game, and the coach's words that go with it."""

from dataclasses import dataclass, field

from tutorial.core.game import Advice, AnyGame, Event, Seat, Spot, View
from tutorial.core.message import Message
from tutorial.lessons.board import Board
from tutorial.play.history import History


@dataclass(frozen=True, kw_only=True)
class GameBoard(Board):
    view: View
    names: tuple[Message, ...] = ()  # By seat, when nobody is viewing. The view is then seat 0's.
    events: tuple[Event, ...] = ()
    lights: dict[Spot, str] = field(default_factory=dict)

    def lit(self) -> dict[Spot, str]:
        return self.lights


def board_at(
    history: History, index: int, viewer: Seat | None, events: tuple[Event, ...] = ()
) -> GameBoard:
    """The table in that state, with nothing to press."""
    names = tuple(player.name for player in history.players) if viewer is None else ()
    return GameBoard(view=history.view(viewer, index), names=names, events=events)


@dataclass(frozen=True)
class Suggestion:
    """The coach's advice, ready to be said and pointed at."""

    instruction: Message
    reason: Message
    loss: int
    exact: bool
    lesson: str | None
    lights: dict[Spot, str]

    @staticmethod
    def of(game: AnyGame, advice: Advice) -> "Suggestion":
        instruction = game.sparring.instruct(advice.move)
        lights = dict.fromkeys(game.presses(advice.move), "press")
        return Suggestion(
            instruction, advice.reason, advice.loss, advice.exact, advice.lesson, lights
        )
