"""The text of a new lesson: from a setup alone, or from a stretch of a finished game."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from tutorial.core.game import AnyGame, Seat
from tutorial.core.message import Message
from tutorial.lessons.lesson import LEARNER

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


def lesson_text(
    game: AnyGame,
    language: str,
    title: str,
    setup: Mapping[str, Any],
    steps: Sequence[Mapping[str, Any]],
) -> str:
    tables = [
        _lines({"game": game.id, "language": language, "title": title}),
        f"[setup]\n{_lines(setup)}",
        *(f"[[step]]\n{_lines({k: v for k, v in step.items() if v})}" for step in steps),
    ]
    return "\n".join(tables)


def toml_value(value: Any) -> str:
    """JSON writes texts, numbers and truths as TOML does."""
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_pairs(value))} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _lines(table: Mapping[str, Any]) -> str:
    return "".join(f"{pair}\n" for pair in _pairs(table))


def _pairs(table: Mapping[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        is_bare = key.isascii() and key.isidentifier()
        yield f"{key if is_bare else toml_value(key)} = {toml_value(value)}"
