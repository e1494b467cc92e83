"""Plays a step's `accept` and `instead` through the engine. Its functions raise `Problem`."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from tutorial.core.game import AnyGame, Mistake, Puzzle
from tutorial.core.message import Passage, Problem
from tutorial.lessons.decision import Decision, Position, matches
from tutorial.lessons.lesson import LEARNER
from tutorial.lessons.moves import after_move
from tutorial.lessons.script import StepScript

LINE_LIMIT = 10  # Moves that the learner presses.

_MOVES = re.compile(r"\(([^()]*)\)|([^,()]+)")  # Those in brackets, or one without.


def scripted_decision(
    game: AnyGame, state: Any, written: StepScript, passage: Callable[[str], Passage]
) -> Decision:
    start = _tree(game, state, written.accept)
    replies = tuple(passage(instead.say) for instead in written.instead)
    answered = [
        (_patterns(game, text), Mistake(reply, instead.cost, instead.exact), text)
        for instead, reply in zip(written.instead, replies, strict=True)
        for text in instead.moves
    ]

    def mistake(position: Position, move: Any) -> Mistake | None:
        line = (*position.line, move)
        found = next((found for patterns, found, _ in answered if _fits(line, patterns)), None)
        return _priced(game, position, move, found) if found and found.cost is None else found

    among = tuple(_pattern(game, text) for text in written.among)
    decision = Decision(game, start, among, replies, mistake)
    for move in start.onward:
        if not decision.asks_about(start, move):
            raise Problem("“{move}” is accepted, but is not in “among”.", move=str(move))
    for patterns, _, text in answered:
        if not any(_fits(line, patterns) for line in _wrong_lines(decision, patterns[:-1])):
            if any(_fits(position.line, patterns) for position in start.tree()):
                raise Problem(
                    "“{move}” is in both “accept” and “instead”. Keep it in one of them.", move=text
                )
            raise Problem("“{move}” is not a wrong move that the learner can make here.", move=text)
    return decision


def puzzle_decision(game: AnyGame, state: Any, puzzle: Puzzle) -> Decision:
    start = _tree(game, state, puzzle.lines)
    return Decision(
        game, start, (), (), lambda at, move: puzzle.mistake((*at.line, move)), puzzle.progress
    )


def _tree(game: AnyGame, state: Any, lines: Sequence[str]) -> Position:
    start = Position((), (), state)
    ends = {}
    for text in lines:
        position = start
        for pressed, made in _turns(text):
            position = _grown(game, position, pressed, made)
            if position.made != tuple(map(game.read_move, made)):
                raise Problem(
                    "After “{move}”, two lines have different moves in brackets.", move=pressed
                )
        ends[position] = text
    for position, text in ends.items():
        if not position.is_solved:
            raise Problem("“{text}” ends where another line goes on. Keep one of them.", text=text)
    return start


def _grown(game: AnyGame, position: Position, pressed: str, made: list[str]) -> Position:
    move = game.read_move(pressed)
    if move not in position.onward:
        if game.standing(position.state).to_move != LEARNER:
            raise Problem(
                "It is not the learner’s turn at “{move}”. Put the opponent’s moves in brackets.",
                move=pressed,
            )
        state = position.state
        for text in (pressed, *made):
            state = after_move(game, state, text)
        position.onward[move] = Position(
            line=(*position.line, move),
            presses=(*position.presses, *game.presses(move)),
            state=state,
            made=tuple(map(game.read_move, made)),
            before=position,
        )
    return position.onward[move]


def _turns(text: str) -> list[tuple[str, list[str]]]:
    """Each move that the learner presses, with those that are then made for them."""
    turns: list[tuple[str, list[str]]] = []
    is_well_formed = not _MOVES.sub("", text).strip(", ")
    for made, pressed in _MOVES.findall(text):
        if pressed.strip():
            turns.append((pressed.strip(), []))
        elif made and turns:
            turns[-1][1].extend(move.strip() for move in made.split(","))
        elif made:
            is_well_formed = False
    if not (is_well_formed and turns):
        raise Problem(
            "“{text}” is not a line of moves. Begin with the learner’s move, put commas between"
            " moves, and close every bracket.",
            text=text,
        )
    if len(turns) > LINE_LIMIT:
        raise Problem("“{key}” is longer than the limit of {limit}.", key=text, limit=LINE_LIMIT)
    return turns


def _patterns(game: AnyGame, text: str) -> list[str]:
    return [_pattern(game, pressed) for pressed, _ in _turns(text)]


def _pattern(game: AnyGame, text: str) -> str:
    return " ".join(text.split()) if "*" in text else str(game.read_move(text))


def _fits(line: Sequence[Any], patterns: Sequence[str]) -> bool:
    return len(line) == len(patterns) and all(map(matches, line, patterns))


def _wrong_lines(decision: Decision, beginning: Sequence[str]) -> Iterator[tuple[Any, ...]]:
    for position in decision.start.tree():
        if not position.is_solved and _fits(position.line, beginning):
            yield from ((*position.line, move) for move in decision.wrong_moves(position))


def _priced(game: AnyGame, position: Position, move: Any, mistake: Mistake) -> Mistake:
    """By the game's coach, if it has one, and if it agrees that the move is worse."""
    if (reviewer := game.sparring.reviewer) is None:
        return mistake
    view = game.view(position.state, LEARNER)
    wrong, right = (reviewer.assess(view, each) for each in (move, next(iter(position.onward))))
    cost = wrong.loss - right.loss
    return replace(mistake, cost=cost, exact=wrong.exact and right.exact) if cost > 0 else mistake
