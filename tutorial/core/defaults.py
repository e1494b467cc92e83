"""Fills in the extras of a game whose class does not derive from `Game`."""

from typing import Any

from tutorial.core.game import AnyGame, Game, Rules, Sparring
from tutorial.core.message import Problem

REQUIRED = (*Rules.__annotations__, *sorted(Rules.__abstractmethods__))


def complete(rules: Rules[Any, Any]) -> AnyGame:
    """A game that has every member of `Game` and `Sparring`: the same object, if it had them.

    Raises `Problem` if it lacks a required one.
    """
    if missing := [name for name in REQUIRED if not hasattr(rules, name)]:
        raise Problem("The game’s class lacks these members: {keys}.", keys=", ".join(missing))
    if isinstance(rules, Game) and all(map(_is_whole, (rules, *rules.earlier_rules.values()))):
        return rules
    game = _filled(rules)
    game.earlier_rules = {version: _filled(old) for version, old in game.earlier_rules.items()}
    return game


def _is_whole(game: object) -> bool:
    return isinstance(game, Game) and isinstance(game.sparring, Sparring)


def _filled(rules: Rules[Any, Any]) -> AnyGame:
    game: AnyGame = _with_defaults(Game, rules)
    game.sparring = _with_defaults(Sparring, game.sparring)
    return game


def _with_defaults(base: type, given: object) -> Any:
    """An instance of `base` with each of the object's public members in place of its own."""
    members = {name: staticmethod(getattr(given, name)) for name in dir(given) if name[0] != "_"}
    specials = {
        "__module__": type(given).__module__,  # A game's files lie beside its class.
        "__reduce__": lambda self: (_with_defaults, (base, given), vars(self)),  # For pickle.
    }
    return type(type(given).__name__, (base,), members | specials)()
