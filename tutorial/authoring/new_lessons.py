"""The text of a new lesson: from a setup alone, or from a stretch of a finished game."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from tutorial.authoring.toml_writer import toml_text
from tutorial.core.game import AnyGame, Seat
from tutorial.core.message import Message, Problem
from tutorial.lessons.lesson import LEARNER
from tutorial.lessons.toml_reader import ScriptProblem, read_toml

STEP_LIMIT = 200  # Of a lesson that is made from a game, so that its editor stays quick.
_DEALS_TRIED = 50

Say = Callable[[Message], str]


def fresh_deal(game: AnyGame, chance: Random) -> Mapping[str, Any]:
    """With the usual choices, and with the learner to move if the game ever deals so."""
    chosen = {name: next(iter(option.answers)) for name, option in game.sparring.options.items()}
    for _ in range(_DEALS_TRIED):
        setup = game.sparring.shuffle(chance, chosen)
        if game.standing(game.start(setup)).to_move == LEARNER:
            break
    return setup


@dataclass(frozen=True)
class Played:
    """A round, or a whole game, in which `seat` has become the learner's."""

    game: AnyGame
    setup: Mapping[str, Any]
    moves: Sequence[str]
    movers: Sequence[Seat | None]
    seat: Seat

    @cached_property
    def own(self) -> list[int]:
        """The index of each of the learner's moves."""
        return [index for index, mover in enumerate(self.movers) if mover == self.seat]

    def instruction(self, index: int) -> Message:
        return self.game.sparring.instruct(self.game.read_move(self.moves[index]))

    def steps(self, first: int, last: int, say: Say) -> list[dict[str, Any]]:
        """For the learner's moves with those numbers, from 1, and then the closing step."""
        steps, made = [], 0
        for number, index in enumerate(self.own[first - 1 : last], first):
            task = {"do": say(self.instruction(index)), "move": self.moves[index]}
            steps.append({"id": f"move-{number}", "auto": self.moves[made:index], **task})
            made = index + 1
        until = next(iter(self.own[last:]), len(self.moves))
        return [*steps, closing_step(say, self.moves[made:until])]


def closing_step(say: Say, auto: Sequence[str] = ()) -> dict[str, Any]:
    return {
        "id": "end",
        "auto": auto,
        "good": say(Message("That is the end of this lesson. Well done!")),
    }


def is_blank(text: str) -> bool:
    """Whether its only step is the closing one that a new lesson begins with."""
    with suppress(ScriptProblem, Problem):
        return [(step["id"], *step) for step in read_toml(text)["step"]] == [("end", "id", "good")]
    return False


def lesson_text(
    game: AnyGame,
    language: str,
    title: str,
    setup: Mapping[str, Any],
    steps: Sequence[Mapping[str, Any]],
) -> str:
    filled = [{key: value for key, value in step.items() if value} for step in steps]
    return toml_text(
        {"game": game.id, "language": language, "title": title, "setup": setup, "step": filled}
    )
