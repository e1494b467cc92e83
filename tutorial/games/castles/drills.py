"""Fights to work out. With no level, a set of five has two battles and a siege on each card."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from tutorial.core.message import Problem
from tutorial.games.castles import names
from tutorial.games.castles.fights import Force, fight


class _Level(NamedTuple):
    defences: tuple[Sequence[str], ...]  # For each task of a set, what the defender may be.
    sizes: range
    strikes: range


_BATTLE, _OPEN, _STANDARD, _REINFORCED = [*names.TYPES], ["none"], ["standard"], ["reinforced"]

# Enough strikes to need working out, and few enough to do in the head.
_MIXED = _Level((_BATTLE, _BATTLE, _OPEN, _STANDARD, _REINFORCED), range(3, 16), range(3, 8))
_LEVELS = {
    1: _Level((_BATTLE,), range(3, 11), range(3, 5)),
    2: _Level((_BATTLE, _OPEN, _STANDARD, _BATTLE, _STANDARD), range(5, 16), range(5, 7)),
    3: _Level((_STANDARD, _REINFORCED, _OPEN, _STANDARD, _REINFORCED), range(7, 26), range(7, 10)),
}


def drill(chance: Random, index: int) -> dict[str, Any]:
    """The keys that make a drill's step into its task number `index`, where no level is given.

    Shared addresses rely on each seed's fights, so its use of `chance` must not change.
    """
    return _task(chance, _MIXED, index)


def graded_drill(chance: Random, level: int, index: int) -> dict[str, Any]:
    """As `drill`, at a level. Raises `Problem` at a level that has no drills."""
    if level not in _LEVELS:
        choices = ", ".join(map(str, _LEVELS))
        raise Problem("“{key}” must be one of: {choices}.", key="levels", choices=choices)
    return _task(chance, _LEVELS[level], index)


def _task(chance: Random, level: _Level, index: int) -> dict[str, Any]:
    defences = level.defences[index % len(level.defences)]
    while True:
        attacker = Force(chance.choice(level.sizes), chance.choice([*names.TYPES]))
        defender = Force(chance.choice(level.sizes), chance.choice(defences))
        fought = fight(attacker, defender)
        if fought.attackers and len(fought.strikes) in level.strikes:
            return {
                "figure": f"fight {attacker.size} {attacker.kind} {defender.size} {defender.kind}"
            }
