"""Why a step is impossible, for an author who has never seen the file or its keys."""

from contextlib import suppress
from typing import Any

from tutorial.core.game import AnyGame, Refusal
from tutorial.core.message import Message, Problem
from tutorial.lessons.lesson import LEARNER
from tutorial.lessons.lesson_builder import Played
from tutorial.lessons.moves import moves_in

# By how the loader's own sentence begins.
_REWORDED = {
    "A step needs something": Message("This step says nothing. Write an explanation or a task."),
    "There is no spot": Message("Something that this step points at is no longer on the table."),
    "There is no fact": Message(
        "This step quotes a number that the table does not have here. Check what stands in curly"
        " brackets."
    ),
    "{name} in “{key}” gives": Message("A text of this step quotes the answer to its question."),
    "“{move}” is not a wrong move": Message(
        "One of the wrong moves can no longer be made here. Remove it."
    ),
    "“{move}” is in both": Message("One move is listed as both right and wrong. Remove one."),
    "The hint": Message("One of the wrong answers is now right, or is there twice. Remove it."),
    "It is not the learner’s turn at": Message("A right move now falls in the opponent’s turn."),
}


def cause_of(game: AnyGame, played: Played) -> Message | None:
    if not isinstance(played.outcome, Problem):
        return None
    with suppress(Problem):  # Text that is no move at all came from the file.
        if found := _of_its_moves(game, played):
            return found
    said = played.outcome.message
    if is_pinned(played):
        return Message(
            "This step was written for the number {expected}, and the table now gives {actual}."
            " Check that its words are still true.",
            expected=said.values["expected"],
            actual=said.values["actual"],
        )
    return next((new for old, new in _REWORDED.items() if said.text.startswith(old)), said)


def is_pinned(played: Played) -> bool:
    """Whether the engine disputes a number that the step's wording relies on."""
    return isinstance(played.outcome, Problem) and "actual" in played.outcome.message.values


def refusal_of(game: AnyGame, state: Any, line: str) -> Refusal | None:
    """Raises `Problem` at text that is no move."""
    for move in moves_in(line):
        if isinstance(state := game.apply(state, game.read_move(move)), Refusal):
            return state
    return None


def _of_its_moves(game: AnyGame, played: Played) -> Message | None:
    written, state = played.written, played.state
    if written.auto[played.made :]:
        return Message("The moves that come just before this step can no longer be made.")
    lines = [written.move] if written.move else written.accept
    if lines and game.standing(state).to_move is None:
        return Message("The game is already over by this step.")
    if lines and game.standing(state).to_move != LEARNER:
        return Message("It is the opponent’s turn here, so the learner cannot move yet.")
    for line in lines:
        if refusal := refusal_of(game, state, line):
            return Message(
                "This step’s move can no longer be made. {reason}", reason=refusal.reason
            )
    return None
