"""Fights to work out. Each set of five has two battles and a siege against each card."""

from random import Random
from typing import Any

from tutorial.games.castles import names
from tutorial.games.castles.fights import Force, fight

_DEFENCES = ([*names.TYPES], [*names.TYPES], ["none"], ["standard"], ["reinforced"])
_SIZES = range(3, 16)
_STRIKES = range(3, 8)  # Enough to need working out, and few enough to do in the head.


def drill(chance: Random, index: int) -> dict[str, Any]:
    """The keys that make a drill's step into its task number `index`."""
    while True:
        attacker = Force(chance.choice(_SIZES), chance.choice([*names.TYPES]))
        defender = Force(chance.choice(_SIZES), chance.choice(_DEFENCES[index % len(_DEFENCES)]))
        fought = fight(attacker, defender)
        if fought.attackers and len(fought.strikes) in _STRIKES:
            return {
                "figure": f"fight {attacker.size} {attacker.kind} {defender.size} {defender.kind}"
            }
