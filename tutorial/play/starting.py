"""A new game: what can be chosen, and the game that comes of the choices."""

from collections.abc import Mapping
from random import SystemRandom
from typing import Any

from tutorial.core.game import AnyGame, Option
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.play.remote.seating import invitation
from tutorial.store.games import StoredGame

AGAINST, FRIEND, INVITE = "against", "friend", "invite"
WITH_HINTS = "with-hints"


class NotOffered(ValueError):
    """No game begins that way."""


def options(game: AnyGame) -> dict[str, Option]:
    """What is asked before a game, by the name of its field: the opponent, then the game's own."""
    levels = game.sparring.levels.items()
    opponents = {key: Message("The computer: {level}", level=level) for key, level in levels}
    opponents[FRIEND] = Message("A friend, on this device")
    opponents[INVITE] = Message("A friend, on another device")
    against = Option(Message("Who do you play against?"), opponents)
    return {AGAINST: against, **game.sparring.options}


def new_game(game: AnyGame, answers: Mapping[str, str], lesson: Lesson | None = None) -> StoredGame:
    """A fresh deal, or the lesson's game played on. An option with no answer gets its first.

    Raises `NotOffered`.
    """
    chosen = {}
    for name, option in options(game).items():
        chosen[name] = answers.get(name, next(iter(option.answers)))
        if chosen[name] not in option.answers:
            raise NotOffered(name)
    against = chosen.pop(AGAINST)
    if against == INVITE:
        if lesson:  # Anybody can read its hands.
            raise NotOffered(lesson.id)
        return invitation(game, chosen, has_hints=bool(answers.get(WITH_HINTS)))
    level = None if against == FRIEND else against
    if lesson is None:
        return _begun(game, level, game.sparring.shuffle(SystemRandom(), chosen), ())
    if lesson.opening is None:
        raise NotOffered(lesson.id)
    return _begun(lesson.game, level, *lesson.opening)  # Its moves were made under its own rules.


def _begun(
    game: AnyGame, level: str | None, setup: Mapping[str, Any], moves: tuple[str, ...]
) -> StoredGame:
    return StoredGame(
        game=game.id,
        rules_version=game.sparring.rules_version,
        setup=setup,
        level=level,
        moves=moves,
        given=len(moves),
    )
